import pytest


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_a_battle_is_won_and_rewarded_by_mouse_alone(game, size):
    async with game("short", size) as player:
        await player.click("1 Cut")
        await player.click("\\(o>")
        assert player.battle.enemies[0].hp == 6
        await player.click("end turn")
        assert player.battle.turn_number == 2
        await player.drag("2 Cut", onto="\\(o>")
        assert player.run.stage == "reward"
        await player.click("1 Card")
        await player.click("1 Prize")
        assert player.run.floor == 2
        assert "prize" in [card.id for card in player.run.deck]


async def test_a_drag_plays_on_the_unit_under_it_and_nowhere_else(game):
    async with game("pair") as player:
        await player.drag("1 Cut", onto="Exhaust 0")
        assert player.battle.energy == 3
        await player.drag("1 Cut", onto="Club")
        assert [enemy.hp for enemy in player.battle.enemies] == [12, 31]


async def test_hover_raises_a_card_and_the_other_button_inspects(game):
    async with game("pair") as player:
        resting = player.where("3 Brace")
        await player.pilot.hover(offset=resting)
        assert player.where("3 Brace")[1] < resting[1]
        await player.click("Exposed 2", button=3)
        assert "Exposed 2 (debuff)" in player.screen
        await player.click("close")
        assert "Inspector" not in player.screen
