"""The values that a forecast and a preview come back as."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from gcs.base.value_classes import value_class
from gcs.events import DamageDealt, Event


class LedgerLine(NamedTuple):
    """One change of HP. The HP before it, plus `change`, is `hp`."""

    kind: Literal["hit", "heal", "max_hp", "death", "revive"]
    source: str
    """The name of the unit, status, relic, card or rule that does it."""
    change: int
    hp: int
    unit: int = 0
    """For a move: the `uid` of the enemy that makes it."""
    hits: tuple[int, ...] = ()
    """The size of each hit before armor, even where less HP is left."""
    absorbed: int = 0
    excess: int = 0
    """The damage past armor for which no HP is left."""
    uses_up: tuple[str, ...] = ()
    """What a revive spends, in words."""


@value_class
class Intent:
    """What one enemy, or an autonomous ally, will do if the turn ends now."""

    move: str = ""
    name: str = ""
    acts: bool = False
    kinds: tuple[str, ...] = ()
    hits: tuple[int, ...] = ()
    why_not: str = ""
    """When it does not act, the reason in words."""
    effects: tuple[Event, ...] = field(default=(), repr=False)
    """What the move's own steps will do. A hit's `terms` are its arithmetic."""
    certain: bool = True
    """False if a draw or a choice can change it."""


class Loss(NamedTuple):
    source: str
    hp: int


class Uncertainty(NamedTuple):
    """What a conditional forecast can still promise."""

    certain_lines: int
    """So many lines of the ledger, from the first, will come true whatever happens."""
    cards: tuple[str, ...] = ()
    """The names of the cards whose drawing matters."""
    choices: tuple[str, ...] = ()
    """The prompts of the choices that matter."""
    hp_after: tuple[int, int] | None = None
    """The least and the most HP that can be left. `None` if there were too many ways to try."""
    may_lose: bool = False
    """One of the ways that were tried loses the battle."""


@value_class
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
    """By the `uid` of each living enemy and autonomous ally."""
    hits: tuple[DamageDealt, ...] = field(default=(), repr=False)
    """Every hit that the hero will take, with its arithmetic."""
    ledger: tuple[LedgerLine, ...] = field(default=(), repr=False)
    """Every change of the hero's HP, in order."""
    uncertainty: Uncertainty | None = None
    """Set whenever `depends_on` is not empty."""

    @property
    def revives(self) -> tuple[LedgerLine, ...]:
        """The lines in which the hero comes back from 0 HP."""
        return tuple(line for line in self.ledger if line.kind == "revive")


class UnitAfter(NamedTuple):
    hp: int
    armor: int
    alive: bool


@value_class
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
