import random
from collections import Counter
from pathlib import Path

import pytest

import gcs
from gcs.engine.board import SLOTS
from gcs.engine.targeting import TARGET_MODES
from gcs.lab.scenarios import run_scenario
from gcs.loading import loads
from gcs.model.commands import END_TURN

CONTENT = gcs.load(*sorted(Path(__file__).parent.glob("standard_*.yaml")))
TITLES = [
    title
    for title, scenario in CONTENT.scenarios.items()
    if Path(scenario.position.file).name.startswith("standard_")
]
RULESET = CONTENT.rulesets["standard"]
CARDS = [CONTENT.cards[id] for id in RULESET.cards]
DECKS = ("standard_first", "standard_second")


def definitions(card):
    return [card.definition, *([CONTENT.units[card.minion].definition] if card.minion else [])]


@pytest.mark.parametrize("title", TITLES)
def test_scenario(title):
    assert [str(failure) for failure in run_scenario(CONTENT, CONTENT.scenarios[title])] == []


def test_only_plain_minions_go_without_a_scenario():
    tested = {title.split()[0] for title in TITLES}
    assert set(RULESET.cards) - tested == {"harvest_mouse", "stoat"}


@pytest.mark.parametrize("deck", DECKS)
def test_the_deck_is_legal(deck):
    rules, cards = RULESET.definition.deck_rules, CONTENT.decks[deck]
    assert (rules.least, rules.most, rules.copies) == (30, 40, 3)
    assert rules.by_rarity == {"rare": 2, "legendary": 1}
    assert rules.least <= len(cards) <= rules.most
    for id, copies in Counter(cards).items():
        assert copies <= rules.by_rarity.get(CONTENT.cards[id].definition.rarity, rules.copies), id


def test_the_two_decks_hold_every_card_and_no_other():
    assert {id for deck in DECKS for id in CONTENT.decks[deck]} == set(RULESET.cards)


def test_the_cards_use_every_type_rarity_target_mode_and_timing():
    assert {card.type for card in CARDS} == {"spell", *SLOTS}
    assert {card.definition.rarity for card in CARDS} == {"common", "uncommon", "rare", "legendary"}
    assert {card.target for card in CARDS} == set(TARGET_MODES)

    parts = [part for card in CARDS for part in definitions(card)]
    triggers = [trigger for part in parts for trigger in part.triggers]
    steps = [
        step for holder in [*triggers, *(card.definition for card in CARDS)] for step in holder.do
    ]
    aims = {str(getattr(step, "to", None) or getattr(step, "whom", "")) for step in steps}
    assert aims >= {"self", "hero", "minions", "foe_minions", "all_minions", "foes.random"}

    timings = {"died", "damaged", "healed", "turn_start", "turn_end", "attacks"}
    assert {event for trigger in triggers for event in trigger.when} >= timings
    assert {event for trigger in triggers for event in trigger.before} >= {"attacks", "card_played"}
    assert any(card.minion and card.definition.do for card in CARDS)
    assert any(card.minion and CONTENT.units[card.minion].ability for card in CARDS)


def test_each_deck_wins_its_share_of_random_duels():
    content = loads("""
    encounters:
      standard_first: {ruleset: standard, opponent: {deck: standard_second}}
      standard_second: {ruleset: standard, player: {deck: standard_second}}
    """)
    wins = Counter()
    for seed in range(60):
        seats, rng = DECKS[:: 1 if seed % 2 else -1], random.Random(seed)
        battle = gcs.Battle(content, seats[0], seed=seed)
        battle.start()
        while not battle.is_over:
            actions = battle.legal_actions()
            battle.apply(rng.choice([one for one in actions if one != END_TURN] or actions))
        wins[seats[battle.winner]] += 1
    assert min(wins[deck] for deck in DECKS) >= 15
