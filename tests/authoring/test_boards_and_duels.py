"""The schema and `gcs show`, on boards and duels."""

from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import gcs
from gcs.authoring import browse
from gcs.authoring.schema import content_schema
from gcs.loading import vocabulary

EVERYTHING = Path(__file__).parents[1] / "content" / "mutating.yaml"


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        (EVERYTHING.read_text(), True),
        ("cards: {a: {type: Trap}, b: {minion: {ability: {target: Enemy, do: {heal: 1}}}}}", True),
        ("rulesets: {r: {hero: {}, cards: pool, deck_rules: {by_rarity: {Rare: 1}}}}", True),
        ("cards: {a: {minion: {ability: {target: enemey, do: []}}}}", False),
        ("rulesets: {r: {hero: {}, deck_rules: {by_rarity: {raer: 1}}}}", False),
    ],
    ids=range(5),
)
def test_the_schema_knows_boards_and_rule_sets(text, is_valid):
    assert Draft7Validator(content_schema(vocabulary())).is_valid(yaml.safe_load(text)) == is_valid


def test_minions_rule_sets_and_duels_are_described():
    content = gcs.load(EVERYTHING, bare=True)
    hound, bonfire, fair, bout = (
        browse.find(content, id)[0] for id in ("hound", "bonfire", "fair", "bout")
    )
    assert hound.summary.startswith("(1) 2 attack, 2 HP. Ready.")
    assert (bonfire.facts["type"], bonfire.facts["charges"]) == ("ritual", "2")
    assert fair.facts["decks"] == "by_rarity: {rare: 1}, least: 2"
    assert (bout.summary, bout.facts["ruleset"]) == ("Player 2 (9 HP)", "fair")
