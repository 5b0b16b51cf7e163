"""Events: stops between battles, where the player picks one of several options."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from gcs.content.definitions.options import OptionDef
from gcs.content.definitions.pictures import PictureRef
from gcs.content.definitions.traits import Named
from gcs.content.fields import ById, Formula, Many, Name, Text, id_or
from gcs.content.model import written_as
from gcs.content.source import Scalar


class EventOptionDef(OptionDef):
    """One option of an event: its steps alone, or with a name, a condition and an outcome."""

    outcome: Text = ""
    """What the player is told afterwards."""
    next: Name | None = None
    """The event that follows at the same stop. It may be this one. It waits for any `fight`."""


class EventDef(Named):
    """A meeting on the road. Its steps run on the hero, with no enemies."""

    tags: Many[Name] = ()
    """Your own labels, by which an act can pick it."""
    art: Text = ""
    """A few lines of text that draw it."""
    picture: PictureRef | None = None
    """Draws it in colour, in place of its `art`."""
    backdrop: Name | None = None
    """Behind it, in place of its act's."""
    condition: Formula | None = written_as("if", None)
    """It turns up only while this holds, unless no event of the pool would."""
    urgent: bool = False
    """While its `if` holds, it turns up before any event that is not urgent."""
    options: ById[EventOptionDef]
    """What the player may do, by id."""


EventRef: TypeAlias = Annotated[Scalar | EventDef, id_or(EventDef)]
