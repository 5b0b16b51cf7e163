"""What release 0.2.0 stored must open for ever. The files in its folder are never edited."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.game_files import GameFiles
from gcs.journal import Session, open_journal
from gcs.lab.scenarios import run_scenario
from gcs.profile.results import hero_record
from gcs.profile.storage import ProfileFile
from gcs.protocol.methods import Methods
from gcs.protocol.server import answer
from gcs.tui.settings import Settings

FROZEN_TEXTS = ("type", "id", "line", "stage", "phase", "code")
"""Any other text in a reply is prose, which may change."""


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    folder = Path(__file__).with_name("release_0_2")
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / folder.name))
    monkeypatch.setenv("GCS_HOME", str(Path("home").absolute()))


def play_on(send, game, *lines):
    for line in lines:
        send(parse_line(game, line))


def test_the_mod_loads_and_its_scenarios_pass():
    content = gcs.load("mod", bare=True)
    assert (len(content.scenarios), [*content.diagnostics]) == (2, [])
    assert [run_scenario(content, one) for one in content.scenarios.values()] == [[], []]


def test_the_api_script_runs():
    assert runpy.run_path("api_script.py")["run"].stage == "map"


def test_every_record_of_a_finished_journal_is_read():
    records = list(open_journal(Path("finished.jsonl")).records)
    stages = {record.snapshot.stage for record in records}
    assert stages == {"battle", "reward", "map", "event", "rest", "victory"}


def test_a_journal_resumes_inside_a_keywords_choice():
    shutil.rmtree("mod")
    with Session.resume("mid_battle.jsonl") as session:
        battle = session.run.battle
        assert (session.run.level, battle.resources["coal"]) == (1, 2)
        play_on(session.send, session.run, "choose pole", "play ram enemy1", "end")
        assert (battle.enemies[0].hp, [card.id for card in battle.zones["hold"]]) == (11, ["keg"])


def test_a_duel_resumes_with_its_lanes():
    with Session.resume("duel.jsonl") as session:
        assert [unit.place for unit in session.run.battle.seats[0].minions] == [3]


def test_a_save_restores_on_the_map_and_meets_its_boss():
    shutil.rmtree("mod")
    run = gcs.Run.restore(Path("save.json").read_bytes())
    assert [(card.id, card.cost) for card in run.deck if "+" in card.id] == [("pole+", 0)]
    play_on(run.apply, run, "choose rest", "choose oil", "choose boss")
    assert (run.battle.name, run.max_hp, run.resources["renown"]) == ("Top Lock", 45, 2)


def test_the_profile_and_the_settings_open():
    files = GameFiles("lockside")
    profile = ProfileFile(files).read()
    record = hero_record(profile.results, "upstream", "bargee")
    assert (record.wins, record.best_score, record.open_level) == (1, 372, 1)
    assert profile.met["events"] == {"promise", "reckoning"}
    settings = Settings.load(files.settings)
    assert (settings.theme, settings.speed) == ("day", "fast")


def assert_still_holds(then, now, key=""):
    """A later reply may have more fields and more events."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_still_holds(value, now[name], name)
    elif key == "events":
        later = iter(event["type"] for event in now)
        assert all(event["type"] in later for event in then)
    elif isinstance(then, list) and key != "spans":
        for old, new in zip(then, now, strict=True):
            assert_still_holds(old, new, key)
    elif isinstance(then, str | list) and key not in FROZEN_TEXTS:
        assert type(now) is type(then), key
    else:
        assert now == then, key


def test_the_protocols_transcript_is_answered_as_it_was():
    methods, lines = Methods(gcs.load("mod", bare=True)), Path("transcript.jsonl").read_bytes()
    exchanges = [*zip(lines.splitlines()[::2], lines.splitlines()[1::2], strict=True)]
    assert len(exchanges) > 10
    for request, reply in exchanges:
        assert_still_holds(json.loads(reply), json.loads("".join(answer(methods, request))))
