"""Cards."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from gcs.content.definitions.traits import Rarity, TraitsDef
from gcs.content.definitions.units import UnitRef
from gcs.content.faults import Fault
from gcs.content.fields import (
    ById,
    Count,
    Keyword,
    Many,
    Name,
    Number,
    Term,
    bounded,
    read_by,
)
from gcs.content.model import ParseContext
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps

RULE_TAGS = ("innate", "retain", "ethereal", "unplayable", "power", "exhaust")
CardType: TypeAlias = Annotated[
    Literal["spell", "minion", "enchantment", "ritual", "equipment", "trap"], Keyword
]


def _read_cost(node: Any, context: ParseContext) -> int | Literal["x"]:
    if isinstance(node, str) and node.strip().lower() == "x":
        return "x"
    if isinstance(node, str) and not any(map(str.isdigit, node)):
        raise Fault(f"'cost' cannot be '{node}'", "write a whole number, or x")
    return bounded(node, context, 0)


class CardDef(TraitsDef):
    """A card. Its triggers are live while it is in the hand; those of one that stays, in play."""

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
    type: CardType = "spell"
    """All but a spell stay in play. An enchantment's `self` is the unit that it is on."""
    minion: UnitRef | None = None
    """The unit that it puts into play, before its steps run. This makes its type minion."""
    charges: Count | None = None
    """What its triggers can `spend`. Equipment and traps are discarded at 0; a trap has 1."""
    upgrade: CardDef | None = None
    """What differs in the upgraded card, whose id ends in +."""

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        if key in ("attack", "hp", "ability"):
            fix = f"for a minion write minion: {{{key}: ...}}; steps go under 'do'"
            return Fault(f"unknown field '{key}'", fix)
        return super().reject_key(key, node)
