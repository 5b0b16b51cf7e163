"""Units arriving and leaving."""

from __future__ import annotations

from gcs.engine.card_changes import keep_stats
from gcs.engine.damage import mark_dying
from gcs.engine.event_states import log_card_change, unit_state
from gcs.engine.kept_stats import give_kept_stats
from gcs.engine.places import free_lanes, take_lane
from gcs.engine.planning import plan_if_player_can_react
from gcs.engine.statuses import add_status, index_traits
from gcs.engine.triggers import raise_event
from gcs.engine.zones import move
from gcs.events import Destroyed, Died, Fled, Summoned
from gcs.model.entities import (
    DEAD,
    DESTROYED,
    DISCARD,
    DYING,
    EXHAUST,
    FLED,
    FORECAST_DEAD,
    GRAVEYARD,
    LEAVING,
    Card,
    PlanState,
    Unit,
    clamp,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.rolls import roll
from gcs.model.specs import UnitSpec
from gcs.model.state import State


def create_unit(
    state: State,
    spec: UnitSpec,
    side: int,
    arrival: int,
    hp: int = 0,
    max_hp: int = 0,
    relics: tuple[str, ...] | None = None,
    lane: int = 0,
) -> Unit:
    """Put a unit at the end of a side, or in a lane. An `hp` of 0 is rolled."""
    if not hp:
        low, high = spec.hp
        hp = low + roll(state, f"hp/{side}/{arrival}", high - low + 1) if high > low else low
        max_hp = spec.max_hp or 0
    state.last_uid += 1
    unit = Unit(state.last_uid, spec, side, arrival, hp, max(hp, max_hp))
    state.units[unit.uid] = unit
    state.sides[side].append(unit)
    if state.rules.lanes and arrival:
        take_lane(state, unit, lane or spec.definition.place or 0)
    unit.relics = spec.relics if relics is None else relics
    if unit.relics or spec.traits.names:
        index_traits(state, unit)
    for id, stacks in spec.statuses:
        status = state.content.statuses[id]
        if stacks := clamp(stacks, status.lowest, status.highest):
            add_status(state, unit, status, stacks)
    if spec.graph is not None and (side == 1 or spec.definition.autonomous):
        graph = state.content.flowgraphs[spec.graph]
        unit.plan_state = PlanState(graph, spec.start or graph.start)
    return unit


def room_on(state: State, side: int) -> int:
    taken = sum(unit.alive and unit.arrival > 0 for unit in state.sides[side])
    room = max(state.rules.max_units - taken, 0)
    return min(room, len(free_lanes(state, side))) if state.rules.lanes else room


def summon(
    state: State,
    frame: Frame,
    spec: UnitSpec,
    side: int,
    hp: int,
    card: Card | None = None,
    lane: int = 0,
) -> bool:
    """Returns false if the side has no room. `card` is the minion's, already in play."""
    if not room_on(state, side):
        return False
    latest = next((unit.arrival for unit in reversed(state.units.values()) if unit.side == side), 0)
    unit = create_unit(state, spec, side, latest + 1, hp, lane=lane)
    unit.spent = 0 if spec.definition.ready else 1
    if card is not None:
        unit.card, card.host = card.uid, unit.uid
        if card.mods and give_kept_stats(card, unit, with_hp=not hp):
            log_card_change(state, card, "gives its damage and gains to its minion", by_rule=True)
            if not unit.hp:
                mark_dying(state, unit, 0)
    state.budget -= 1
    state.busy = True
    if frame.result is not None:
        frame.record(1, unit=unit.uid)
    cause = None
    if state.log is not None:
        cause = state.log.add(Summoned, unit.ref, side, unit.hp, unit_state(unit))
    plan_if_player_can_react(state, unit)
    if "summoned" in state.listened:
        raise_event(state, TriggerEvent("summoned", frame.me.uid, unit.uid), unit, cause)
    return True


def destroy(state: State, frame: Frame, unit: Unit) -> None:
    if unit.fate == FORECAST_DEAD:
        return
    mark_dying(state, unit, frame.me.uid, DESTROYED)
    if frame.result is not None:
        frame.record(1, unit.hp, unit.uid)
    if state.log is not None:
        state.log.mark("special")
        state.log.last_harm[unit.uid] = state.log.cause or 0
        state.log.add(Destroyed, unit.ref)


def flee(state: State, frame: Frame, unit: Unit) -> None:
    if unit.fate == FORECAST_DEAD:
        return
    unit.alive, unit.fate = False, FLED
    if unit.card:
        keep_stats(state, unit)
    _remove(state, unit)
    cause = None
    if state.log is not None:
        state.log.mark("flee")
        cause = state.log.add(Fled, unit.ref)
    if "fled" in state.listened:
        raise_event(state, TriggerEvent("fled", frame.me.uid, unit.uid), unit, cause)


def process_deaths(state: State) -> None:
    """Each `died` reaches the triggers of the living, the dying, and all who die together."""
    state.dying = False
    for unit in [unit for side in state.sides for unit in side if unit.fate == LEAVING]:
        unit.fate = FLED
        _remove(state, unit)
    dead = [unit for side in state.sides for unit in side if unit.fate in (DYING, DESTROYED)]
    if len(dead) > 1 and state.rules.deaths == "one_by_one":
        # The others stay dying until this one's triggers have run.
        dead, state.dying = [min(dead, key=lambda unit: unit.side != state.active)], True
    log = state.log
    # A forecast's hero stays in play, so that the enemies after its killer still show their intent.
    kept_in_play = state.seats[0].hero if log is not None and log.is_forecast else None
    for unit in dead:
        unit.fate = DEAD
    for unit in dead:
        cause = None
        if log is not None:
            log.under(log.last_harm.get(unit.uid, log.cause))
            cause = log.add(Died, unit.ref, unit.hp)
        if unit.card:
            keep_stats(state, unit)
        unit.hp = 0
        if "died" in state.listened:
            raise_event(state, TriggerEvent("died", unit.killer, unit.uid), unit, cause)
    for unit in dead:
        if unit is kept_in_play:
            unit.alive, unit.fate = True, FORECAST_DEAD
            _drop_actions(state, unit)
        else:
            _remove(state, unit)


def _remove(state: State, unit: Unit) -> None:
    side = state.sides[unit.side]
    if unit.arrival and not unit.place:
        unit.place = side.index(unit) + bool(side[0].arrival)
    side.remove(unit)
    for uid in (*unit.attachments, unit.card):
        card = state.cards.get(uid)
        if card is not None and card.host == unit.uid:
            grave = GRAVEYARD if unit.fate == DEAD else EXHAUST
            move(state, state.seats[card.side], card, grave if uid == unit.card else DISCARD)
    _drop_actions(state, unit)


def _drop_actions(state: State, unit: Unit) -> None:
    state.outcome_dirty = state.busy = True
    for frame in state.stack:
        kind = frame.code.kind
        if frame.me is unit and (
            kind in ("card", "move") or (kind == "keyword" and not frame.triggered)
        ):
            frame.pc = max(frame.pc, frame.code.exit)
