"""Checks a record's invariants beyond its types, so that readers can rely on them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from gcs.journal.records import Record, Snapshot, Trail
from gcs.saving.decoder import Malformed

_SIDES: Final = 2


def check_record(record: Record, index: int) -> None:
    """Raises `Malformed`."""
    check_place(index, record.index, record.trail)
    for place, event in enumerate(record.events):
        if event.id != place or not _below(place, [event.cause]):
            raise Malformed("its events are out of order")
        if not _below(_SIDES, [getattr(event, "side", None)]):
            raise Malformed("an event is on neither side")
    check_snapshot(record.snapshot)


def check_snapshot(snapshot: Snapshot) -> None:
    if [seat.side for seat in snapshot.seats] not in ([0], [0, 1]):
        raise Malformed("its seats are not one, or one for each side")
    if not _below(_SIDES, [snapshot.active, *(unit.side for unit in snapshot.units)]):
        raise Malformed("a unit or the turn is on neither side")
    uids = [unit.uid for unit in snapshot.units]
    if len(set(uids)) < len(uids):
        raise Malformed("two units have one uid")
    if any(seat.hero not in uids for seat in snapshot.seats):
        raise Malformed("a seat's hero is not among its units")


def check_place(index: int, claimed: int, trail: Trail) -> None:
    """A trail may only point backwards, so that following it always ends."""
    if claimed != index:
        raise Malformed(f"record {claimed} stands where record {index} belongs")
    earlier = (trail.parent, trail.restores)
    so_far = (trail.battle, trail.phases, trail.round, trail.archive, *trail.plans.values())
    if not (_below(index, earlier) and _below(index + 1, so_far)):
        raise Malformed("it refers to a record that comes after it")


def _below(limit: int, indexes: Iterable[int | None]) -> bool:
    return all(index is None or 0 <= index < limit for index in indexes)
