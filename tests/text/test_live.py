import pytest

import gcs
from gcs.loading import loads
from gcs.text.spans import Span

CONTENT = """
statuses:
  might: {kind: buff, hooks: {attack_dealt: {add: stacks}, armor_gained: {add: -1}}}
  exposed: {kind: debuff, hooks: {attack_taken: {multiply: 2}}}
cards:
  it: {cost: 1, target: enemy, FIELDS}
encounters:
  field:
    player: {hp: 50, statuses: {might: 2}, deck: {it: 3}}
    enemies: [{hp: 50, statuses: {exposed: 1}}, {hp: 50}]
"""


def aimed(fields):
    battle = gcs.Battle(loads(CONTENT.replace("FIELDS", fields), bare=True), "field", seed=1)
    battle.start()
    return battle.hand[0].spans(battle.enemies[0])


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ("do: [attack: 6]", "Deal 16 damage."),
        ("do: [{attack: 6, to: enemies}]", "Deal 8 damage to all enemies."),
        ("do: [attack: count(deck)]", "Deal 1 damage for each card in your deck (10)."),
        ("do: [armor: 5, attack: self.armor]", "Gain 4 armor. Deal damage equal to your armor."),
        (
            "do: [attack: hand.first.cost]",
            "Deal damage equal to the cost of the leftmost card in your hand.",
        ),
        ("do: [{delay: 1, at: turn_start, do: [attack: 6]}]", "Next turn, deal 6 damage."),
    ],
)
def test_a_number_is_live_only_where_it_is_known(fields, text):
    assert "".join(span.text for span in aimed(fields)) == text


def test_an_authors_text_shows_live_values_with_their_marks():
    fields = "values: {hit: 6, guard: 5}, do: [attack: hit, armor: guard], text: '{hit}/{guard}'"
    assert aimed(fields) == (Span("16", "better"), Span("/"), Span("4", "worse"))


def test_a_value_that_two_steps_would_change_differently_stays_as_printed():
    fields = "values: {n: 6}, do: [attack: n, armor: n], text: 'Hit and guard for {n}.'"
    assert aimed(fields) == (Span("Hit and guard for 6."),)


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("{apply: rot, stacks: 2}", "Apply 5 Rot."),
        ("{apply: rot, stacks: 2, to: foes}", "Apply 5 Rot to all enemies."),
        ("{apply: rot, stacks: 2, to: self}", "Gain 2 Rot."),
    ],
)
def test_stacks_are_live(step, text):
    statuses = """statuses:
  rot: {kind: debuff}
  damp: {kind: buff, hooks: {stacks_gained: {of: foes, add: 3}}}"""
    content = CONTENT.replace("statuses:\n", statuses + "\n", 1).replace("might: 2", "damp: 1")
    battle = gcs.Battle(loads(content.replace("FIELDS", f"do: [{step}]"), bare=True), "field")
    battle.start()
    assert battle.hand[0].text == text
