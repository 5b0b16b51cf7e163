"""Saving, undo, export and the Monitor, in games that use an author's own mechanics."""

import random
from pathlib import Path

import pytest

import gcs
from gcs.journal import Session, Undo, live_traits, open_journal
from gcs.journal.exporting import scenario_text
from gcs.lab.scenarios import run_scenario
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.tabs import TABS

ROOT = Path(__file__).parents[2]
GAMES = {
    "journey": ROOT / "tests" / "own_mechanics.yaml",
    "tideline": ROOT / "examples" / "tideline" / "game.yaml",
    "belfry": ROOT / "examples" / "belfry" / "game.yaml",
}


def new_run(id, **options):
    return gcs.Run(gcs.load(GAMES[id], bare=True), id, seed=3, **options)


def played(session, most):
    chance = random.Random(1)
    while not session.run.is_over and len(session.records) < most:
        session.send(chance.choice(session.run.legal_actions()))
        yield


@pytest.mark.parametrize(("id", "level"), [("journey", 1), ("tideline", 0), ("belfry", 2)])
def test_a_run_resumes_as_it_was_and_an_undo_restores_it(id, level, tmp_path):
    session = Session.journalled(new_run(id, level=level), tmp_path / "run.jsonl")
    seen, undone = session.run.observe(), 0
    for _ in played(session, 90):
        if session.can_undo and len(session.records) % 4 == 0:
            session.send(Undo())
            assert session.run.observe() == seen
            undone += 1
        seen = session.run.observe()
        if len(session.records) % 5 == 0:
            copy = tmp_path / f"{len(session.records)}.jsonl"
            copy.write_bytes((tmp_path / "run.jsonl").read_bytes())
            resumed = Session.resume(copy)
            assert resumed.run.observe() == seen
            resumed.close()
    session.close()
    assert undone
    assert open_journal(tmp_path / "run.jsonl").header.level == level


def test_an_exported_scenario_keeps_the_level_and_passes():
    session = Session(new_run("journey", level=1))
    list(played(session, 12))
    content = gcs.loads(scenario_text(session, len(session.records) - 1), bare=True)
    (scenario,) = content.scenarios.values()
    assert scenario.definition.level == 1
    assert list(run_scenario(content, scenario)) == []


def test_the_traits_in_force_include_zones_items_keywords_and_modifiers():
    session = Session(new_run("journey", level=1))
    session.send(gcs.Play(session.run.battle.hand[1].uid))
    live = live_traits(session.catalogue, session.records[-1].snapshot)
    assert {(one.source, one.owner) for one in live} == {
        ("card", "Cinder"),
        ("item", "Last Drop"),
        ("keyword", "Plated"),
        ("modifier", "Thick Hides"),
    }


@pytest.mark.parametrize("id", GAMES)
def test_every_page_of_the_monitor_can_be_read(id):
    session = Session(new_run(id))
    list(played(session, 60))
    said = set()
    for index in range(len(session.records)):
        selected = SelectedRecord(session, index)
        for tab in TABS.values():
            for view in tab(selected, "").views or [""]:
                for row in tab(selected, view).rows:
                    said.add(row.shown().text.plain)
                    list(row.details())
    word = {"journey": "use the item", "tideline": "Shells", "belfry": "keyword Toll"}[id]
    assert any(word in text for text in said)
