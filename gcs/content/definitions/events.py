"""Events: stops between battles, where the player picks one of several options."""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

from pydantic import Field

from gcs.content.definitions.traits import Named
from gcs.content.fields import ById, Formula, Many, Name, Text, id_or
from gcs.content.model import Definition
from gcs.content.source import Scalar
from gcs.content.vocabulary import Steps


class EventOptionDef(Definition):
    """One option of an event: its steps alone, or with a name, a condition and an outcome."""

    name: Text | None = None
    """What the player does. Defaults to its id."""
    condition: Formula | None = Field(None, alias="if")
    """It is shown as unavailable unless this holds."""
    do: Steps = ()
    """The steps that taking it runs. Card steps select from the deck, and need `lasts: run`."""
    text: Text | None = None
    """Replaces the text that is generated from the steps."""
    outcome: Text = ""
    """What the player is told afterwards."""
    next: Name | None = None
    """The event that follows at the same stop. It may be this one."""

    @classmethod
    def expand(cls, node: Any) -> object:
        return {"do": node} if isinstance(node, list) else node


class EventDef(Named):
    """A meeting on the road. Its steps run on the hero, with no enemies."""

    tags: Many[Name] = ()
    """Your own labels, by which an act can pick it."""
    art: Text = ""
    """A few lines of text that draw it."""
    condition: Formula | None = Field(None, alias="if")
    """It turns up only while this holds, unless no event of the pool would."""
    options: ById[EventOptionDef]
    """What the player may do, by id."""


EventRef: TypeAlias = Annotated[Scalar | EventDef, id_or(EventDef)]
