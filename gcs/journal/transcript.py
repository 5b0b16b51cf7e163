"""A journal as the lines of text that `gcs replay` prints."""

from __future__ import annotations

from collections.abc import Iterator

from gcs.journal.duels import duel_result, heroes
from gcs.journal.narration import narrate_record
from gcs.journal.records import Journal, OutOfBattleRecord, Record, Snapshot
from gcs.journal.redaction import RedactedJournal, has_secrets

_IN_BATTLE = OutOfBattleRecord(0, 0)


def transcript(journal: Journal) -> Iterator[str]:
    for line in _lines(journal):
        is_command = line.partition("> ")[0].isdigit()
        yield line if is_command else journal.catalogue.words(line)


def _lines(journal: Journal) -> Iterator[str]:
    header = journal.header
    fork = "" if header.forked_at is None else f", forked after command {header.forked_at}"
    yield f"{header.name} (seed {header.seed}{fork})"
    if journal.records and has_secrets(journal):
        journal = RedactedJournal(journal, None)
    last: Record | None = None
    for record in journal.records:
        snapshot, out_of_battle = record.snapshot, record.snapshot.out_of_battle or _IN_BATTLE
        if last is not None:
            yield f"{record.index}> {record.line}"
        if snapshot.encounter and record.trail.battle == record.index:
            entry = journal.catalogue.encounters.get(snapshot.encounter)
            yield from _heading(snapshot, entry.name if entry else snapshot.encounter)
        elif snapshot.floor != (last.snapshot.floor if last else 0):
            yield from _heading(snapshot, out_of_battle.title)
        yield from (
            f"    {line}" for _, line in narrate_record(journal, record, redact=False) if line
        )
        if last is None or out_of_battle != last.snapshot.out_of_battle:
            yield from (f"    {line}" for line in out_of_battle.news)
        last = record
    yield ""
    yield "The journal ends before the run starts." if last is None else _ending(last)


def _heading(snapshot: Snapshot, name: str) -> tuple[str, ...]:
    if snapshot.seats[1:]:
        return "", " v ".join(f"{hero.name} ({hero.hp} HP)" for hero in heroes(snapshot))
    return (
        "",
        f"Floor {snapshot.floor} of {snapshot.floors}: {name}",
        f"    {_hp_summary(snapshot)}",
    )


def _hp_summary(snapshot: Snapshot) -> str:
    if snapshot.out_of_battle is not None:
        hero = snapshot.out_of_battle
        return f"{hero.hp}/{hero.max_hp} HP, {hero.gold} gold"
    living = (unit for unit in snapshot.units if not unit.fate)
    return ", ".join(f"{unit.name} {unit.hp}/{unit.max_hp} HP" for unit in living)


def _ending(last: Record) -> str:
    snapshot = last.snapshot
    if snapshot.seats[1:]:
        summary = ", ".join(f"{hero.name} {hero.hp} HP" for hero in heroes(snapshot))
        result = duel_result(last) if last.over else "unfinished"
        return f"Turn {snapshot.turn}, {result}: {summary}.{' Cheats were used.' * last.cheated}"
    how = snapshot.stage.capitalize() if last.over else "Unfinished"
    when = f", turn {snapshot.turn}" if snapshot.out_of_battle is None else ""
    cheats = " Cheats were used." if last.cheated else ""
    where = f"floor {snapshot.floor} of {snapshot.floors}"
    return f"{how} on {where}{when}: {_hp_summary(snapshot)}.{cheats}"
