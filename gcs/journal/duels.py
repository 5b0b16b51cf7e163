"""What a record says of a duel's two seats."""

from __future__ import annotations

from gcs.journal.records import Record, Snapshot, UnitRecord


def heroes(snapshot: Snapshot) -> list[UnitRecord]:
    return [unit for seat in snapshot.seats for unit in snapshot.units if unit.uid == seat.hero]


def duel_result(last: Record) -> str:
    """For the record that ended it."""
    first, second = heroes(last.snapshot)
    # The first release did not store `tied`.
    if last.snapshot.tied or (first.fate and second.fate):
        return "a tie"
    return f"{(first if last.snapshot.stage == 'victory' else second).name} wins"
