"""What a record says of a duel's two seats."""

from __future__ import annotations

from gcs.journal.records import Record, Scene, UnitView


def heroes(scene: Scene) -> list[UnitView]:
    return [unit for seat in scene.seats for unit in scene.units if unit.uid == seat.hero]


def duel_result(last: Record) -> str:
    """For the record that ended it."""
    first, second = heroes(last.scene)
    if first.fate and second.fate:
        return "a tie"
    return f"{(first if last.scene.stage == 'victory' else second).name} wins"
