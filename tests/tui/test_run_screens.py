import gcs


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
        assert "The harvest is in" in player.screen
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


async def test_the_bundled_first_fight_is_lost_by_doing_nothing(game):
    async with game("threshing_field", content=gcs.load()) as player:
        assert "The Threshing Field" in player.screen
        await player.type(*"ey" * 60)
        assert player.run.stage == "defeat"
        assert "The lantern goes out at The Threshing Field" in player.screen
