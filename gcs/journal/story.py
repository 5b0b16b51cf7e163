"""A journal told as lines of text."""

from __future__ import annotations

from collections.abc import Iterator

from gcs.journal.records import Journal, Record, RoadView, Scene
from gcs.narration import narrate

_NO_ROAD = RoadView(0, 0)


def story(journal: Journal) -> Iterator[str]:
    yield f"{journal.header.name} (seed {journal.header.seed})"
    last: Record | None = None
    for record in journal.records:
        scene, road = record.scene, record.scene.road or _NO_ROAD
        if last is not None:
            yield f"{record.index}> {record.line}"
        if scene.encounter and record.trail.battle == record.index:
            entry = journal.catalogue.encounters.get(scene.encounter)
            yield from _heading(scene, entry.name if entry else scene.encounter)
        elif scene.floor != (last.scene.floor if last else 0):
            yield from _heading(scene, road.title)
        yield from (f"    {line}" for event in record.events if (line := narrate(event)))
        if last is None or road != last.scene.road:
            yield from (f"    {line}" for line in road.news)
        last = record
    yield ""
    yield "The journal ends before the run starts." if last is None else _ending(last)


def _heading(scene: Scene, name: str) -> tuple[str, ...]:
    return "", f"Floor {scene.floor} of {scene.floors}: {name}", f"    {_standing(scene)}"


def _standing(scene: Scene) -> str:
    if scene.road is not None:
        return f"{scene.road.hp}/{scene.road.max_hp} HP, {scene.road.gold} gold"
    living = (unit for unit in scene.units if not unit.fate)
    return ", ".join(f"{unit.name} {unit.hp}/{unit.max_hp} HP" for unit in living)


def _ending(last: Record) -> str:
    scene = last.scene
    how = scene.stage.capitalize() if last.over else "Unfinished"
    when = f", turn {scene.turn}" if scene.road is None else ""
    cheats = " Cheats were used." if last.cheated else ""
    return f"{how} on floor {scene.floor} of {scene.floors}{when}: {_standing(scene)}.{cheats}"
