import pytest

from gcs.tui.settings import SPEEDS


@pytest.fixture
def stills(monkeypatch):
    """Stops the clock, and gives every screen of the animation under way."""
    monkeypatch.setitem(SPEEDS, "slow", 1000)

    async def run_through(player):
        seen = []
        while player.app.stage.delay is not None:
            seen.append(player.screen)
            player.app.stage._on_clock()
            await player.pilot.pause(0)
        return seen

    return run_through


async def test_enemies_act_one_at_a_time_while_the_model_is_ahead(game, stills):
    async with game("pair", speed="slow") as player:
        await player.type("e")
        assert player.battle.player.hp == 16
        seen = await stills(player)

        def first(*texts):
            return next(n for n, screen in enumerate(seen) if all(t in screen for t in texts))

        order = [
            first("► Rook ◄", "30/30"),
            first(" -4 ", "26/30"),
            first("► Ogre ◄", "26/30"),
            first(" -10 ", "16/30"),
        ]
        assert order == sorted(set(order))
        assert "Turn 2 · Your turn" in player.screen


async def test_keys_typed_ahead_do_the_same_at_every_speed(game):
    results = []
    for speed in ("off", "slow"):
        async with game("pair", speed=speed) as player:
            await player.type("1", "enter", "2", "enter", "e", "1", "right", "enter", "escape")
            results.append(player.screen)
            assert [enemy.hp for enemy in player.battle.enemies] == [6, 31]
            assert player.battle.player.hp == 21
    assert results[0] == results[1]


@pytest.mark.parametrize("speed", ["off", "slow"])
async def test_keys_typed_past_the_last_blow_take_no_reward(game, speed):
    async with game("short", speed=speed) as player:
        await player.type("1", "enter", "1", "enter", "2", "enter", "2", "enter")
        assert player.run.stage == "reward"
        assert "Discount" in player.screen


async def test_the_hand_is_not_marked_as_refused_once_the_battle_is_over(game, stills):
    async with game("short", speed="slow") as player:
        await player.type("1", "enter", "1", "enter")
        seen = await stills(player)
        assert "The battle is won" in seen[-1]
        assert "Deal 6 damage" in seen[-1]
        assert not any("It is not" in screen for screen in seen)


async def test_an_animation_ends_by_itself(game):
    async with game("short", speed="fast") as player:
        await player.type("1", "enter", "1", "enter")
        for _ in range(200):
            if "Discount" in player.screen:
                break
            await player.pilot.pause(0.05)
        assert "Discount" in player.screen
