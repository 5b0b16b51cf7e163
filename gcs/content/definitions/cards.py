"""Cards."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from gcs.content.definitions.pictures import PictureRef
from gcs.content.definitions.resources import Cost
from gcs.content.definitions.traits import Rarity, TraitsDef
from gcs.content.definitions.units import Numbered, UnitRef
from gcs.content.faults import Fault
from gcs.content.fields import ById, Count, Keyword, Many, Name, Number, Term
from gcs.content.model import NO_ENTRIES
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps

RULE_TAGS = ("innate", "retain", "ethereal", "unplayable", "power", "exhaust")
CardType: TypeAlias = Annotated[
    Literal["spell", "minion", "enchantment", "ritual", "equipment", "trap"], Keyword
]


class CardDef(TraitsDef):
    """A card. Its triggers are live while it is in the hand; those of one that stays, in play."""

    cost: Cost = 0
    """The energy to play it: a number, or x for all that there is. Or one for each resource."""
    pay: Steps = ()
    """Steps that are a part of its cost. It can be played only if they can select all they ask."""
    rarity: Rarity = "common"
    """How often it is meant to turn up."""
    tags: Many[Name] = ()
    """exhaust, power, retain, ethereal, innate and unplayable have rules; the rest are yours."""
    target: Term = Scalar("none")
    """What the player aims it at."""
    values: ById[Number] = NO_ENTRIES
    """Named numbers, for steps to read and for upgrades to change."""
    keywords: Numbered = NO_ENTRIES
    """The keywords that it carries, each with its number."""
    do: Steps = ()
    """The steps that playing it runs."""
    type: CardType = "spell"
    """All but a spell stay in play. An enchantment's `self` is the unit that it is on."""
    minion: UnitRef | None = None
    """The unit that it puts into play, before its steps run. This makes its type minion."""
    charges: Count | None = None
    """What its triggers can `spend`. Equipment and traps are discarded at 0; a trap has 1."""
    picture: PictureRef | None = None
    """Shown on it, where there is room."""
    upgrade: CardDef | None = None
    """What differs in the upgraded card, whose id ends in +."""
    upgrades: ById[CardDef] = NO_ENTRIES
    """In place of `upgrade`: several to choose among, by name. Their ids end in +NAME."""
    repeats: bool = False
    """In an upgrade: it can be applied any number of times, and adds as much to each value."""

    @classmethod
    def reject_key(cls, key: str, node: dict[str, Any]) -> Fault:
        if key in ("attack", "hp", "ability"):
            fix = f"for a minion write minion: {{{key}: ...}}; steps go under 'do'"
            return Fault(f"unknown field '{key}'", fix)
        return super().reject_key(key, node)
