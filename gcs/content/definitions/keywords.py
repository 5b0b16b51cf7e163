"""Keywords: pieces of rules with a name, a number, printed text and help."""

from __future__ import annotations

from gcs.content.definitions.traits import TraitsDef
from gcs.content.fields import ById, Many, Name, WholeNumber
from gcs.content.model import NO_ENTRIES
from gcs.content.vocabulary import Steps


class KeywordDef(TraitsDef):
    """With `do` it is a step, a hook and an event. With triggers, hooks or tags, it is carried."""

    text: Name | None = None
    """How it is printed, with {n} for its number. Defaults to its name, and any number it uses."""
    help: Name | None = None
    """What it means, for players. It may name {n} too. Defaults to its generated rules text."""
    params: ById[WholeNumber] = NO_ENTRIES
    """Further options of its step, each with its default. Its steps read them by name."""
    tags: Many[Name] = ()
    """The tags that it gives to the card or unit that carries it."""
    do: Steps = ()
    """The steps that using it runs. They read its number as `n`, and its `to` as `target`."""
