"""What a record says of a duel's two seats."""

from __future__ import annotations

from gcs.journal.records import Record, Snapshot, UnitRecord


def heroes(snapshot: Snapshot) -> list[UnitRecord]:
    return [unit for seat in snapshot.seats for unit in snapshot.units if unit.uid == seat.hero]


def is_tie(snapshot: Snapshot) -> bool:
    # The first release did not store `tied`.
    return snapshot.tied or all(hero.fate for hero in heroes(snapshot))


def duel_result(last: Record) -> str:
    """For the record that ended it."""
    snapshot = last.snapshot
    return (
        "a tie"
        if is_tie(snapshot)
        else f"{heroes(snapshot)[snapshot.stage != 'victory'].name} wins"
    )
