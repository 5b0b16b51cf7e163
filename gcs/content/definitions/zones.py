"""Zones: piles of an author's own."""

from __future__ import annotations

from gcs.content.definitions.traits import Named
from gcs.content.fields import Count, Text
from gcs.content.vocabulary import Steps


class ZoneDef(Named):
    """A face-up pile that each seat has. Its id is a `pile`, a name, and a place for `in`."""

    help: Text | None = None
    """What players are told of it. Defaults to its rules."""
    slots: Count | None = None
    """The most cards that it holds. A card that finds no room goes to the discard pile."""
    when_full: Steps = ()
    """The steps that run before a card arrives while it is full. `this` is that card."""
