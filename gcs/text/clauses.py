"""Joining the clauses of several steps into one sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from gcs.text.grammar import join_list


class Clause(NamedTuple):
    text: str
    test: str
    """The step's own `if`, as the words that lead up to it: "if you have armor"."""
    has_inner_steps: bool
    """It has inner steps, so a clause after it could be misread as one of them."""

    @property
    def leading(self) -> str:
        return f"{self.test}, {self.text}" if self.test else self.text


def joined(clauses: Sequence[Clause]) -> str:
    """Join clauses so that each condition clearly applies to its own step alone."""
    texts, subject = [], ""
    for index, clause in enumerate(clauses):
        is_last = index == len(clauses) - 1
        # After "6 damage, plus 2 for each card", a condition would seem to be the bonus's alone.
        if clause.has_inner_steps or (clause.test and re.search("[,(]", clause.text)):
            text = clause.leading if is_last else f"({clause.leading})"
        elif clause.test:
            text = clause.leading if is_last and index else f"{clause.text} {clause.test}"
        else:
            text = clause.text
        first, _, rest = text.partition(" ")
        texts.append(rest if first == subject and first in ("it", "you") else text)
        subject = first
    return join_list(texts).replace(" and if ", " and, if ")
