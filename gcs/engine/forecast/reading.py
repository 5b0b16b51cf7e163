"""Reads a forecast from a fork on which the turn has ended."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from gcs.base.frozen import make
from gcs.base.phases import ENEMY_PHASE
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
)
from gcs.model.entities import FLED, FORECAST_DEAD, UNKNOWN_CARD, Unit
from gcs.model.forecasts import Forecast, Intent, Loss
from gcs.model.ledger import Actor, actors_of, ledger_of
from gcs.model.state import State

_A_CARD: Final = Ref(0, UNKNOWN_CARD.id, UNKNOWN_CARD.name)


def read_forecast(state: State, fork: State, log: ForecastLog) -> Forecast:
    before, hero = state.seats[0].hero, fork.seats[0].hero
    actors = actors_of(log.events)
    ledger = ledger_of(log.events, hero.uid, before.hp, before.max_hp, actors)
    losses: dict[str, int] = {}
    excess = lost = 0
    for line in ledger:
        excess = 0 if line.kind == "revive" else excess + line.excess
        if line.change and line.kind in ("hit", "death"):
            losses[line.source] = losses.get(line.source, 0) - line.change
            lost -= line.change
    lethal = hero.fate == FORECAST_DEAD
    hits = [hit for hit in log.events if type(hit) is DamageDealt and hit.target.uid == hero.uid]
    return make(
        Forecast,
        hp_loss=lost,
        hp_after=hero.hp,
        lethal=lethal,
        short_by=excess + 1 if lethal else 0,
        outcome=outcome_of(fork),
        depends_on=(),
        losses=tuple([Loss(source, hp) for source, hp in losses.items()]),
        intents=read_intents(state, fork, log, actors),
        hits=tuple(hits),
        ledger=ledger,
    )


class _Move:
    """What one unit's move did."""

    def __init__(self) -> None:
        self.effects: list[Event] = []
        self.kinds: list[str] = []


def read_intents(
    state: State, fork: State, log: ForecastLog, actors: list[Actor | None]
) -> dict[int, Intent]:
    moves: dict[int, _Move] = {}
    skipped: dict[int, str] = {}
    for uid, why in log.idle_enemies.items():
        if why:
            skipped[uid] = why
    # For each event, the move that it is a part of.
    within: list[_Move | None] = []
    for id, event in enumerate(log.events):
        actor, move = actors[id], None
        if type(actor) is MovePerformed:
            if actor is event:
                move = moves[actor.unit.uid] = _Move()
            else:
                move = moves[actor.unit.uid]
                if (shown := _as_shown(event, log)) is not None:
                    move.effects.append(shown)
        if type(event) is MoveSkipped:
            skipped[event.unit.uid] = event.reason
        within.append(move)
    for cause, kind in log.marks:
        if cause is not None and (move := within[cause]) is not None and kind not in move.kinds:
            move.kinds.append(kind)

    intents = {}
    for unit in state.sides[1] + [ally for ally in state.sides[0] if ally.plan_state]:
        plan = unit.plan_state and unit.plan_state.plan
        key, name = (plan.id, plan.name) if plan else ("", "")
        if (move := moves.get(unit.uid)) is not None:
            sizes = [
                hit.amount
                for hit in move.effects
                if type(hit) is DamageDealt and fork.units[hit.target.uid].side != unit.side
            ]
            kinds, effects = _kinds(move.kinds), tuple(move.effects)
            intents[unit.uid] = make(Intent, key, name, True, kinds, tuple(sizes), "", effects)
        elif plan is None and log.idle_enemies.get(unit.uid) == "":
            intents[unit.uid] = Intent(acts=True, kinds=("idle",))
        else:
            if unit.uid in skipped:
                why_not = f"cannot act: {skipped[unit.uid]}"
            else:
                why_not = _why_absent(fork.units[unit.uid], state, fork)
            intents[unit.uid] = Intent(key, name, False, ("idle",), (), why_not)
    return intents


def _kinds(marked: list[str]) -> tuple[str, ...]:
    if len(marked) > 1:
        return tuple(sorted([kind for kind in marked if kind != "special"]))
    return tuple(marked) or ("idle",)


def _as_shown(event: Event, log: ForecastLog) -> Event | None:
    """A move's effect, without the name of a card that is yet to be drawn or chosen."""
    if type(event) is StepRan or type(event) is KeywordUsed:
        return None
    if type(event) is CardMoved or type(event) is CardChanged or type(event) is DeckChanged:
        since = log.masked.get(event.card.uid)
        if since is not None and event.id >= since:
            return replace(event, card=_A_CARD) if type(event) is CardMoved else None
    return event


def _why_absent(unit: Unit, state: State, fork: State) -> str:
    if unit.gone:
        return f"{'flees' if unit.fate == FLED else 'dies'} before it acts"
    if outcome_of(fork) != "none":
        return "the battle ends first"
    if unit.side and ENEMY_PHASE not in [entry[0] for entry in fork.history[len(state.history) :]]:
        return "you take another turn first"
    return "changes its ways first"
