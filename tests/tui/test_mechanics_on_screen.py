"""Resources, zones, items, lanes and an author's stops, on the screen."""

import random
from pathlib import Path

import pytest
from tui.test_monkey import rattle

import gcs
from gcs.bots import BOTS

EXAMPLES = Path(__file__).parents[2] / "examples"
SIZES = [(80, 24), (140, 40)]
CONTENT = gcs.load(Path(__file__).parents[1] / "own_mechanics.yaml", bare=True)


def example(name):
    return gcs.load(EXAMPLES / name, bare=True)


@pytest.mark.parametrize(
    ("name", "stages"),
    [
        ("tideline", {"battle", "reward", "map", "rest"}),
        ("belfry", {"battle", "reward", "map"}),
        ("knucklebones", {"battle", "reward", "map", "event", "rest"}),
    ],
)
@pytest.mark.long
async def test_an_example_game_is_won_by_keyboard(game, name, stages):
    async with game(name, content=example(name), seed=2) as player:
        assert await player.follow(BOTS["greedy"](1)) >= stages
        assert player.run.stage == "victory"
        assert "battles won" in player.screen


@pytest.mark.parametrize("seed", range(3))
async def test_every_command_of_the_new_pieces_can_be_typed(game, seed):
    async with game("journey", content=CONTENT, seed=seed) as player:
        assert await player.follow(gcs.Bot(seed)) >= {"reward", "event", "rest", "shop"}


@pytest.mark.parametrize("size", SIZES)
async def test_resources_and_zones_are_shown_and_previewed_but_variables_are_not(game, size):
    async with game("crypt", size, content=CONTENT) as player:
        assert "Bones 0/10" in player.screen
        assert "Shelf □ □" in player.screen
        await player.type("1")
        assert "Bones 0/10→3" in player.screen
        await player.type("enter")
        await player.play("light_up")
        assert "Shelf  Cinder  □" in player.screen
        await player.type("l")
        assert "Bones +3 (now 3)." in player.screen
        assert "Tally" not in player.screen
        assert player.battle.resources["tally"] == 1


async def test_a_battle_that_cannot_use_a_resource_does_not_show_it(game):
    async with game("bare_field", content=CONTENT) as player:
        assert "Bones" not in player.screen
        assert "Shelf" not in player.screen


@pytest.mark.parametrize("size", SIZES)
async def test_an_item_is_aimed_previewed_used_and_taken_back(game, size):
    async with game("crypt", size, content=CONTENT) as player:
        await player.type("f", "right")
        assert "Firepot: Deal 20 damage." in player.screen
        assert "30/30→10" in player.screen
        await player.type("enter")
        assert [enemy.hp for enemy in player.battle.enemies] == [30, 10]
        await player.type("u")
        assert [item.id for item in player.battle.items] == ["firepot", "tonic", "last_drop"]


@pytest.mark.parametrize("size", SIZES)
async def test_items_work_by_mouse(game, size):
    async with game("crypt", size, content=CONTENT) as player:
        await player.drag("Firepot", "30/30")
        assert [enemy.hp for enemy in player.battle.enemies] == [30, 10]
        await player.click("Last Drop")
        assert "works by itself" in player.screen
        await player.click("Tonic")
        await player.click("►Tonic")
        assert player.battle.player.hp == 40


async def test_help_is_one_key_or_one_click_away_and_follows_what_is_named(game):
    async with game("crypt", content=CONTENT) as player:
        await player.type("2", "i")
        for words in ("Cinder  (cost 0) Deal 8", "Shelf  It holds up to 2", "Foresee  Look at"):
            assert words in player.screen
        await player.type("escape", "escape")
        await player.click("Bones 0/10", button=3)
        assert "You can hold up to 10." in player.screen


async def test_a_fatal_turn_asks_while_an_item_could_still_be_used(game):
    async with game("doom", content=CONTENT) as player:
        await player.type("e")
        assert "You still hold 1 item." in player.screen


@pytest.mark.parametrize("size", SIZES)
async def test_in_lanes_a_minion_stands_under_the_enemy_that_it_faces(game, size):
    async with game("low_water", size, content=example("tideline"), hero="rockpooler") as player:
        assert player.screen.count("lane 1") == 2
        await player.play("shore_crab")
        await player.type("3", "enter")
        rows = player.screen.splitlines()
        enemy_y = next(y for y, row in enumerate(rows) if "Ripple 2" in row)
        crab = next(row for row in rows[enemy_y:] if "Shore Crab" in row)
        assert abs(crab.index("Shore Crab") - rows[enemy_y].index("Ripple 2")) <= 1
        assert "lane 3" not in player.screen


async def test_an_ally_shows_its_intent(game):
    async with game("bare_field", content=CONTENT) as player:
        assert "Nip  4" in player.screen


async def reach(player, stage):
    bot = gcs.Bot(0)
    while player.run.stage != stage:
        view = player.run.view()
        actions = [one for one in view.legal_actions() if not isinstance(one, gcs.UseItem)]
        await player.give(bot.random.choice(actions[:-1] or actions))


async def test_more_offers_than_fit_can_all_be_reached_and_read(game):
    async with game("journey", content=CONTENT) as player:
        await reach(player, "reward")
        assert "1 more" in player.screen
        assert "Relish" not in player.screen
        await player.type("5")
        assert "Relish" in player.screen
        await player.type("i")
        assert "Firepot  (item) Deal 20 damage." in player.screen


async def test_the_map_names_an_authors_stop(game):
    async with game("journey", content=CONTENT) as player:
        await reach(player, "map")
        assert "* treasure" in player.screen


async def test_an_item_is_used_between_battles_and_one_for_battles_says_why_not(game):
    async with game("journey", content=CONTENT) as player:
        await reach(player, "map")
        hp = player.run.hp
        await player.type("f", "enter")
        assert "Firepot can be used only in a battle." in player.screen
        await player.type("f", "right", "enter")
        assert (player.run.stage, player.run.hp) == ("map", hp + 10)


@pytest.mark.parametrize("size", SIZES)
async def test_a_duel_shows_both_seats_holdings_and_takes_an_item(game, size):
    async with game("vigil", size, content=CONTENT) as player:
        await player.type("space")
        assert player.screen.count("Bones 0/10") == 2
        assert player.screen.count("lane 2") == 2
        await player.type("f")
        assert "Firepot: Deal 20 damage." in player.screen
        await player.type("enter", "3", "enter", "2", "enter")
        assert player.battle.seats[1].hero.hp == 10
        assert player.screen.count("lane 2") == 1


@pytest.mark.parametrize(
    ("name", "stage"),
    [("journey", stage) for stage in ("battle", "reward", "rest", "shop")]
    + [("vigil", "battle"), ("tideline", "battle")],
)
@pytest.mark.long
async def test_keys_clicks_and_resizes_never_crash(game, name, stage, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    content, rng = example(name) if name == "tideline" else CONTENT, random.Random(name + stage)
    async with game(name, speed="fast", content=content, first=name) as player:
        monkeypatch.setattr(player.app, "leave", lambda: None)
        while (run := player.run).stage != stage:
            if run.stage == "battle":
                player.session.cheat("win")
            else:
                chosen = [one for one in run.legal_actions() if not isinstance(one, gcs.UseItem)]
                player.session.send(chosen[-1])
        player.app.show_stage()
        for _ in range(5):
            await rattle(player, rng)
