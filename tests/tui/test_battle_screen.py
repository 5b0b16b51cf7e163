import re

import pytest

from gcs.tui import canvas_widget

SIZES = [(80, 24), (140, 40)]


@pytest.mark.parametrize("size", SIZES)
async def test_the_turn_can_be_planned_from_the_screen(game, size):
    async with game("pair", size) as player:
        for text in ("Two in the Stubble", "Peck  4", "Club  10", "lose 14 HP → 16", "Exposed 2"):
            assert text in player.screen
        await player.type("3")
        assert "After Brace: lose 9 HP → 21" in player.screen


async def test_a_picked_card_shows_its_result_on_the_target(game):
    async with game("pair") as player:
        await player.type("1")
        assert "12/12→6" in player.screen
        await player.type("right")
        assert "40/40→31" in player.screen
        assert "9↑" in player.screen
        assert player.battle.enemies[1].hp == 40
        await player.type("enter")
        assert [enemy.hp for enemy in player.battle.enemies] == [12, 31]


async def test_a_card_that_cannot_be_played_says_why(game):
    async with game("pair") as player:
        reason = player.battle.can_play_card(player.battle.hand[3], player.battle.enemies[0]).reason
        await player.type("4", "enter")
        assert reason in player.screen
        assert "Heave: Heave" not in player.screen
        assert player.battle.energy == 3


async def test_a_death_that_a_revive_answers_is_named_and_asks_first(game):
    async with game("last_chance") as player:
        assert "LETHAL  you die, and Hero revives you → 20" in player.screen
        await player.type("e")
        assert "which uses up" in player.screen
        assert player.battle.turn_number == 1


async def test_ending_a_lethal_turn_asks_first(game):
    async with game("doom") as player:
        assert "LETHAL  3 HP short" in player.screen
        await player.type("e", "e", "enter")
        assert "2 playable cards" in player.screen
        await player.type("n")
        assert player.battle.turn_number == 1
        await player.type("e", "y")
        assert player.run.stage == "defeat"
        assert "Killed by Ogre's Club, for 10." in player.screen


async def test_undo_stops_at_a_draw(game):
    async with game("pair") as player:
        await player.play("cut")
        assert "6/12" in player.screen
        await player.type("u")
        assert "12/12" in player.screen
        await player.play("peek")
        await player.type("u")
        assert "Nothing to undo" in player.screen
        assert len(player.battle.exhaust_pile) == 1


async def test_a_choice_takes_the_cards_that_were_ticked(game):
    async with game("sifting") as player:
        await player.play("sift")
        await player.type("1", "enter")
        assert player.battle.choice is not None
        await player.type("3")
        assert "2 chosen of 2" in player.screen
        await player.type("enter")
        assert [card.id for card in player.battle.hand] == ["brace"]


async def test_piles_and_the_inspector_explain_things(game):
    async with game("pair") as player:
        await player.type("p")
        assert re.findall("Brace|Cut|Sift", player.screen)[:2] == ["Brace", "Cut"]
        await player.type("escape", "right", "right", "i")
        assert player.battle.enemies[1].statuses[0].text[:30] in player.screen
        assert "10 base" in player.screen
        await player.type("escape", "5", "i")
        assert re.search(r"Exhaust  \w", player.screen)
        await player.type("escape", "?")
        assert "How to play" in player.screen


async def test_the_most_crowded_battle_fits_the_smallest_terminal(game):
    async with game("crowd") as player:
        screen = player.screen
        assert screen.count("Nip  1×2") == screen.count("30/30") == 6
        for stacks, name in enumerate(["Am", "Br", "Ci", "De", "Em", "Fr", "Gl", "Hu"], 1):
            assert len(re.findall(rf"{name}[a-z]* ?{stacks}", screen)) == 7
        for place, card in enumerate(player.battle.hand, 1):
            assert f"{place % 10} {card.name}" in screen


async def test_a_small_terminal_gets_a_message_and_takes_no_command(game):
    async with game("pair", (79, 24)) as player:
        assert "79×24" in player.screen
        await player.type("e")
        assert player.battle.turn_number == 1
        await player.resize(140, 40)
        assert "Forecast" in player.screen


async def test_authors_text_is_shown_as_written(game):
    async with game("odd_names") as player:
        for text in ("1 [/bold]", "[red]麦の穂[/]", "[b]Field[/i]", "[/]鴉"):
            assert text in player.screen
        for keys in (["1", "i"], ["escape", "enter", "l"], ["escape", "p", "tab"]):
            await player.type(*keys)
            assert "[/bold]" in player.screen


async def test_picking_a_card_repaints_only_the_rows_that_changed(game, monkeypatch):
    async with game("pair", (140, 40)) as player:
        painted = []
        paint = canvas_widget.strip_of
        surface = player.app.stage.surface

        def noted(row, look):
            painted.append([one is row for one in surface.canvas.rows].index(True))
            return paint(row, look)

        monkeypatch.setattr(canvas_widget, "strip_of", noted)
        before = player.screen.splitlines()
        await player.play("brace")
        assert player.screen.splitlines()[:18] == before[:18]
        assert painted
        assert min(painted) >= 18


async def test_the_light_theme_and_no_color(game, monkeypatch):
    def papers(player):
        return [segment.style.bgcolor.triplet for strip in player.strips for segment in strip]

    async with game("pair") as player:
        text = player.screen
        assert sum(papers(player)[-1]) < 200
        await player.type("t")
        assert sum(papers(player)[-1]) > 550
    monkeypatch.setenv("NO_COLOR", "1")
    async with game("pair") as player:
        assert player.screen == text
        pieces = [segment for strip in player.strips for segment in strip]
        assert not any(piece.style.color or piece.style.bgcolor for piece in pieces)
        assert any(piece.style.reverse for piece in pieces if "Battle" in piece.text)
