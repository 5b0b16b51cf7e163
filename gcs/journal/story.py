"""A journal told as lines of text."""

from __future__ import annotations

from collections.abc import Iterator

from gcs.journal.records import Journal, Record
from gcs.narration import narrate


def story(journal: Journal) -> Iterator[str]:
    header, records = journal.header, journal.records
    yield f"{header.name} (seed {header.seed})"
    for record in records:
        scene = record.scene
        if record.index:
            yield f"{record.index}> {record.line}"
        if record.trail.battle == record.index:
            entry = journal.catalogue.encounters.get(scene.encounter)
            name = entry.name if entry else scene.encounter
            yield ""
            yield f"Floor {scene.floor} of {scene.floors}: {name}"
            yield f"    {_standing(record)}"
        yield from (f"    {line}" for event in record.events if (line := narrate(event)))
    yield ""
    yield _ending(records[-1]) if records else "The journal ends before the run starts."


def _standing(record: Record) -> str:
    living = (unit for unit in record.scene.units if not unit.fate)
    return ", ".join(f"{unit.name} {unit.hp}/{unit.max_hp} HP" for unit in living)


def _ending(last: Record) -> str:
    scene = last.scene
    where = f"floor {scene.floor} of {scene.floors}, turn {scene.turn}"
    how = scene.stage.capitalize() if last.over else "Unfinished"
    cheats = " Cheats were used." if last.cheated else ""
    return f"{how} on {where}. {_standing(last) or 'No one is left'}.{cheats}"
