from pathlib import Path

import pytest

import gcs
from gcs.lab.scenarios import run_scenario

FILE = Path(__file__).with_name("sorcery.yaml")
CONTENT = gcs.load(FILE)
SCENARIOS = [one for one in CONTENT.scenarios.values() if one.position.file == str(FILE)]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    assert [str(failure) for failure in run_scenario(CONTENT, scenario)] == []


def test_each_of_the_22_cards_is_played_in_a_scenario_named_for_it():
    def is_shown(card):
        named = [one for one in SCENARIOS if card in one.name]
        lines = [line.command or "" for one in named for line in one.definition.script]
        return any(line.split()[:2] == ["play", card] for line in lines)

    cards = CONTENT.rulesets["sorcery"].cards
    assert len(cards) == 22
    assert [card for card in cards if not is_shown(card)] == []
