"""Reads a forecast from a fork on which the turn has ended."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Final

from gcs.engine.forecast.forks import outcome_of
from gcs.engine.forecast.log import ForecastLog
from gcs.events import (
    CardChanged,
    CardMoved,
    DamageDealt,
    DeckChanged,
    Event,
    KeywordUsed,
    MovePerformed,
    MoveSkipped,
    Ref,
    StepRan,
    TurnStarted,
)
from gcs.model.entities import FLED, FORECAST_DEAD, UNKNOWN_CARD, Unit
from gcs.model.forecasts import Forecast, Intent, Loss
from gcs.model.ledger import actors_of, ledger_of
from gcs.model.state import State

_A_CARD: Final = Ref(0, UNKNOWN_CARD.id, UNKNOWN_CARD.name)


def read_forecast(state: State, fork: State, log: ForecastLog) -> Forecast:
    before, hero = state.seats[0].hero, fork.seats[0].hero
    ledger = ledger_of(log.events, hero.uid, before.hp, before.max_hp)
    losses: Counter[str] = Counter()
    excess = 0
    for line in ledger:
        excess = 0 if line.kind == "revive" else excess + line.excess
        if line.change and line.kind in ("hit", "death"):
            losses[line.source] -= line.change
    lethal = hero.fate == FORECAST_DEAD
    return Forecast(
        hp_loss=losses.total(),
        hp_after=hero.hp,
        lethal=lethal,
        short_by=excess + 1 if lethal else 0,
        outcome=outcome_of(fork),
        depends_on=(),
        losses=tuple(Loss(*loss) for loss in losses.items()),
        intents=_intents(state, fork, log),
        hits=tuple(
            hit for hit in log.events if isinstance(hit, DamageDealt) and hit.target.uid == hero.uid
        ),
        ledger=ledger,
    )


def _intents(state: State, fork: State, log: ForecastLog) -> dict[int, Intent]:
    actors = actors_of(log.events)
    effects: dict[int, list[Event]] = {}
    kinds: dict[int, set[str]] = {}
    skipped = {uid: f"cannot act: {why}" for uid, why in log.idle_enemies.items() if why}
    for event in log.events:
        if isinstance(event, MovePerformed):
            effects[event.unit.uid], kinds[event.unit.uid] = [], set()
        elif isinstance(event, MoveSkipped):
            skipped[event.unit.uid] = f"cannot act: {event.reason}"
        elif isinstance(actor := actors[event.id], MovePerformed):
            effects[actor.unit.uid] += _as_shown(event, log)
    for cause, kind in log.marks:
        if cause is not None and isinstance(actor := actors[cause], MovePerformed):
            kinds[actor.unit.uid].add(kind)

    intents = {}
    for unit in (*state.sides[1], *(ally for ally in state.sides[0] if ally.plan_state)):
        plan = unit.plan_state and unit.plan_state.plan
        move, name = (plan.id, plan.name) if plan else ("", "")
        if unit.uid in effects:
            own = effects[unit.uid]
            sizes = tuple(
                hit.amount
                for hit in own
                if isinstance(hit, DamageDealt) and fork.units[hit.target.uid].side != unit.side
            )
            shown = sorted(kinds[unit.uid] - {"special"} or kinds[unit.uid] or {"idle"})
            intents[unit.uid] = Intent(move, name, True, tuple(shown), sizes, "", tuple(own))
        elif plan is None and log.idle_enemies.get(unit.uid) == "":
            intents[unit.uid] = Intent(acts=True, kinds=("idle",))
        else:
            why_not = skipped.get(unit.uid) or _why_absent(fork.units[unit.uid], fork, log)
            intents[unit.uid] = Intent(move, name, False, ("idle",), (), why_not)
    return intents


def _as_shown(event: Event, log: ForecastLog) -> tuple[Event, ...]:
    """A move's effect, without the name of a card that is yet to be drawn or chosen."""
    if isinstance(event, StepRan | KeywordUsed):
        return ()
    if isinstance(event, CardMoved | CardChanged | DeckChanged):
        since = log.masked.get(event.card.uid)
        if since is not None and event.id >= since:
            return (replace(event, card=_A_CARD),) if isinstance(event, CardMoved) else ()
    return (event,)


def _why_absent(unit: Unit, fork: State, log: ForecastLog) -> str:
    if unit.gone:
        return f"{'flees' if unit.fate == FLED else 'dies'} before it acts"
    if outcome_of(fork) != "none":
        return "the battle ends first"
    if unit.side and not any(isinstance(one, TurnStarted) and one.side for one in log.events):
        return "you take another turn first"
    return "changes its ways first"
