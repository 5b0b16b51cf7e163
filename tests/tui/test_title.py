import subprocess
import sys

import pytest

from gcs.journal import Session, latest


async def test_enter_starts_the_chosen_hero_with_the_typed_seed(game):
    async with game(None) as player:
        await player.wait_for("Mows.")
        await player.type("right", "4", "2", "9", "backspace")
        assert "Carts." in player.screen
        await player.type("enter")
        assert (player.run.id, player.run.hero, player.run.seed) == ("road", "carter", 42)


async def test_a_seed_and_a_single_encounter_by_mouse(game):
    async with game(None) as player:
        for text in ("Seed", " 7 ", " 3 ", "done", "Single encounter", "Two in the Stubble"):
            await player.click(text)
        assert (player.run.id, player.run.seed) == ("pair", 73)


async def test_a_run_that_was_left_is_continued_where_it_stood(game):
    async with game(None) as player:
        assert "floor" not in player.screen
        await player.type("enter", "e")
        left = player.screen
    async with game(None) as player:
        await player.wait_for("Mower, floor 1")
        await player.click("Continue")
        assert player.screen == left


@pytest.mark.parametrize("has_loaded", [True, False])
async def test_enter_continues_an_unfinished_run_and_n_starts_another(
    game, monkeypatch, has_loaded
):
    async with game(None) as player:
        await player.type("enter", "e")
        first = player.session.path
    monkeypatch.setattr("gcs.tui.screens.title._HEAD_START", 0.01 if has_loaded else 600)
    async with game(None) as player:
        if has_loaded:
            await player.wait_for("enter continue")
        assert ("floor 1" in player.screen) == has_loaded
        await player.type("enter")
        assert (player.session.path, player.battle.turn_number) == (first, 2)
    for keys in (["n"], ["down", "enter"]):
        async with game(None) as player:
            await player.type(*keys)
            assert (player.session.path != first, player.battle.turn_number) == (True, 1)


async def test_the_history_marks_forks_and_cheated_runs(game):
    async with game(None, first="doom") as player:
        await player.type("n", "e", "y")
        lost = player.session
    with Session.fork(lost, 0) as fork:
        fork.cheat("hp player 99")
    Session.fork(lost, 0).close()
    async with game(None) as player:
        await player.wait_for("floor 1, fork")
        await player.type("y")
        await player.wait_for("Defeat ")
        rows = [row for row in player.screen.splitlines() if "floor  1" in row]
    marks = sorted(("Defeat" in row, "fork" in row, "cheated" in row) for row in rows)
    assert marks == [(False, True, False), (False, True, True), (True, False, False)]


async def test_the_player_is_told_when_the_journal_moves(game):
    async with game(None) as player:
        await player.type("n")
        player.session.path.write_text("another game")
        await player.type("e")
        await player.wait_for("This game is now saved as")


async def test_the_history_opens_a_finished_runs_summary(game):
    async with game(None, first="doom") as player:
        await player.type("y")
        await player.wait_for("No runs yet")
        await player.type("escape", "n", "e", "y")
        await player.type("b", "y")
        await player.wait_for("Defeat ")
        await player.type("enter")
        assert "Killed by Ogre's Club, for 10." in player.screen


async def test_a_damaged_journal_is_explained_and_the_title_stays(game):
    async with game(None) as player:
        await player.type("enter", "e", "e")
    path = latest()
    path.write_bytes(path.read_bytes().replace(b'"index":0', b'"index":9'))
    async with game(None) as player:
        await player.type("r")
        assert "damaged" in player.screen
        await player.type("escape", "n")
        assert player.run.floor == 1


@pytest.mark.parametrize("name", [None, "pair"])
async def test_the_library_and_the_glossary_open_anywhere(game, name):
    async with game(name) as player:
        await player.type("c")
        assert "Deal 6" in player.screen
        await player.type("u")
        assert "Cut+" in player.screen
        await player.type("escape", "g")
        await player.click("Debuffs")
        assert "Exposed" in player.screen
        await player.click("Relics")
        assert "Horseshoe" in player.screen


async def test_the_titles_menu_opens_the_reference_pages_by_mouse(game):
    async with game(None) as player:
        await player.click("Glossary")
        assert "Keywords" in player.screen
        await player.type("escape", "o", "c")
        assert "cheapest first" in player.screen


def test_the_title_screen_needs_none_of_the_engine():
    code = "import sys, gcs.tui.launch; print([m for m in sys.modules if 'gcs.engine' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
