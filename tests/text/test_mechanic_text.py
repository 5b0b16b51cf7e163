"""The text of the newer pieces, and the help that goes with it."""

from pathlib import Path

import pytest

import gcs
from gcs.text import rules
from gcs.text.glossary import Help
from gcs.text.spans import plain

SHARED = """
statuses: {might: {kind: buff, signed: true}}
decks: {wares: [die]}
zones: {tray: {}}
cards:
  die: {cost: 0, values: {pips: 1}}
  horn: {cost: 0, values: {pips: 1}, do: [armor: pips]}
"""


def text_of(section, fields):
    content = gcs.loads(
        SHARED + f"{'' if section == 'cards' else section + ':'}\n  it: {{{fields}}}", bare=True
    )
    write = rules.card_text if section == "cards" else rules.relic_text
    return plain(write(content, getattr(content, section)["it"]))


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ('armor: "max(0, 2 + self.status.might)"', "Gain 2 armor, plus your Might (at least 0)."),
        ('{draw: 1, if: "roll(1, 2) == 1"}', "Half of the time, draw a card."),
        ("{repeat: 1, do: [draw: 1]}", "Draw a card."),
        (
            "{choose: all, from: hand, as: p}, armor: p.cards.sum(it.value.pips)",
            "Choose your hand. Gain armor equal to their total pips.",
        ),
        (
            "{armor: 3 + self.status.might, if: turn > 2}",
            "If turn 2 is over, gain 3 armor, plus your Might.",
        ),
        (
            "armor: tray.most_alike(it.value.pips)",
            "Gain armor equal to the most cards in your Tray with the same pips.",
        ),
        (
            "armor: tray.different(it.value.pips)",
            "Gain armor equal to the number of cards in your Tray that differ in pips.",
        ),
        ("{modify: hand, add: {pips: 1}}", "The cards in your hand have 1 more pips this battle."),
        ("heal: self.max_hp * 3 // 10", "Heal HP equal to 30% of your max HP."),
        (
            "{transform: 2, from: hand, into: pool.wares}",
            "Turn 2 cards in your hand into random cards from the Wares pool.",
        ),
        ("{copy: 1, from: hand}", "Copy a card in your hand."),
    ],
)
def test_a_cards_steps(steps, text):
    assert text_of("cards", f"cost: 0, do: [{steps}]") == text


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ("hooks: {armor_gained: {add: 2, if: card.exists}}", "You gain 2 more armor from cards."),
        (
            "triggers: [{when: battle_start, limit: 1, per: run, do: [draw: 2]}]",
            "At the start of your next battle, draw 2 cards.",
        ),
        (
            "hooks: {stacks_gained: {of: foes, add: 1, if: other == self}}",
            "Enemies gain 1 more stacks of statuses from you.",
        ),
        ("hooks: {healing: {multiply: 2, if: item.exists}}", "You heal double HP from items."),
        ("hooks: {x_value: {add: 2}}", "The X of your cards is increased by 2."),
    ],
)
def test_a_relics_traits(fields, text):
    assert text_of("relics", fields) == text


def test_a_minion_that_acts_by_itself_has_its_moves_on_its_card():
    minion = "{hp: 3, autonomous: true, moves: {nip: [{attack: 2, to: foes.first}]}}"
    assert text_of("cards", f"cost: 0, minion: {minion}") == "Nip: Deals 2 damage to the first foe."


def test_help_follows_a_generated_card_to_the_keyword_on_it():
    content = gcs.load(Path(__file__).parents[1] / "own_mechanics.yaml", bare=True)
    assert list(Help(content).on("Put a Cinder into your Shelf.")) == ["Shelf", "Cinder", "Foresee"]
    assert list(Help(content).on("Gain 3 armor.", "Armor")) == []
