"""The bundled game: its scenarios, its conventions, and random play of all of it."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import gcs
from gcs.lab.games import Match, play
from gcs.lab.scenarios import run_scenario
from gcs.profile.compendium import all_to_meet

SCENARIOS = Path(__file__).parent / "scenarios"
GAME = gcs.load()
TESTED = gcs.load(SCENARIOS)
HEROES = [id for id in GAME.library.units if "hero" in GAME.units[id].tags]
ENCOUNTERS = list(GAME.library.encounters)
# Duels have cards of their own, which are never offered or upgraded.
CARDS = [
    id
    for id in GAME.library.cards
    if Path(GAME.cards[id].definition.position.file).parent.name != "duels"
]
PLAYS_A_TURN = 60
TURNS = 60


def offered(rarity):
    return rarity not in ("starter", "special")


@pytest.mark.parametrize("title", TESTED.scenarios)
def test_scenario(title):
    assert [str(failure) for failure in run_scenario(TESTED, TESTED.scenarios[title])] == []


def test_the_content_has_no_warnings():
    assert [str(diagnostic) for diagnostic in GAME.diagnostics] == []


def test_every_card_relic_and_enemy_is_in_a_scenario():
    lines = [line for file in SCENARIOS.glob("*.yaml") for line in file.read_text().splitlines()]
    # Titles are indented by two, and a word in a title proves nothing.
    used = set(re.findall(r"\w+", " ".join(line for line in lines if line.startswith("    "))))
    enemies = [id for id in GAME.library.units if GAME.units[id].definition.graph]
    assert {*CARDS, *GAME.library.relics, *enemies} - used == set()


def test_the_pools_hold_just_the_cards_that_are_meant_to_be_offered():
    pooled = {card for hero in HEROES for card in GAME.decks[f"{hero}_pool"]}
    assert pooled == {id for id in CARDS if offered(GAME.cards[id].definition.rarity)}


def test_every_card_that_a_hero_would_want_has_an_upgrade():
    wanted = [id for id in CARDS if GAME.cards[id].definition.rarity != "special"]
    assert [id for id in wanted if GAME.cards[id].upgrade is None] == []


@pytest.mark.parametrize("id", GAME.library.units)
def test_a_unit_is_drawn_in_colour_and_fits_its_frame(id):
    unit = GAME.units[id].definition
    picture = GAME.picture(unit.picture)
    colours = {colour for row in picture.colours for colour in row} - {""}
    assert len(colours) >= 2
    assert len(picture.colours[0]) <= (40 if {"boss", "elite"} & {*unit.tags} else 18)
    assert unit.art.isascii()
    assert len(unit.art.splitlines()) <= 5
    assert max(map(len, unit.art.split("\n"))) <= 18


def play_at_random(run, rng):
    """Returns the turn on which the first battle ended."""
    run.start()
    battle, turn, plays = run.battle, 0, 0
    while not battle.is_over:
        plays = plays + 1 if battle.turn_number == turn else 0
        turn = battle.turn_number
        assert plays < PLAYS_A_TURN
        assert turn < TURNS
        actions = battle.legal_actions()
        run.apply(rng.choice([a for a in actions if not isinstance(a, gcs.EndTurn)] or actions))
    return turn


@pytest.fixture(scope="module")
def trials():
    """Each hero in each encounter: as they start, and laden with cards and relics."""
    rng = random.Random(1)
    relics = [id for id in GAME.library.relics if offered(GAME.relics[id].definition.rarity)]
    campaigns = {}
    for hero in HEROES:
        pool = sorted(set(GAME.decks[f"{hero}_pool"]))
        for encounter in ENCOUNTERS:
            cards = [card + rng.choice(["", "+"]) for card in rng.sample(pool, 14)]
            laden = {
                "unit": hero,
                "hp": 150,
                "deck": dict.fromkeys(cards, 1),
                "relics": rng.sample(relics, 5),
            }
            for name, player in (("fresh", hero), ("laden", laden)):
                trial = {"player": player, "encounters": [encounter]}
                campaigns[f"{name}_{hero}_{encounter}"] = trial
    return gcs.loads(json.dumps({"campaigns": campaigns}))


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_random_play_ends_and_cuts_no_chain(trials, hero, encounter):
    cuts = []
    for name in ("fresh", "laden"):
        for seed in range(2):
            run = gcs.Run(trials, f"{name}_{hero}_{encounter}", seed)
            run.on(gcs.events.ChainCut, cuts.append)
            assert play_at_random(run, random.Random(seed)) >= 1
    assert cuts == []


def test_the_short_harvest_can_be_won_and_lost():
    games = [play(GAME, Match("short_harvest", gcs.GreedyBot), seed) for seed in range(20)]
    assert {game.result for game in games} == {"won", "lost"}


def findable(hero):
    return set(GAME.decks[f"{hero}_pool"])


def test_there_is_much_to_find():
    tags = Counter(tag for one in GAME.library.encounters.values() for tag in one.tags)
    assert len(set().union(*map(findable, HEROES))) >= 150
    assert sum(bool(unit.graph) for unit in GAME.library.units.values()) >= 45
    assert len(GAME.library.relics) >= 60
    assert len(GAME.library.items) >= 18
    assert len(all_to_meet(GAME)["events"]) >= 24
    assert len(GAME.campaigns["long_harvest"].definition.levels) == 10
    assert (len(HEROES), tags["boss"], tags["elite"]) == (3, 9, 9)


@pytest.mark.parametrize("hero", HEROES)
def test_no_two_cards_of_a_hero_share_a_picture(hero):
    cards = findable(hero) | set(GAME.units[hero].deck)
    pictures = [GAME.picture(GAME.cards[id].definition.picture) for id in cards]
    assert len({(one.colours, one.art) for one in pictures}) == len(cards)


def test_each_boss_has_a_backdrop_of_its_own():
    bosses = [one for one in GAME.library.encounters.values() if "boss" in one.tags]
    assert len({one.backdrop for one in bosses} - {""}) == len(bosses)
