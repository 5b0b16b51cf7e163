"""What each pattern reads as. The cookbook's page pins the text of whole recipes."""

import pytest

from gcs.loading import loads
from gcs.text import rules
from gcs.text.spans import plain

SHARED = """
decks: {wares: [jab]}
units: {imp: {hp: 5, tags: [beast]}, harpy: {hp: 5}}
cards:
  jab: {cost: 1, tags: [attack, skill, harvest]}
  CARD
statuses:
  rot: {kind: debuff}
  might: {kind: buff}
  STATUS
"""


def load(card="", status="", more=""):
    return loads(SHARED.replace("CARD", card).replace("STATUS", status) + more, bare=True)


def card(fields, cost="x"):
    content = load(card=f"it: {{cost: {cost}, target: enemy, {fields}}}")
    return plain(rules.card_text(content, content.cards["it"]))


def status(fields, stacks=None, yours=False):
    content = load(status=f"it: {{kind: buff, {fields}}}")
    return rules.status_text(content, content.statuses["it"], stacks, yours)


def cases(table):
    rows = [line.strip() for line in table.strip().splitlines()]
    pairs = list(zip(rows[::2], rows[1::2], strict=True))
    return pytest.mark.parametrize(("written", "text"), pairs)


@cases("""
    attack: 2 * x + 1
        Deal 2X+1 damage.
    attack: "roll(2, 5)", to: enemies.random, times: 2
        Deal 2 to 5 damage to a random enemy twice.
    attack: "min(3 * count(hand), 12)"
        Deal 3 damage for each card in your hand (at most 12).
    attack: 12 if target.status.rot else 6
        Deal 6 damage, or 12 if the target has Rot.
    attack: 1, times: 2 + count(enemies)
        Deal 1 damage twice, and once more for each enemy.
    armor: count(exhaust_pile) // 2
        Gain 1 armor for every 2 cards in your exhaust pile.
    armor: -target.armor, to: target
        The target loses all armor.
    armor: 2 * (energy + turn)
        Gain armor equal to twice (your energy plus the turn number).
    heal: enemies.sum(it.status.rot)
        Heal HP equal to the total Rot of all enemies.
    lose_hp: 2, to: enemies.where(it.hp < 10 and not it.tag.beast)
        All non-beast enemies with less than 10 HP lose 2 HP.
    apply: might, stacks: -2, to: target, lasts: 2
        The target loses 2 Might for 2 turns.
    apply: rot, stacks: 3 - target.status.rot
        The target's Rot becomes 3.
    summon: harpy, count: 2, side: foes, hp: 3
        Summon 2 enemy Harpies with 3 HP.
    add_card: jab, count: 2, pile: draw, at: top, lasts: run
        Put 2 copies of Jab on top of your draw pile, for the rest of the run.
    discard: {up_to: 2}, from: hand.where(it.cost == 0)
        Discard up to 2 cards costing 0.
    exhaust: 2, from: discard_pile.where(it.tag.attack), pick: random
        Exhaust 2 random attacks from your discard pile.
    modify: 1, add: {cost: -1}, lasts: played
        Choose a card in your hand: it costs 1 less until played.
    modify: all, tag: retain, lasts: turn
        The cards in your hand gain Retain this turn.
    delay: 1, do: [draw: 1]
        At the end of this turn, draw a card.
    repeat: 3, do: [draw: 1, {energy: 1, if: gold > 4}]
        3 times: draw a card and, if you have more than 4 gold, gain 1 energy.
    repeat: 2, do: [{if: turn == 1, then: [draw: 1]}, armor: 2]
        Twice: (if it is turn 1, draw a card), and gain 2 armor.
""")
def test_steps(written, text):
    assert card(f"do: [{{{written}}}]") == text


@cases("""
    not (self.armor > 0 or count(hand) >= 3)
        you have no armor and you have fewer than 3 cards in your hand
    5 < target.hp
        the target has more than 5 HP
    self.hp <= self.max_hp / 2
        you are at half HP or less
    count(enemies) == 1
        there is exactly 1 enemy
    this_turn.cards_played == 0
        you have played no cards this turn
    this_battle.times_hurt >= 2
        you have lost HP at least twice this battle
    not hand.any(it.tag.skill)
        you have no skills in your hand
    not enemies.all(it.status.rot)
        an enemy has no Rot
    turn % 2 == 0
        the turn number is even
    'defend' not in target.intent.kinds
        the target does not intend to defend
    draw_pile.first.rarity in ['rare', 'uncommon']
        the top card of your draw pile is rare or uncommon
""")
def test_conditions(written, text):
    assert card(f'do: [{{draw: 1, if: "{written}"}}]') == f"If {text}, draw a card."


@cases("""
    hooks: {attack_taken: {multiply: 1.5}}
        Takes 50% more attack damage.
    hooks: {attack_dealt: {multiply: 1 + 0.25 * stacks}}
        Deals 25% more attack damage per stack.
    hooks: {attack_dealt: {add: 2, if: card.tag.harvest and other.status.rot}}
        Deals 2 more attack damage with harvest cards while the target has Rot.
    hooks: {draw_count: {add: -1}}
        You draw 1 fewer card each turn.
    hooks: {stacks_gained: {add: 1, of: foes, if: status.id == 'rot'}}
        Its foes gain 1 more Rot.
    hooks: {damage_taken: {at_most: 0, of: allies, if: subject.tag.beast}}
        Its beast allies take no damage.
    triggers: [{when: died, of: foes, if: event.target.status.rot, do: [armor: 2]}]
        Whenever a foe with Rot dies, it gains 2 armor.
    triggers: [{when: attacked, limit: 2, per: turn, do: [{damage: 1, to: event.source}]}]
        The first 2 times it is attacked each turn, it deals 1 damage to the attacker.
    triggers: [{when: healed, every: 2, limit: 3, spend: 2, do: [armor: event.amount]}]
        Every second time it heals, it gains armor equal to the HP healed (at most 3 times a battle). Spends 2 stacks.
    triggers: [{before: died, do: [armor: 5, cancel: true]}]
        When it would die, it survives with 1 HP and gains 5 armor.
""")  # noqa: E501
def test_triggers_and_hooks(written, text):
    assert status(written) == text


def test_a_held_status_speaks_to_its_holder_with_its_stacks():
    guard = "triggers: [{before: damaged, spend: 1, do: [cancel: true]}]"
    assert status(guard, 2, yours=True) == "The next 2 times you would lose HP, prevent that."
    assert status("hooks: {attack_dealt: {add: stacks}}", -2) == "Deals 2 less attack damage."


def test_a_condition_on_a_number_that_moves_names_it():
    burst = "triggers: [{when: turn_end, if: stacks >= 10, do: [armor: stacks]}]"
    assert status(burst, 3) == (
        "At the end of its turn, if this has at least 10 stacks, it gains 3 armor."
    )
    ripening = "values: {age: 0}, do: [{draw: 1, if: age > 2}, {modify: this, add: {age: 1}}]"
    assert card(ripening).startswith("If this card's age is more than 2, draw a card.")


def test_what_only_an_upgrade_switches_on_is_left_out():
    steps = "do: [attack: 3, draw: extra, {energy: 1, if: extra > 0}]"
    assert card(f"values: {{extra: 0}}, {steps}") == "Deal 3 damage."
    assert card(f"values: {{extra: 1}}, {steps}") == "Deal 3 damage. Draw a card. Gain 1 energy."


def test_a_move_speaks_of_the_player_as_you():
    steps = "{attack: 2, times: 3}, {apply: rot, lasts: turn}, energy: -1, {heal: 2, to: allies}"
    content = load(more=f"flowgraphs: {{g: {{nodes: {{m: [{steps}]}}}}}}")
    assert rules.move_text(content, content.flowgraphs["g"].nodes["m"]) == (
        "Deals 2 damage 3 times. Applies 1 Rot until your next turn ends. "
        "You lose 1 energy. Restores 2 HP to its allies."
    )


def test_deeply_nested_conditions_are_each_worded_once():
    amount = "turn"
    for _ in range(18):
        amount = f"(1 if gold>{amount} else 2)"
    assert card(f'do: [attack: "{amount}"]').count("gold") == 18
