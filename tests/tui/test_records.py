"""Levels, the daily run, records and the compendium, from the title to the end of a run."""

from datetime import date
from pathlib import Path

import pytest

import gcs
from gcs.game_files import GameFiles
from gcs.profile.daily import daily_run

GAME = gcs.load(Path(__file__).parents[1] / "profile" / "game.yaml", bare=True)


@pytest.fixture
def title(game):
    return lambda: game(None, content=GAME, first="ladder")


async def win(player):
    await player.play("jab")
    await player.give(gcs.TakeReward("skip"))
    await player.give(player.run.legal_actions()[0])
    await player.play("jab")


async def test_a_level_opens_when_the_last_is_won_and_the_ending_offers_it(title):
    async with title() as player:
        await player.wait_for("Ann")
        await player.type("l")
        assert "Win level 0 with this hero to open level 1." in player.screen
        await player.type("n")
        await win(player)
        assert "Level 1 is open." in player.screen
        await player.type("n")
        assert (player.run.stage, player.run.modifiers) == ("battle", ("rain",))
        await win(player)
        await player.type("b", "l", "l")
        assert "2 Hail" in player.screen
        await player.type("n")
        assert player.run.modifiers == ("rain", "hail")


async def test_the_records_and_the_compendium_show_a_finished_run(title):
    async with title() as player:
        await player.wait_for("Ann")
        await player.type("n")
        await win(player)
        await player.type("b", "p")
        assert "Runs won: 1 of 1" in player.screen
        await player.type("p", "k")
        assert "Cards 2/3" in player.screen
        assert "Not met" in player.screen
        assert "Unseen" not in player.screen


async def test_the_daily_run_has_the_days_seed_and_hero(title, monkeypatch):
    monkeypatch.setattr("gcs.tui.launcher.today", lambda: date(2027, 1, 2))
    async with title() as player:
        await player.wait_for("Ann")
        await player.click("Daily run")
        assert (player.run.seed, player.run.hero) == daily_run(GAME, "ladder", date(2027, 1, 2))


async def test_a_damaged_profile_is_reported_and_the_game_still_starts(title):
    path = GameFiles.of(GAME.game).profile
    path.parent.mkdir(parents=True)
    path.write_text("{")
    async with title() as player:
        await player.wait_for("Your records cannot be read")
        await player.type("n")
        assert player.run.stage == "battle"
