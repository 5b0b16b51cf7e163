"""What format 1 stored must open for ever. The files beside this are never edited."""

import runpy
import shutil
from pathlib import Path

import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.duel.collection import Collection
from gcs.journal import Session, open_journal
from gcs.lab.scenarios import run_scenario


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("format1"), tmp_path / "format1"))


def play_on(session, *lines):
    for line in lines:
        session.send(parse_line(session.run, line))


def test_the_mods_load_and_their_scenarios_pass():
    assert "downstream" in gcs.load("mod", bare=True).campaigns
    content = gcs.load("mechanics.yaml", bare=True)
    assert len(content.scenarios) > 50
    assert [
        one for scenario in content.scenarios.values() for one in run_scenario(content, scenario)
    ] == []


def test_the_api_script_runs():
    assert runpy.run_path("api_script.py")["battle"].is_over


def test_every_record_of_a_finished_journal_is_read():
    records = list(open_journal(Path("finished.jsonl")).records)
    assert {record.snapshot.stage for record in records} == {
        *("battle", "reward", "map", "event", "shop", "rest", "victory")
    }
    assert records[-1].over


def test_a_save_resumes_inside_a_loop_with_a_choice_open_and_a_step_delayed():
    shutil.rmtree("mod")
    with Session.resume("mid_battle.jsonl") as session:
        battle = session.run.battle
        pike = battle.enemies[0]
        assert [option.name for option in battle.choice.options] == ["Oar", "Oar"]
        assert (pike.status, battle.player.armor) == ({"soaked": 1}, 1)
        play_on(session, "choose oar")
        assert (battle.player.armor, [card.id for card in battle.hand]) == (2, ["oar", "bail"])
        play_on(session, "end", "end")
        assert pike.hp == pike.max_hp - 3


def test_a_save_resumes_in_a_shop():
    with Session.resume("in_a_shop.jsonl") as session:
        size, gold = len(session.run.deck), session.run.gold
        play_on(session, "choose remove bail")
        assert (len(session.run.deck), session.run.gold) == (size - 1, gold - 50)


def test_a_duel_resumes_with_its_board():
    with Session.resume("duel.jsonl") as session:
        first, second = session.run.battle.seats
        assert [(unit.attack, unit.hp) for unit in (*first.minions, *second.minions)] == [
            (3, 5),
            (2, 2),
        ]
        play_on(session, "attack enemy1 ally1")
        assert (first.minions[0].hp, first.trap_count) == (5, 0)


def test_the_collection_opens():
    assert Collection(Path("collection.json")).counts() == {"oar": 2, "otter": 2}
