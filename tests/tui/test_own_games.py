"""A game that is not the bundled one: its look, its menus and its own files."""

import re
from pathlib import Path

import pytest

import gcs
from gcs.authoring.scaffold import write_game
from gcs.game_files import GameFiles
from gcs.loading import vocabulary

OF_THE_HARVEST = re.compile(r"harvest(?!-)|lantern|scarecrow|stubble|reaper", re.IGNORECASE)
FIGHT = """
cards: {cut: {cost: 1, target: enemy, do: [attack: 6]}}
encounters:
  ford:
    player: {name: Wren, hp: 20, deck: {cut: 5}}
    enemies: [{name: Eel, hp: 9, moves: {nip: [attack: 7]}}]
"""


def opened(game, text):
    content = gcs.loads(FIGHT + text, bare=True)
    return game(None, content=content, first="ford", game=content.game)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_the_starter_game_is_won_in_its_own_words(game, tmp_path, size):
    write_game(tmp_path / "saltline", vocabulary(()))
    content = gcs.load(tmp_path / "saltline", bare=True)
    async with game("crossing", size, content=content, seed=2, game=content.game) as player:
        assert "guard" in player.screen
        assert not re.search("armor|energy|gold", player.screen, re.IGNORECASE)
        await player.follow(gcs.GreedyBot(1))
        assert "You reach dry land" in player.screen
        assert not OF_THE_HARVEST.search(player.screen)


async def test_the_menu_has_the_entries_that_the_game_lists_and_has_a_use_for(game):
    section = "game: {id: a, tagline: '[b]Mind the eel', menu: [new_run: Wade in, duel, quit]}"
    async with opened(game, section) as player:
        await player.wait_for("Wade in")
        assert "[b]Mind the eel" in player.screen
        assert not re.search("Duel|Glossary|Continue", player.screen)
        await player.click("Wade in")
        assert player.run.id == "ford"


async def test_bare_content_has_a_plain_title_and_a_glossary_of_its_own_words(game):
    async with opened(game, "") as player:
        await player.wait_for("Wren")
        assert "Duel" not in player.screen
        assert not OF_THE_HARVEST.search(player.screen)
        await player.type("g")
        await player.wait_for("Intent")
        assert not re.search("Exhaust|Retain|Graveyard|Minion", player.screen)


async def test_the_palette_and_a_picture_reach_the_screen(game):
    section = """
game: {id: a, palette: {background: "#010203"}, card_pictures: {any: dot}}
pictures: {dot: {colours: {x: "#fe12fe"}, pixels: "xx\\nxx"}}
"""
    content = gcs.loads(FIGHT + section, bare=True)
    async with game("ford", (140, 40), content=content, game=content.game) as player:
        await player.type("1")
        styles = " ".join(str(segment.style) for strip in player.strips for segment in strip)
        assert "#010203" in styles
        assert "#fe12fe" in styles


@pytest.mark.parametrize("other", ["game: {id: b}", "game: {id: A}", "game: {id: harvest}", ""])
async def test_a_game_never_offers_to_continue_anothers_run(game, other):
    async with opened(game, "game: {id: a}") as player:
        await player.type("n", "e")
    async with opened(game, other) as player:
        await player.wait_for("Wren")
        assert "floor 1" not in player.screen
        await player.type("enter")
        assert player.battle.turn_number == 1
    async with opened(game, "game: {id: a}") as player:
        await player.wait_for("Wren, floor 1")
        await player.type("enter")
        assert player.battle.turn_number == 2


def test_the_bundled_game_keeps_the_first_releases_places_and_others_have_their_own(gcs_home):
    bundled, other = GameFiles.of(gcs.load().game), GameFiles.of(gcs.loads("game: {id: a}").game)
    assert (bundled.journals, bundled.settings) == (
        gcs_home / "journals",
        gcs_home / "settings.json",
    )
    assert other.journals.parent == other.settings.parent == gcs_home / "games" / "a"


def test_nothing_of_the_bundled_game_is_in_the_screens_source():
    source = Path(gcs.__file__).parent
    files = [*source.glob("tui/**/*.py"), *source.glob("plain/*.py"), *source.glob("text/*.py")]
    assert files
    assert [file.name for file in files if OF_THE_HARVEST.search(file.read_text("utf-8"))] == []
