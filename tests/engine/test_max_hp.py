"""A minion's damage stays, however its maximum HP is changed and changed back."""

import pytest

import gcs

CONTENT = gcs.loads(
    """
statuses:
  swollen: {kind: buff, hooks: {max_hp: {add: stacks}}}
  shrunk: {kind: debuff, hooks: {max_hp: {add: -stacks}}}
cards:
  nick: {cost: 0, target: minion, do: [damage: 3]}
  grow_up: {cost: 0, target: minion, do: [{grow: target, hp: 2}]}
  grow_down: {cost: 0, target: minion, do: [{grow: target, hp: -2}]}
  step_up: {cost: 0, target: minion, do: [{max_hp: 2, to: target}]}
  step_down: {cost: 0, target: minion, do: [{max_hp: -2, to: target}]}
  swell: {cost: 0, target: minion, do: [{apply: swollen, stacks: 2}]}
  shrink: {cost: 0, target: minion, do: [{apply: shrunk, stacks: 2}]}
  cure: {cost: 0, target: minion, do: [{remove: swollen, to: target}, {remove: shrunk, to: target}]}
  double: {cost: 0, type: enchantment, target: minion, hooks: {max_hp: {multiply: 2}}}
  cap: {cost: 0, type: enchantment, target: minion, hooks: {max_hp: {at_most: 4}}}
  peel: {cost: 0, target: minion, do: [discard: target.enchantments.last]}
  hush: {cost: 0, target: minion, do: [silence: target]}
  wane: {cost: 0, target: minion, do: [{max_hp: -2, to: player}]}
encounters:
  e:
    player:
      hp: 5
      max_hp: 10
      deck: [nick, nick, nick, grow_up, grow_down, step_up, step_down, swell, shrink, cure, double,
             cap, peel, hush, wane]
    enemies: [{hp: 8}, {hp: 1}]
    rules: {starting_hand: 20, hand_max: 20}
""",
    bare=True,
)


def after(cards):
    battle = gcs.Battle(CONTENT, "e")
    battle.start()
    minion = battle.enemies[0]
    for id in cards.split():
        assert battle.try_play_card(next(card for card in battle.hand if card.id == id), minion)
    return battle, minion


@pytest.mark.parametrize(
    ("change", "undoing"),
    [
        ("grow_up", "grow_down"),
        ("grow_down", "grow_up"),
        ("step_up", "step_down"),
        ("step_down", "step_up"),
        ("cap grow_down", "grow_up peel"),
        ("double step_down", "step_up peel"),
        *((change, "cure") for change in ("swell", "shrink")),
        *((change, "peel") for change in ("double", "cap")),
        *((one, "hush") for one in ("grow_up", "grow_down", "swell", "shrink", "double", "cap")),
    ],
)
def test_damage_stays(change, undoing):
    for cards in (f"nick {change} {undoing}", f"{change} nick {undoing}"):
        _, minion = after(cards)
        assert (minion.hp, minion.max_hp) == (5, 8), cards


@pytest.mark.parametrize(("undoing", "hp"), [("peel", 0), ("hush", 1)])
def test_damage_that_stays_can_kill_but_not_by_silence(undoing, hp):
    _, minion = after(f"double nick nick nick {undoing}")
    assert (minion.hp, minion.alive) == (hp, bool(hp))


def test_lowering_a_heros_maximum_only_caps_its_hp():
    battle, _ = after("wane")
    assert (battle.player.hp, battle.player.max_hp) == (5, 8)
