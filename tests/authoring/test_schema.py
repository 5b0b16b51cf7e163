from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from gcs.authoring.schema import content_schema
from gcs.content.diagnostics import Report
from gcs.content.library import SECTIONS, build_layer, validate
from gcs.content.reader import read_text
from gcs.loading import load, loads, vocabulary

ROOT = Path(__file__).parents[2]
SCHEMA = content_schema(vocabulary(), load().library)
VALIDATOR = Draft7Validator(SCHEMA)


def test_it_is_a_schema_and_describes_every_field():
    Draft7Validator.check_schema(SCHEMA)
    card = SCHEMA["definitions"]["Card"]["properties"]
    assert card["cost"]["description"].startswith("The energy to play it")
    for name, definition in SCHEMA["definitions"].items():
        fields = definition.get("anyOf", [definition])[0].get("properties", {})
        assert all(field["description"] for field in fields.values()), name


@pytest.mark.parametrize("folder", ["catalog", "flowgraphs", "encounters", "cookbook", "gcs"])
def test_our_own_content_is_valid(folder):
    files = list((ROOT / folder).rglob("*.yaml"))
    assert files
    for file in files:
        for document in yaml.load_all(
            file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        ):
            assert [(file.name, one.json_path) for one in VALIDATOR.iter_errors(document)] == []


@pytest.mark.parametrize(
    "text",
    [
        "cards:",
        "cards: {a: {cost: X, rarity: Common, target: Enemy, tags: attack, do: {attack: '6'}}}",
        "units: {a: {hp: [1, 2], statuses: [thorns], deck: [strike: 5], moves: {m: {armor: 1}}}}",
        "flowgraphs: {a: {nodes: {m: [armor: 1], d: {branch: [m]}}}}",
        "encounters: {a: {enemies: crow, rewards: false}, b: {enemies: [], rewards: {energy: no}}}",
        "scenarios: {a: {encounter: a, script: [end, expect: {hand: []}]}}",
    ],
)
def test_short_forms_are_valid(text):
    VALIDATOR.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "crads: {}",
        "cards: {a: {cost: cheap}}",
        "cards: {a: {rarity: comon}}",
        "cards: {a: {target: enemey}}",
        "cards: {a: {do: [atack: 6]}}",
        "cards: {a: {do: [attack: 4, times: 3]}}",
        "cards: {a: {do: [{attack: 4, armor: 3}]}}",
        "statuses: {a: {decay: round_end}}",
        "relics: {a: {triggers: [{when: atacked, do: []}]}}",
        "relics: {a: {hooks: {atack_taken: {add: 1}}}}",
        "units: {a: {hp: [1, 2, 3]}}",
        "encounters: {a: {enemies: [], rules: {hand_max: -1}}}",
    ],
)
def test_mistakes_are_not(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


def read(text):
    """What the loader makes of a text: its definitions, or its faults."""
    report = Report()
    library = validate(build_layer(read_text(text, "a", report), report), vocabulary(), report)
    return repr([getattr(library, name) for name in SECTIONS]), report.diagnostics


PLACES = {
    "Card": "cards: {a: {FIELD}}",
    "Status": "statuses: {a: {kind: buff, FIELD}}",
    "Unit": "units: {a: {FIELD}}",
    "Graph": "flowgraphs: {a: {FIELD}}",
    "Node": "flowgraphs: {a: {nodes: {m: {FIELD}}}}",
    "Ruleset": "rulesets: {a: {hero: {}, FIELD}}",
    "Encounter": "encounters: {a: {FIELD}}",
    "Rules": "encounters: {a: {rules: {FIELD}}}",
    "Campaign": "campaigns: {a: {FIELD}}",
    "Scenario": "scenarios: {a: {script: [], FIELD}}",
    "Trigger": "cards: {a: {triggers: {FIELD}}}",
    "Hook": "cards: {a: {hooks: {card_cost: {FIELD}}}}",
    "step.attack": "cards: {a: {do: {attack: 1, FIELD}}}",
}


@pytest.mark.parametrize("name", PLACES)
def test_null_is_no_value_wherever_the_schema_allows_it(name):
    definition = SCHEMA["definitions"][name]
    fields = definition.get("anyOf", [definition])[0]["properties"]
    keys = [key for key, shape in fields.items() if {"type": "null"} in shape.get("anyOf", ())]
    text = PLACES[name].replace("FIELD", ", ".join(f"{key}: null" for key in keys if key != "name"))
    VALIDATOR.validate(yaml.safe_load(text))
    assert "null" in text
    assert read(text) == (read(text.replace("null", "~   "))[0], ())


@pytest.mark.parametrize(
    "text", ["null", "cards: null", "cards: {a: null}", "cards: {a: {hooks: {card_cost: null}}}"]
)
def test_null_for_a_whole_part(text):
    assert read(text)[0] == read(text.replace("null", "~   "))[0]


def test_null_is_a_word_where_it_names_something():
    content = loads(
        """
        cards: {a: {cost: 0, name: null, text: null, do: [armor: 1]}, b: {cost: 0, text: "null"}}
        units: {null: {hp: 7}, heir: {unit: null}}
        """,
        bare=True,
    )
    a, b = content.cards["a"], content.cards["b"]
    assert (a.name, a.definition.text, b.definition.text) == ("null", None, "null")
    assert content.units["heir"].hp == (7, 7)
