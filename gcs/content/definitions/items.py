"""Items."""

from __future__ import annotations

from gcs.content.definitions.pictures import PictureRef
from gcs.content.definitions.traits import Rarity, TraitsDef
from gcs.content.fields import ById, Many, Name, Number, Term
from gcs.content.model import NO_ENTRIES
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps


class ItemDef(TraitsDef):
    """Used once, for free, and kept until then. Its triggers and hooks are live while held."""

    rarity: Rarity = "common"
    """How often it is meant to turn up."""
    tags: Many[Name] = ()
    """Your own labels, by which a pool can pick it."""
    target: Term = Scalar("none")
    """What the player aims it at, as for a card."""
    values: ById[Number] = NO_ENTRIES
    """Named numbers, for its steps and its text."""
    picture: PictureRef | None = None
    """Shown on it, where there is room."""
    between_battles: bool = False
    """Whether it can be used between battles too."""
    do: Steps = ()
    """The steps that using it runs. Without any, it works only through its triggers and hooks."""
