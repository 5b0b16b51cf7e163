"""Joining the clauses of several steps into one sentence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gcs.text.grammar import listing


class Clause(NamedTuple):
    text: str
    test: str
    """The step's own `if`."""
    is_open: bool
    """It has steps inside it, so what follows could be taken for more of them."""

    @property
    def leading(self) -> str:
        return f"if {self.test}, {self.text}" if self.test else self.text


def joined(clauses: Sequence[Clause]) -> str:
    """As part of one sentence, in which each condition governs only its own step."""
    texts, subject = [], ""
    for index, clause in enumerate(clauses):
        is_last = index == len(clauses) - 1
        if clause.is_open:
            text = clause.leading if is_last else f"({clause.leading})"
        elif clause.test:
            text = clause.leading if is_last and index else f"{clause.text} if {clause.test}"
        else:
            text = clause.text
        first, _, rest = text.partition(" ")
        texts.append(rest if first == subject and first in ("it", "you") else text)
        subject = first
    return listing(texts).replace(" and if ", " and, if ")
