"""What an author can do from the Monitor, in the game and from the command line."""

import sys

import pytest

import gcs
from gcs.cli import main
from gcs.controller import Controller
from gcs.journal import open_journal
from gcs.lab.scenarios import run_scenario
from gcs.tui import launch
from gcs.tui.app import GameApp
from gcs.tui.settings import Settings
from gcs_monitor import MonitorApp

FIGHT = ("bridge", "play cut enemy1", "end", "play cut enemy1")


def game(session, dev=False):
    return GameApp(Controller(session), Settings(speed="off", tips="off"), dev=dev)


async def test_a_fork_plays_on_from_the_point_shown(played, watching):
    session = played(*FIGHT)
    async with watching(game(session)) as author:
        await author.press("m", "left", "left", "f", "enter")
        await author.settle()
        author.row("34/40")
        assert author.app.screen is author.app.stage
        assert [record.line for record in author.app.playing.session.records] == ["start", FIGHT[1]]
        assert len(session.records) == 4


async def test_a_cheat_is_a_command_that_marks_the_run(played, watching):
    session = played(*FIGHT)
    async with watching(game(session, dev=True)) as author:
        await author.press("m", "home", "c")
        await author.answer("hp enemy1 lots")
        author.row("'lots' is not a whole number")
        await author.answer("hp enemy1 5")
        author.row("▸cheat hp enemy1 5")
        author.row("cheated")
        await author.press("3")
        author.row("Ogre chose Howl")
        await author.press("c")
        await author.answer("win")
        author.row("BattleWon")
        await author.press("m")
        author.row("Discount")


async def test_there_are_no_cheats_outside_dev(played, watching):
    async with watching(game(played(*FIGHT))) as author:
        await author.press("m", "c")
        author.row("1 Phase")
        assert "cheat" not in author.screen.lower()


async def test_a_saved_scenario_passes_and_replaces_nothing(played, watching, tmp_path):
    taken, path = tmp_path / "taken.yaml", tmp_path / "fight.yaml"
    taken.write_text("mine")
    async with watching(played(*FIGHT)) as author:
        await author.press("left", "s")
        await author.answer(str(taken))
        author.row("another name")
        await author.answer(str(tmp_path / "nowhere" / "fight.yaml"))
        author.row("Cannot write")
        await author.answer(str(path))
        assert author.told[0].startswith("Saved")
    assert taken.read_text() == "mine"
    text = path.read_text(encoding="utf-8")
    assert text.count("play cut enemy1") == 1
    content = gcs.load(path, bare="--bare" in text)
    (scenario,) = (one for one in content.scenarios.values() if one.name.startswith("Bridge"))
    assert not run_scenario(content, scenario)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [(None, "no journal yet"), ("missing", "missing"), ("notes", "is not a gcs journal")],
)
def test_the_command_says_what_is_wrong_with_a_journal(name, complaint, tmp_path, capsys):
    (tmp_path / "notes").write_text("milk\n")
    with pytest.raises(SystemExit) as exit:
        main(["monitor", *([str(tmp_path / name)] if name else [])])
    assert exit.value.code == 1
    assert complaint in capsys.readouterr().err


def test_the_command_opens_the_game_on_a_fork(played, tmp_path, monkeypatch):
    path, games = tmp_path / "fight.jsonl", []
    played(*FIGHT, path=path).close()

    async def fork(pilot):
        await pilot.press("left", "f", "enter")

    run = MonitorApp.run
    monkeypatch.setattr(MonitorApp, "run", lambda app: run(app, headless=True, auto_pilot=fork))
    monkeypatch.setattr(launch, "launch", lambda game, dev: games.append(game.session))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    with pytest.raises(SystemExit) as exit:
        main(["monitor", str(path)])
    assert exit.value.code == 0
    assert open_journal(games[0].path).records[-1].line == "end"
    assert len(open_journal(path).records) == 4
