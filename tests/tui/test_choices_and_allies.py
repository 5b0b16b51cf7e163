import pytest

import gcs


async def test_a_modal_card_shows_its_options_and_takes_one(game):
    async with game("escort") as player:
        await player.play("fork")
        for text in ("1 Hedge", "Gain 7 armor", "2 Ditch", "0 chosen of 1"):
            assert text in player.screen
        await player.type("1", "2", "enter")
        assert (player.battle.energy, player.battle.player.armor) == (5, 0)


async def test_an_optional_choice_takes_nothing_or_some(game):
    async with game("escort") as player:
        await player.play("cull")
        assert "0 chosen of 0 to 2" in player.screen
        await player.type("down", "enter")
        assert player.battle.choice is None
        assert not player.battle.exhaust_pile
        await player.type("u")
        await player.click("4 Brace")
        await player.click("confirm")
        assert [card.id for card in player.battle.exhaust_pile] == ["brace"]


async def test_an_ally_is_shown_with_what_it_does_and_can_be_aimed_at(game):
    async with game("escort") as player:
        assert "Collie (ally)" in player.screen
        assert "Snaps." in player.screen
        await player.drag("3 Salve", onto="Collie")
        assert player.battle.allies[0].armor == 4
        await player.type("e")
        assert "38/40" in player.screen


async def test_an_encounters_own_goal_is_in_view(game):
    for size in ((80, 24), (140, 40)):
        async with game("escort", size) as player:
            assert "Here: " in player.screen
            await player.click("Here: ")
            assert "Inspector" in player.screen
            assert "win" in player.screen.lower()


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_a_card_can_be_aimed_at_a_ritual(game, by):
    content = gcs.loads(
        """
        cards:
          vigil: {cost: 0, type: ritual, charges: 2}
          undo: {cost: 0, target: minion_or_ritual, do: [destroy: target, discard: target_card]}
        encounters:
          chapel: {player: {hp: 9, deck: [vigil, undo]}, enemies: [hp: 5]}
        """,
        bare=True,
    )
    async with game("chapel", content=content) as player:
        await player.play("vigil")
        targets = player.battle.targets(player.battle.hand[0])
        assert set(targets) == {*player.battle.enemies, *player.battle.in_play}
        if by == "keys":
            await player.type("1", "right")
            assert "► Vigil ×2 ◄" in player.screen
            await player.type("i", "escape", "enter")
        else:
            await player.drag("1 Undo", onto="Vigil ×2")
        assert not player.battle.in_play
        assert player.battle.enemies[0].hp == 5
