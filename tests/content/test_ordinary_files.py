"""A file as people type or save it plays as the clean one does."""

import json

import pytest
import yaml

import gcs

CLEAN = """\
cards:
  strike:
    name: Épée 矛
    cost: 1
    rarity: common
    tags: [attack]
    target: enemy
    do: [attack: 10]
  whirl: {cost: x, do: [{attack: 2, times: x, to: foes}]}
statuses:
  thorns:
    kind: buff
    hooks: {attack_taken: {add: 1}}
    triggers: [{when: attacked, do: [{damage: stacks, to: event.source}]}]
encounters:
  field:
    player: {hp: 50, deck: {strike: 2, whirl: 1}}
    enemies: [{hp: 90, statuses: {thorns: 1}}]
    rules: {shuffle: false, energy_per_turn: 4, discard_hand: true}
"""


def played(content):
    assert content.diagnostics == ()
    battle = gcs.Battle(content, "field")
    battle.start()
    seen = [(card.name, card.cost, card.rarity, card.tags, card.text) for card in battle.hand]
    for card in battle.hand:
        assert battle.try_play_card(card, battle.enemies[0] if card.target == "enemy" else None)
    return seen, battle.player.hp, battle.enemies[0].hp


def test_the_clean_file():
    assert played(gcs.loads(CLEAN, bare=True))[1:] == (46, 62)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("cards:", "---\nformat: 1\nrelics:\ncards:"),
        pytest.param(CLEAN, f"```yaml\n{CLEAN}```\n", id="fenced"),
        ("statuses:\n", "---\n---\nstatuses:\n"),
        ("cards:\n  strike:\n", "x-base: &base {cost: 9}\ncards:\n  strike:\n    <<: *base\n"),
        *(("strike", id) for id in ("on", "no", "null", "y", "007")),
        ("attack: 10", "attack: 010"),
        ("attack: 10", 'attack: "10"'),
        ("hp: 50", "hp: '050'"),
        ("discard_hand: true", "discard_hand: yes"),
        ("shuffle: false", "shuffle: Off"),
        ("cost: x", "cost: X"),
        ("times: x, to: foes", "times: X, to: Foes"),
        ("common", "Common"),
        ("target: enemy", "target: Enemy"),
        ("kind: buff", "kind: BUFF"),
        ("when: attacked", "when: Attacked"),
        ("attack_taken", "Attack_Taken"),
        ("{strike: 2, whirl: 1}", "[strike: 2, whirl: 1]"),
        ("{strike: 2, whirl: 1}", "[strike, strike, whirl]"),
        ("{thorns: 1}", "[thorns]"),
        ("{thorns: 1}", "thorns"),
        ("do: [attack: 10]", "do: {attack: 10}"),
        ("tags: [attack]", "tags: attack"),
    ],
)
def test_another_spelling(clean, typed):
    assert clean in CLEAN
    assert played(gcs.loads(CLEAN.replace(clean, typed), bare=True)) == played(
        gcs.loads(CLEAN, bare=True)
    )


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("mod.yaml", CLEAN.encode("utf-8-sig")),
        ("mod.yaml", CLEAN.replace("\n", "\r\n").rstrip().encode("utf-16")),
        ("été 矛.YML", CLEAN.encode()),
        ("mod.json", json.dumps(yaml.safe_load(CLEAN)).encode()),
    ],
    ids=["bom", "utf-16", "yml", "json"],
)
def test_another_way_to_save_it_among_other_files(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    for other in ("mod.yaml~", "mod.yaml.bak", ".mod.yaml", "#mod.yaml#", "notes.txt"):
        (tmp_path / other).write_text("cards: [")
    (tmp_path / "empty.yaml").touch()
    (tmp_path / "schema.json").write_text('{"$schema": "http://json-schema.org/", "type": "a"}')
    assert played(gcs.load(tmp_path, bare=True)) == played(gcs.loads(CLEAN, bare=True))


def test_json_that_is_not_content_is_passed_over_with_a_warning(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "my-mod", "version": "1.0"}')
    (warning,) = gcs.load(tmp_path, bare=True).diagnostics
    assert "passed over" in warning.cause


def test_an_upgrade_leaves_a_shared_anchor_as_it_was():
    text = """
    cards:
      a: {cost: 1, values: &shared {n: 1}, do: [draw: n], upgrade: {values: {n: 2}}}
      b: {cost: 1, values: *shared, do: [draw: n]}
    """
    cards = gcs.loads(text, bare=True).cards
    assert [cards[id].values["n"] for id in ("a", "a+", "b")] == [1, 2, 1]
