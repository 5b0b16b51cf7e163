"""The figures that need a game's events. Listening is slow, so only some games are watched."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.events import (
    CardMoved,
    CardPlayed,
    DamageDealt,
    Died,
    Event,
    MovePerformed,
    RunEvent,
    TriggerFired,
)
from gcs.model.commands import EndTurn, RunCommand, TakeReward
from gcs.model.entities import HAND
from gcs.model.forecasts import Forecast

Counts: TypeAlias = Counter[tuple[str, str, str]]
"""Keyed by the kind of count and up to two names, as in `("move", enemy, move)`."""

Actor: TypeAlias = MovePerformed | TriggerFired | CardPlayed | RunEvent | None


class StatsWatcher:
    """Counts damage, moves, cards and rewards. With `audit`, it also checks every forecast."""

    _game: Battle | Run

    def __init__(self, counts: Counts, audit: bool) -> None:
        self.counts = counts
        self.mismatch = ""
        """The first way in which a forecast was wrong."""
        self._audit = audit
        self._forecast: Forecast | None = None
        self._turn = 0
        self._events: list[tuple[Event, Actor]] = []
        """This command's events, each with the nearest move, trigger or card above it."""

    @property
    def _battle(self) -> Battle:
        return self._game.battle if isinstance(self._game, Run) else self._game

    def begin(self, game: Battle | Run) -> None:
        self._game = game
        game.on(Event, self._on_event)

    def before(self, command: RunCommand) -> None:
        if isinstance(command, TakeReward):
            self.counts["reward", command.kind, ""] += 1
        elif self._audit and isinstance(command, EndTurn):
            self._forecast, self._turn = self._battle.forecast(), self._battle.turn_number

    def after(self) -> None:
        forecast, self._forecast = self._forecast, None
        if forecast is None:
            return
        if forecast.depends_on:
            self.counts["forecast", "conditional", ""] += 1
            return
        self.counts["forecast", "checked", ""] += 1
        if difference := self._difference(forecast):
            self.counts["forecast", "wrong", ""] += 1
            where = f"{self._battle.name}, turn {self._turn}"
            self.mismatch = self.mismatch or f"{where}: {difference}"

    def _on_event(self, event: Event) -> None:
        seen, counts = self._events, self.counts
        del seen[event.id :]
        actor = None if event.cause is None else seen[event.cause][1]
        if isinstance(event, RunEvent) or isinstance(actor, RunEvent):
            # These figures are about battles.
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
        elif isinstance(event, TriggerFired):
            actor = event
        seen.append((event, actor))

    def _difference(self, forecast: Forecast) -> str:
        battle = self._battle
        hero, units = battle.player, state_of(battle).units
        lost = 0
        moves: dict[int, str] = {}
        hits: dict[int, tuple[int, ...]] = {}
        for event, actor in self._events:
            if isinstance(event, MovePerformed):
                moves[event.unit.uid] = event.move
            elif isinstance(event, Died) and event.unit.uid == hero.uid:
                lost += event.hp_lost
            elif isinstance(event, DamageDealt):
                lost += event.hp_lost if event.target.uid == hero.uid else 0
                if isinstance(actor, MovePerformed) and not units[event.target.uid].side:
                    hits[actor.unit.uid] = (*hits.get(actor.unit.uid, ()), event.amount)
        outcome = {BATTLE_WON: "won", BATTLE_LOST: "lost"}.get(battle.phase, "none")
        claims: list[tuple[str, object, object]] = [
            ("hp_loss", forecast.hp_loss, lost),
            ("hp_after", forecast.hp_after, hero.hp),
            ("lethal", forecast.lethal, not hero.hp),
            ("outcome", forecast.outcome, outcome),
        ]
        # After a lethal hit, a forecast shows moves that the real battle never reaches.
        for uid, intent in () if forecast.lethal else forecast.intents.items():
            name = units[uid].spec.name
            claims += [
                (f"{name}'s move", intent.move if intent.acts else "", moves.get(uid, "")),
                (f"{name}'s hits", intent.hits, hits.get(uid, ())),
            ]
        for what, forecast_value, real_value in claims:
            if forecast_value != real_value:
                return f"{what} was forecast as {forecast_value!r}, and was {real_value!r}"
        return ""


def _name(actor: Actor) -> str:
    match actor:
        case MovePerformed(unit=unit, name=move):
            return f"{unit.name}: {move}"
        case TriggerFired(owner=named) | CardPlayed(card=named):
            return named.name
    return ""
