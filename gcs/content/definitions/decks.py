"""Decks, and other lists of ids with counts."""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

from gcs.content.faults import Fault
from gcs.content.fields import (
    LARGEST,
    bounded,
    listed,
    read_by,
    word,
)
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.source import Scalar
from gcs.content.yaml_hints import rejoined

Counts: TypeAlias = dict[Scalar, int] | tuple[tuple[Scalar, int], ...]
"""Ids, each with a number. It keeps the shape it was typed in, because only mappings merge."""


def read_counts(node: Any, context: ParseContext, low: int = 0) -> Counts:
    """Read `{a: 2}`, `[a, a]` or `[a: 2]`."""

    def count(value: object) -> int:
        return 1 if value is None else bounded(value, context, low, LARGEST)

    pairs: list[tuple[Scalar, int]] = []
    for item in listed(node):
        entries = (
            rejoined(item, context.report).items() if isinstance(item, dict) else [(item, None)]
        )
        for key, value in entries:
            name = context.attempt(lambda one: word(one, context, "an id"), key)
            number = context.attempt(count, value, f"'{key}'")
            if name is not BROKEN and number is not BROKEN:
                pairs.append((name, number))
    return dict(pairs) if isinstance(node, dict) else tuple(pairs)


def pairs_of(counts: Counts) -> tuple[tuple[Scalar, int], ...]:
    return tuple(counts.items()) if isinstance(counts, dict) else counts


def read_deck(node: Any, context: ParseContext) -> Counts:
    if isinstance(node, str):
        raise Fault(
            "a deck is a list of card ids, or a mapping from id to count", f"write [{node}]"
        )
    return read_counts(node, context)


COUNTS_SHAPE: Any = dict[str, int] | list[str | dict[str, int]]

Deck: TypeAlias = Annotated[Counts, read_by(read_deck, COUNTS_SHAPE)]
DeckRef: TypeAlias = Annotated[
    Scalar | Counts,
    read_by(
        lambda node, context: node if isinstance(node, str) else read_deck(node, context),
        str | COUNTS_SHAPE,
    ),
]
