"""What the patterns of boards read as."""

import pytest
from test_random_content import SYNTAX
from test_wording import cases, load

import gcs
from gcs.engine.targeting import TARGET_MODES
from gcs.loading import loads
from gcs.text import rules
from gcs.text.spans import plain
from gcs.text.targets import TARGET_WORDS

GAME = gcs.load()


def card(fields):
    content = load(card=f"it: {{cost: 1, {fields}}}")
    return plain(rules.card_text(content, content.cards["it"]))


@cases("""
    target: minion, do: [damage: 1, {apply: rot}]
        Deal 1 damage to a minion. Apply 1 Rot to that minion.
    target: enemy_minion, do: [{destroy: target, if: target.attack <= 2}]
        Choose an enemy minion. If that minion has at most 2 attack, destroy that minion.
    target: friendly_minion, do: [{armor: target.attack}]
        Choose a friendly minion. Gain armor equal to that minion's attack.
    target: hero, do: [{draw: count(target.hand)}]
        Choose a hero. Draw a card for each card in that hero's hand.
    target: minion, do: [{move_card: target.card, pile: draw, at: top}]
        Put a minion on top of its owner's draw pile.
    target: minion, do: [discard: target.enchantments]
        Discard all enchantments on a minion.
    target: minion_or_ritual, do: [{charge: target_card, amount: -2}]
        Take 2 charges from a minion or a ritual.
    do: [{damage: equipment.charges, to: foe_minions.highest(it.attack)}]
        Deal damage to the enemy minion with the most attack equal to your equipment's charges.
    do: [{draw: 1, if: not ritual.exists and room > 0}]
        If you have no ritual and your board has room, draw a card.
    do: [{summon: {name: Grey Goose, hp: 1}, count: room}]
        Summon Grey Geese equal to the room left on the board.
    target: enemy, minion: {hp: 1, ready: true}, do: [damage: 2]
        Ready. On play: Deal 2 damage to an enemy.
    minion: {hp: 1}, do: [{grow: this.unit, attack: count(graveyard)}]
        On play: This minion gains 1 attack for each minion in your graveyard.
    minion: {hp: 1, ability: {target: friend, do: [{heal: 2, to: target}, destroy: self]}}
        Action: Restore 2 HP to you or an ally. This minion dies.
    minion: {hp: 1, hooks: {can_attack: {deny: true}, ability_cost: {of: foes, add: 1}}}
        Cannot attack. The abilities of enemies cost 1 more.
    minion: {hp: 1, hooks: {attack: {of: any, if: subject.is_minion, add: -1}}}
        Minions have -1 attack.
    minion: {hp: 1, triggers: [{when: card_played, of: foes, do: [{lose_hp: 1, to: foe_hero}]}]}
        Whenever your opponent plays a card, your opponent loses 1 HP.
    minion: {hp: 1, triggers: [{when: attacks, do: [{apply: rot, to: event.target}]}]}
        Whenever this minion attacks, apply 1 Rot to the defender.
    minion: {hp: 1, triggers: [{when: died, of: allies, do: [heal: 1]}]}
        Whenever another friendly minion dies, this minion heals 1 HP.
    minion: {hp: 1, triggers: [{when: turn_start, do: [heal: 1]}]}
        At the start of your turn, this minion heals 1 HP.
    type: enchantment, target: minion, hooks: {attack: {add: 3}, max_hp: {add: -1}}
        +3/-1.
    type: enchantment, target: minion, hooks: {attack: {multiply: 2}, max_hp: {add: 1}}
        Doubles attack. +1 HP.
    type: enchantment, target: enemy_minion, triggers: [{when: died, do: [draw: 1]}]
        Enchants an enemy minion. When the enchanted minion dies, its owner draws a card.
    type: trap, charges: 2, triggers: [{before: attacks, of: foes, do: [cancel: true]}]
        Whenever an enemy would attack, cancel that attack. Spends 1 of 2 charges.
""")
def test_a_card(written, text):
    assert card(written) == text


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("bone_golem", "Whenever a minion leaves play, this minion gets +1/+1."),
        ("novice_pyromancer", "Pay 1: Deal 1 damage to a minion."),
        ("unsummon", "Return a minion to its owner's hand."),
        ("enrage", "Doubles attack and HP."),
        ("haste", "Has 1 more action each turn."),
        ("dark_ritual", "At the start of your turn, gain 1 magic. Spends 1 of 5 charges."),
        ("rick_fire", "Deal 3 damage to an enemy."),
        ("mother_of_mice", "When this minion dies, summon 2 Harvest Mice."),
        ("church_grim", "Vigil. When this minion dies, restore 3 HP to you."),
    ],
)
def test_a_duel_card(id, text):
    assert plain(rules.card_text(GAME, GAME.cards[id])) == text


def test_every_duel_card_but_a_plain_minion_has_text_and_its_unit_agrees():
    cards = [GAME.cards[id] for ruleset in GAME.rulesets.values() for id in ruleset.cards]
    texts = {spec.id: plain(rules.card_text(GAME, spec)) for spec in cards}
    blank = {id for id, text in texts.items() if not text}
    assert blank == {"air_elemental", "earth_elemental", "harvest_mouse", "stoat"}
    for spec in cards:
        assert not SYNTAX.search(texts[spec.id].replace("/+", " ")), spec.id
        if spec.minion and not spec.definition.do:
            assert rules.unit_text(GAME, GAME.units[spec.minion]) == texts[spec.id]


def test_a_duels_hero_speaks_of_its_rule_sets_energy():
    battle = gcs.Battle(loads("encounters: {trial: {ruleset: sorcery}}"), "trial")
    battle.start()
    assert battle.player.text == "At the start of each battle, gain 3 magic."


def test_every_target_mode_has_words():
    assert {"none", *TARGET_WORDS} == set(TARGET_MODES)


def test_a_relic_says_you_only_to_a_hero():
    content = """
    relics: {bark: {triggers: [{when: turn_end, do: [armor: 2]}]}}
    encounters: {trial: {player: {hp: 9, relics: bark}, enemies: [{hp: 9, relics: bark}]}}
    """
    battle = gcs.Battle(loads(content, bare=True), "trial")
    battle.start()
    assert battle.player.relics[0].text == "At the end of your turn, gain 2 armor."
    assert battle.enemies[0].relics[0].text == "At the end of its turn, it gains 2 armor."
