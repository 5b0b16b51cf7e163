"""Options: what a player may pick in an event, at a rest, in a shop or as a reward."""

from __future__ import annotations

from typing import Any

from gcs.content.fields import ById, Count, Formula, Text
from gcs.content.model import NO_ENTRIES, Definition, written_as
from gcs.content.vocabulary import Steps


class OptionDef(Definition):
    """Something to pick between battles: its steps alone, or with a name and a condition."""

    name: Text | None = None
    """What the player does. Defaults to its id."""
    condition: Formula | None = written_as("if", None)
    """It is shown as unavailable unless this holds."""
    price: Count | None = None
    """The gold that it costs, before the hook `price`."""
    do: Steps = ()
    """The steps that taking it runs. Card steps select from the deck, and need `lasts: run`."""
    text: Text | None = None
    """Replaces the text that is generated from the steps."""

    @classmethod
    def expand(cls, node: Any) -> object:
        return {"do": node} if isinstance(node, list) else node


class BroughtOptions(Definition):
    """The options that a relic or a modifier adds, in any campaign."""

    rest: ById[OptionDef] = NO_ENTRIES
    """At every rest, by id."""
    shop: ById[OptionDef] = NO_ENTRIES
    """In every shop, by id. Each can be taken once a visit."""
    reward: ById[OptionDef] = NO_ENTRIES
    """Among the rewards of every battle, by id."""
