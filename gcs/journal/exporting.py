"""Writes the game up to a record as a scenario that `gcs test` passes."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from typing import Final

from gcs.api.internals import parse_line, state_of
from gcs.compiler import build
from gcs.content import bundled
from gcs.content.diagnostics import ContentError, Report
from gcs.content.library import GAME, Sources, merge_layers, read_layer
from gcs.content.vocabulary import Vocabulary
from gcs.journal.history import lineage
from gcs.journal.lines import JournalError
from gcs.journal.reading import JournalFile
from gcs.journal.records import Header, Journal, Snapshot
from gcs.journal.restoring import new_run
from gcs.journal.session import Session, playable
from gcs.journal.snapshots import snapshot_of
from gcs.model.cheats import Cheat
from gcs.model.commands import Refused
from gcs.model.content import Content, UnknownId
from gcs.run.plan import plan_of

_ADVICE: Final = """\
# Run this with: gcs test {flag}FILE
"""
_COPIES: Final = """\
# It ends with the definitions that it was played with. To test a mod as that changes, delete
# those and put this file in the mod's folder.
"""


def scenario_text(
    journal: Journal, index: int, name: str = "", vocabulary: Vocabulary | None = None
) -> str:
    """A content file: the commands that led to a record, and what stood after them.

    It carries each definition that is not the bundled one. Raises `JournalError` after a cheat.
    """
    assert isinstance(journal, Session | JournalFile)
    header, snapshot = journal.header, journal.records[index].snapshot
    played = list(lineage(journal.records, index))[-2::-1]
    if cheat := next((one for one in played if isinstance(one.command, Cheat)), None):
        raise JournalError(
            f"a scenario cannot cheat, as command {cheat.index} did ({cheat.line}): "
            "save from before it"
        )
    lines = [record.line for record in played]
    content = playable(journal, vocabulary)
    sources, vocabulary = journal.sources, content.library.vocabulary

    scenario = {
        **_subject(content, header, sources),
        "seed": header.seed,
        "shuffle": header.shuffle,
        **({"modifiers": list(header.modifiers)} if header.modifiers else {}),
        **({"level": header.level} if header.level else {}),
        "script": [*lines, {"expect": _expected(snapshot)}],
    }

    usual = read_layer(bundled.folders(), Report())
    changed = _without(sources, usual)
    layered = merge_layers([usual, {**changed, "scenarios": sources["scenarios"]}], Report())
    if _replays_alike(layered, vocabulary, header, lines, snapshot):
        flag, copies = "", changed
    elif _replays_alike(sources, vocabulary, header, lines, snapshot):
        flag, copies = "--bare ", _without(sources, {})
    else:
        raise JournalError("these commands no longer play out as the journal has them")
    name = name or f"{header.name}, floor {snapshot.floor}, turn {snapshot.turn}"
    from gcs.content.writing import yaml_text  # PyYAML is slow to import

    sections = {key: one[GAME] if key == GAME else one for key, one in copies.items()}
    text = yaml_text({"scenarios": {name: scenario}, **sections})
    return _ADVICE.format(flag=flag) + (_COPIES if copies else "") + text


def _subject(content: Content, header: Header, sources: Sources) -> dict[str, object]:
    """What is played, and by whom: an id, or the definition if a scenario has it inline."""
    kinds: dict[str, Container[str]] = {
        "campaign": content.campaigns,
        "encounter": content.encounters,
    }
    subject = {next((kind for kind in kinds if header.id in kinds[kind]), "event"): header.id}
    with suppress(UnknownId):
        if plan_of(content, header.id, None).hero.key == header.hero:
            header = replace(header, hero="")
    if header.hero:
        subject["hero"] = header.hero
    inline = {
        f"scenarios.{id}.{field}": node
        for id, scenario in sources["scenarios"].items()
        if isinstance(scenario, dict)
        for field, node in scenario.items()
    }
    return {field: inline.get(key, key) for field, key in subject.items()}


def _expected(snapshot: Snapshot) -> dict[str, object]:
    seat, out_of_battle = snapshot.seats[0], snapshot.out_of_battle
    expected: dict[str, object] = {"stage": snapshot.stage}
    if out_of_battle is not None:
        return expected | {
            "floor": snapshot.floor,
            "player.hp": out_of_battle.hp,
            "gold": out_of_battle.gold,
        }
    expected |= {"phase": snapshot.phase.value, "turn": snapshot.turn}
    expected |= {"energy": seat.energy, "hand": [card.id for card in seat.zones["hand"]]}
    expected |= seat.resources
    for unit in snapshot.units:
        expected[f"{unit.word}.hp"] = unit.hp
        if not unit.fate:
            expected[f"{unit.word}.armor"] = unit.armor
            expected |= {f"{unit.word}.status.{id}": one for id, one in unit.statuses.items()}
    return expected


def _without(sources: Sources, usual: Sources) -> Sources:
    """The definitions, scenarios aside, that differ from the usual ones."""
    sections = {
        section: {
            id: node
            for id, node in entries.items()
            if id not in usual.get(section, {}) or repr(usual[section][id]) != repr(node)
        }
        for section, entries in sources.items()
    }
    return {name: entries for name, entries in sections.items() if entries and name != "scenarios"}


def _replays_alike(
    sources: Sources, vocabulary: Vocabulary, header: Header, lines: list[str], snapshot: Snapshot
) -> bool:
    with suppress(ContentError, JournalError, Refused, UnknownId):
        run = new_run(build(sources, vocabulary), header)
        run.start()
        for line in lines:
            run.apply(parse_line(run, line))
        again = snapshot_of(run)
        # An earlier release's snapshot also has the units that are archived now.
        archived = state_of(run.battle).archived
        units = tuple(unit for unit in snapshot.units if unit.uid not in archived)
        return _expected(again) == _expected(replace(snapshot, units=units))
    return False
