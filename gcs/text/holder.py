"""What the words for a trigger or a hook need to know of the thing that it is on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gcs.text.grammar import join_list
from gcs.text.syntax import PILES
from gcs.text.writer import Writer


class Holder(NamedTuple):
    """A card, item, status, relic or unit."""

    name: str
    is_card: bool = False
    is_power: bool = False
    """It works from play, and not from the hand."""
    charges: int = 0
    is_trap: bool = False
    is_item: bool = False


def while_in(writer: Writer, zones: Sequence[str]) -> str:
    """An `in` as a condition: "this is in your hand"."""
    own = writer.content.zones
    places = [f"your {writer.keyword(own[id].name)}" if id in own else PILES[id] for id in zones]
    return f"this is in {join_list(places, 'or')}"
