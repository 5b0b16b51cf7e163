"""A journal told as lines of text."""

from __future__ import annotations

from collections.abc import Iterator

from gcs.events import Event, PhaseChanged, TurnStarted
from gcs.journal.duels import duel_result, heroes
from gcs.journal.records import Journal, Record, RoadView, Scene
from gcs.journal.secrecy import Guarded, has_secrets
from gcs.narration import narrate

_NO_ROAD = RoadView(0, 0)


def story(journal: Journal) -> Iterator[str]:
    yield f"{journal.header.name} (seed {journal.header.seed})"
    if journal.records and has_secrets(journal):
        journal = Guarded(journal, None)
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
        yield from (f"    {line}" for event in record.events if (line := _told(record, event)))
        if last is None or road != last.scene.road:
            yield from (f"    {line}" for line in road.news)
        last = record
    yield ""
    yield "The journal ends before the run starts." if last is None else _ending(last)


def _told(record: Record, event: Event) -> str | None:
    if record.scene.seats[1:]:
        if isinstance(event, TurnStarted):
            return f"Turn {event.turn}: {heroes(record.scene)[event.side].name}."
        if isinstance(event, PhaseChanged):
            return None  # "Won" and "lost" take the first seat's part. The ending names the winner.
    return narrate(event)


def _heading(scene: Scene, name: str) -> tuple[str, ...]:
    if scene.seats[1:]:
        return "", " v ".join(f"{hero.name} ({hero.hp} HP)" for hero in heroes(scene))
    return "", f"Floor {scene.floor} of {scene.floors}: {name}", f"    {_standing(scene)}"


def _standing(scene: Scene) -> str:
    if scene.road is not None:
        return f"{scene.road.hp}/{scene.road.max_hp} HP, {scene.road.gold} gold"
    living = (unit for unit in scene.units if not unit.fate)
    return ", ".join(f"{unit.name} {unit.hp}/{unit.max_hp} HP" for unit in living)


def _ending(last: Record) -> str:
    scene = last.scene
    if scene.seats[1:]:
        standing = ", ".join(f"{hero.name} {hero.hp} HP" for hero in heroes(scene))
        result = duel_result(last) if last.over else "unfinished"
        return f"Turn {scene.turn}, {result}: {standing}.{' Cheats were used.' * last.cheated}"
    how = scene.stage.capitalize() if last.over else "Unfinished"
    when = f", turn {scene.turn}" if scene.road is None else ""
    cheats = " Cheats were used." if last.cheated else ""
    return f"{how} on floor {scene.floor} of {scene.floors}{when}: {_standing(scene)}.{cheats}"
