"""What a record must hold to beyond its types, so that no reader need doubt it."""

from __future__ import annotations

from collections.abc import Iterable

from gcs.journal.codec import Malformed
from gcs.journal.records import Record, Trail


def check_record(record: Record, index: int) -> None:
    """Raises `Malformed`."""
    check_place(index, record.index, record.trail)
    for place, event in enumerate(record.events):
        if event.id != place or not _below(place, [event.cause]):
            raise Malformed("its events are out of order")


def check_place(index: int, claimed: int, trail: Trail) -> None:
    """Whatever follows a trail must come to an end."""
    if claimed != index:
        raise Malformed(f"record {claimed} stands where record {index} belongs")
    earlier = (trail.parent, trail.restores)
    so_far = (trail.battle, trail.phases, trail.round, *trail.plans.values())
    if not (_below(index, earlier) and _below(index + 1, so_far)):
        raise Malformed("it refers to a record that comes after it")


def _below(limit: int, indexes: Iterable[int | None]) -> bool:
    return all(index is None or 0 <= index < limit for index in indexes)
