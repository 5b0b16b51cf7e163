"""Cards and decks."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from gcs.content.commas import rejoined
from gcs.content.definitions.traits import Rarity, TraitsDef
from gcs.content.faults import Fault
from gcs.content.fields import (
    LARGEST,
    ById,
    Many,
    Name,
    Number,
    Term,
    bounded,
    listed,
    read_by,
    word,
)
from gcs.content.model import BROKEN, Reading
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps

RULE_TAGS = ("innate", "retain", "ethereal", "unplayable", "power", "exhaust")


def _read_cost(node: Any, context: Reading) -> int | Literal["x"]:
    if isinstance(node, str) and node.strip().lower() == "x":
        return "x"
    if isinstance(node, str) and not any(map(str.isdigit, node)):
        raise Fault(f"'cost' cannot be '{node}'", "write a whole number, or x")
    return bounded(node, context, 0)


class CardDef(TraitsDef):
    """A card. Its triggers are live while it is in the hand; a power's, while it is in play."""

    cost: Annotated[int | Literal["x"], read_by(_read_cost, int | Literal["x", "X"])] = 0
    """The energy to play it: a number, or x for all that there is."""
    rarity: Rarity = "common"
    """How often it is meant to turn up."""
    tags: Many[Name] = ()
    """exhaust, power, retain, ethereal, innate and unplayable have rules; the rest are yours."""
    target: Term = Scalar("none")
    """What the player aims it at."""
    values: ById[Number] = Field(default_factory=dict)
    """Named numbers, for steps to read and for upgrades to change."""
    do: Steps = ()
    """The steps that playing it runs."""
    upgrade: CardDef | None = None
    """What differs in the upgraded card, whose id ends in +."""


Counts: TypeAlias = dict[Scalar, int] | tuple[tuple[Scalar, int], ...]
"""Ids, each with a number. It keeps the shape it was typed in, because only mappings merge."""


def read_counts(node: Any, context: Reading, low: int = 0) -> Counts:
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


def read_deck(node: Any, context: Reading) -> Counts:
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
