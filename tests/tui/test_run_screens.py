import pytest

import gcs
from gcs.bots import BOTS


async def win(player):
    while player.run.stage == "battle":
        await player.type("1", "enter")


async def test_each_reward_works_in_the_next_battle_and_the_run_is_won(game):
    async with game("short") as player:
        await player.type("e")
        await win(player)
        for text in ("1 Card", "2 Energy", "3 Discount", "Prize", "Skip", "26/30"):
            assert text in player.screen
        await player.type("2", "enter")
        assert "Floor 2" in player.screen
        assert "●●●● 4/" in player.screen
        assert "26/30" in player.screen

        await win(player)
        await player.type("3", "enter", "enter")
        assert player.screen.count("●0  was 1") == 1
        await win(player)
        if player.run.stage == "reward":
            await player.type("x", "y")
        assert player.run.stage == "victory"
        assert "You have won." in player.screen
        await player.type("q")
        assert player.app.return_code == 0


async def test_a_card_reward_is_played_in_the_next_battle(game):
    async with game("short") as player:
        await win(player)
        await player.type("1", "enter", "enter", "e")
        assert "Prize" in player.screen
        await player.play("prize")
        assert player.run.stage == "reward"


async def test_skipping_asks_and_takes_nothing(game):
    async with game("short") as player:
        await win(player)
        await player.type("d")
        assert "Deck 5" in player.screen
        await player.type("escape", "x", "n")
        assert player.run.stage == "reward"
        await player.type("x", "y")
        assert (player.run.floor, len(player.run.deck), player.battle.energy) == (2, 5, 3)


async def test_an_unavailable_reward_says_why(game):
    async with game("bare_rewards") as player:
        await win(player)
        await player.type("1", "enter")
        assert player.run.stage == "reward"
        assert "Unavailable" in player.screen
        assert player.run.rewards[0].unavailable in player.screen


async def test_the_monitor_shows_battle_won_behind_the_reward(game):
    async with game("short") as player:
        await win(player)
        await player.pilot.press("m")
        await player.pilot.pause()
        assert "Game Card Monitor" in player.screen
        assert player.screen.count("BattleWon") >= 2
        await player.pilot.press("m")
        assert "3 Discount" in player.screen


async def test_the_short_harvest_is_lost_by_doing_nothing(game, bundled):
    async with game("short_harvest", content=bundled) as player:
        assert "The Threshing Field" in player.screen
        while not player.run.is_over:
            await player.give(gcs.EndTurn())
        assert player.run.stage == "defeat"
        assert "The lantern goes out at The Threshing Field" in player.screen


async def test_the_short_harvest_is_won_by_keyboard(game, bundled):
    async with game("short_harvest", content=bundled) as player:
        await player.follow(BOTS["greedy"](1))
        assert player.run.stage == "victory"
        assert "The harvest is in" in player.screen
        assert f"{player.run.stats.damage_dealt} " in player.screen


@pytest.mark.long
async def test_the_whole_bundled_run_is_won_by_keyboard(game):
    # The hero is made strong so that the test neither rests on the balance nor takes long.
    content = gcs.loads("units: {giant: {unit: reaper, hp: 900, statuses: {brawn: 150}}}")
    async with game("long_harvest", content=content, hero="giant") as player:
        met = await player.follow(BOTS["random"](1))
        assert met == {"battle", "reward", "map", "rest", "shop", "event"}
        assert (player.run.stage, player.run.floor) == ("victory", player.run.floors)
