"""Where units stand: in a row that closes up, or in fixed lanes."""

from __future__ import annotations

from operator import attrgetter

from gcs.engine.triggers import raise_event
from gcs.events import UnitMoved
from gcs.model.entities import NO_UNIT, Unit, clamp
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State


def _row(state: State, side: int) -> list[Unit]:
    return [unit for unit in state.sides[side] if unit.arrival]


def place_of(state: State, unit: Unit) -> int:
    """From 1. A hero's is 0, and a unit that has gone keeps its last."""
    if unit.place or not unit.arrival:
        return unit.place
    row = _row(state, unit.side)
    return row.index(unit) + 1 if unit in row else 0


def unit_at(state: State, side: int, place: int) -> Unit:
    row = _row(state, side)
    there = [unit for unit in row if unit.place == place] if state.rules.lanes else row[place - 1 :]
    return there[0] if place > 0 and there and there[0].alive else NO_UNIT


def neighbour(state: State, unit: Unit, step: int) -> Unit:
    if not (place := place_of(state, unit)):
        return NO_UNIT
    # The row has closed up since it left, so its right neighbour now has its place.
    has_closed = step > 0 and not state.rules.lanes and unit not in state.sides[unit.side]
    return unit_at(state, unit.side, place + step - has_closed)


def opposite(state: State, unit: Unit) -> Unit:
    seat = state.seats[1 - unit.side]
    if unit.uid and not unit.arrival:
        return seat.hero if seat.side != unit.side else NO_UNIT
    return unit_at(state, 1 - unit.side, place_of(state, unit))


def free_lanes(state: State, side: int) -> list[int]:
    taken = {unit.place for unit in state.sides[side]}
    return [lane for lane in range(1, state.rules.lanes + 1) if lane not in taken]


def take_lane(state: State, unit: Unit, wanted: int) -> None:
    """Give a new unit that lane if it is free, and otherwise the first that is."""
    free = free_lanes(state, unit.side)
    unit.place = wanted if wanted in free else free[0]
    state.sides[unit.side].sort(key=attrgetter("place"))


def move_unit(state: State, frame: Frame, unit: Unit, place: int) -> None:
    """In a row the others close up in their order. In a full lane, the two swap."""
    side, lanes, was = state.sides[unit.side], state.rules.lanes, place_of(state, unit)
    row = _row(state, unit.side)
    place = clamp(place, 1, lanes or len(row))
    if not was or place == was:
        return
    moved = [unit]
    if lanes:
        moved += [other for other in row if other.place == place]
        for one, lane in zip(moved, (place, was), strict=False):
            one.place = lane
        side.sort(key=attrgetter("place"))
    else:
        side.remove(unit)
        side.insert(len(side) - len(row) + place, unit)
    state.busy = True
    if frame.result is not None:
        frame.record(1, unit=unit.uid)
    for one in moved:
        cause = None
        if state.log is not None:
            state.log.mark("special")
            cause = state.log.add(UnitMoved, one.ref, place_of(state, one))
        if "moved" in state.listened:
            raise_event(state, TriggerEvent("moved", frame.me.uid, one.uid), one, cause)
