"""Scenarios: tests without code."""

from __future__ import annotations

from typing import Annotated, Any, Final, TypeAlias

from gcs.base.meta import NO_META
from gcs.content.definitions.campaigns import CampaignRef
from gcs.content.definitions.encounters import EncounterRef
from gcs.content.definitions.events import EventRef
from gcs.content.definitions.units import UnitRef
from gcs.content.fields import ById, Count, FreeData, Many, Name, Text, Whole, read_by, word
from gcs.content.model import NO_ENTRIES, Definition
from gcs.content.parse_context import ParseContext

VERBS: Final = ("play", "choose", "end", "attack", "use", "item")
"""The verbs that a command starts with. A duel's timer also sends `timeout`."""


def _read_expected(node: Any, context: ParseContext) -> str | tuple[str, ...]:
    if isinstance(node, list):
        return tuple(word(item, context, "a value") for item in node)
    return word(node, context, "a value or a list")


Expected: TypeAlias = Annotated[
    str | tuple[str, ...], read_by(_read_expected, str | float | bool | list[str | float])
]


class ScriptLine(Definition):
    """A command (a plain string will do), a refusal to demand, or values to expect."""

    command: Name | None = None
    """`end`, `choose ...`, or `play`, `item`, `attack` or `use` with what, and any target."""
    refuse: Name | None = None
    """A command that must be refused."""
    because: Name | None = None
    """The code that the refusal must have."""
    expect: ById[Expected] = NO_ENTRIES
    """Expressions, each with the value that it must have."""

    @classmethod
    def expand(cls, node: object) -> object:
        return {"command": node} if isinstance(node, str) else node


class ScenarioDef(Definition):
    """A script, run through the real loop by `gcs test`."""

    description: Text = ""
    """What it shows."""
    meta: FreeData = NO_META
    """Any data of your own. gcs only passes it on."""
    encounter: EncounterRef | None = None
    """The battle to play."""
    campaign: CampaignRef | None = None
    """The run to play, in place of an encounter."""
    event: EventRef | None = None
    """The event to meet, in place of an encounter."""
    hero: UnitRef | None = None
    """Who plays, in place of the usual hero."""
    modifiers: Many[Name] = ()
    """The modifiers that the run has."""
    level: Count = 0
    """The campaign's level."""
    seed: Annotated[int, Whole()] = 0
    """Decides every roll."""
    shuffle: bool = False
    """Whether piles are shuffled, where the encounter's rules do not say."""
    script: Many[ScriptLine]
    """Commands and expectations, in order."""
