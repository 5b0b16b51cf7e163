"""The values that a forecast and a preview come back as."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gcs.events import DamageDealt, Event


@dataclass(frozen=True)
class Intent:
    """What one enemy will do if the turn ends now."""

    move: str = ""
    name: str = ""
    acts: bool = False
    kinds: tuple[str, ...] = ()
    hits: tuple[int, ...] = ()
    why_not: str = ""
    """When it does not act, the reason in words."""
    effects: tuple[Event, ...] = field(default=(), repr=False)
    """What the move's own steps will do. A hit's `terms` are its arithmetic."""


class Loss(NamedTuple):
    source: str
    hp: int


@dataclass(frozen=True)
class Forecast:
    """What happens between ending the turn and the player's next decision."""

    hp_loss: int
    hp_after: int
    lethal: bool
    short_by: int
    outcome: Literal["won", "lost", "none"]
    depends_on: tuple[str, ...]
    losses: tuple[Loss, ...]
    """`hp_loss`, itemised by source."""
    intents: Mapping[int, Intent] = field(hash=False)
    """By the `uid` of each living enemy."""
    hits: tuple[DamageDealt, ...] = field(default=(), repr=False)
    """Every hit that the hero will take, with its arithmetic."""


class UnitAfter(NamedTuple):
    hp: int
    armor: int
    alive: bool


@dataclass(frozen=True)
class Preview:
    """What playing a card would do, as far as that can be known."""

    events: tuple[Event, ...] = field(repr=False)
    units: Mapping[int, UnitAfter]
    """Every unit, by `uid`, at the point where the preview ends."""
    stopped_by: Literal["draw", "roll", "choice"] | None
    outcome: Literal["won", "lost", "none"]
    """Whether the card itself ends the battle."""
    forecast: Forecast | None
    """The forecast after the card, unless the preview stopped or the turn is over."""
