"""The figures that need a game's events. Listening is slow, so only some games are watched."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

from gcs.api.battle import Battle
from gcs.api.internals import run_state_of, state_of
from gcs.api.run import Run
from gcs.events import (
    CardMoved,
    CardPlayed,
    DamageDealt,
    Event,
    ItemUsed,
    MovePerformed,
    RunEvent,
    TriggerFired,
)
from gcs.lab.forecast_check import ForecastCheck
from gcs.lab.picks import PickCounter
from gcs.model.commands import EndTurn, RunCommand, TakeReward
from gcs.model.entities import HAND

Counts: TypeAlias = Counter[tuple[str, str, str]]
"""Keyed by the kind of count and up to two names, as in `("move", enemy, move)`."""

Actor: TypeAlias = MovePerformed | TriggerFired | CardPlayed | ItemUsed | RunEvent | None


class StatsWatcher:
    """Counts damage, moves, cards, rewards and picks. With `audit`, it checks forecasts too."""

    _game: Battle | Run

    def __init__(self, counts: Counts, audit: bool) -> None:
        self.counts = counts
        self.mismatch = ""
        """The first way in which a forecast was wrong."""
        self._audit, self._picks = audit, PickCounter(counts)
        self._check: ForecastCheck | None = None
        self._events: list[tuple[Event, Actor]] = []
        """This command's events, each with the nearest move, trigger or card above it."""

    @property
    def _battle(self) -> Battle:
        return self._game.battle if isinstance(self._game, Run) else self._game

    def begin(self, game: Battle | Run) -> None:
        self._game = game
        game.on(Event, self._on_event)

    def before(self, command: RunCommand) -> None:
        if isinstance(self._game, Run):
            self._picks.look(run_state_of(self._game))
        if isinstance(command, TakeReward):
            self.counts["reward", command.kind, ""] += 1
        elif self._audit and isinstance(command, EndTurn) and self._battle.forecast():
            self._check = ForecastCheck(self._battle)

    def after(self) -> None:
        check = self._check
        if check is None or check.is_waiting:
            return
        self._check = None
        self.counts["forecast", "conditional" if check.forecast.depends_on else "checked", ""] += 1
        if difference := check.difference():
            self.counts["forecast", "wrong", ""] += 1
            self.mismatch = self.mismatch or difference

    def _on_event(self, event: Event) -> None:
        seen, counts = self._events, self.counts
        del seen[event.id :]
        actor = None if event.cause is None else seen[event.cause][1]
        is_of_run = isinstance(event, RunEvent) or isinstance(actor, RunEvent)
        if self._check is not None:
            self._check.hear(event, is_of_run)
        if is_of_run:
            self._picks.hear(event)
            # The other figures are about battles.
            actor = event if isinstance(event, RunEvent) else actor
        elif isinstance(event, CardMoved):
            if event.zone == HAND:
                counts["held", event.card.id, event.card.name] += 1
        elif isinstance(event, DamageDealt):
            if event.hp_lost:
                side = state_of(self._battle).units[event.target.uid].side
                source = _name(actor) or (event.terms[0].label if event.terms else "the rules")
                counts["dealt" if side else "taken", source, ""] += event.hp_lost
        elif isinstance(event, CardPlayed):
            counts["played", event.card.id, event.card.name] += 1
            actor = event
        elif isinstance(event, MovePerformed):
            counts["move", event.unit.name, event.name] += 1
            actor = event
        elif isinstance(event, TriggerFired | ItemUsed):
            actor = event
        seen.append((event, actor))


def _name(actor: Actor) -> str:
    match actor:
        case MovePerformed(unit=unit, name=move):
            return f"{unit.name}: {move}"
        case TriggerFired(owner=named) | CardPlayed(card=named) | ItemUsed(item=named):
            return named.name
    return ""
