"""The caches behind `legal_actions` and `apply` never give a stale answer."""

import pytest

import gcs

CONTENT = gcs.loads(
    """
cards:
  jab: {cost: 2, target: enemy, do: [attack: 1]}
  haggle: {cost: 0, do: [{modify: all, set: {cost: 0}}]}
  slump: {cost: 0, do: [{apply: weary, to: self}]}
statuses:
  weary: {kind: debuff, hooks: {card_cost: {add: 9}}}
encounters:
  pair: {player: {hp: 9, deck: [jab, jab, haggle, slump]}, enemies: [hp: 9, hp: 9]}
""",
    bare=True,
)


@pytest.fixture
def battle():
    battle = gcs.Battle(CONTENT, "pair")
    battle.start()
    return battle


def plays(battle, id):
    uids = [card.uid for card in battle.hand if card.id == id]
    return [one for one in battle.legal_actions() if getattr(one, "card", 0) in uids]


def test_the_list_follows_energy_and_modifiers(battle):
    assert len(plays(battle, "jab")) == 4
    battle.apply(plays(battle, "jab")[0])
    assert plays(battle, "jab") == []
    battle.apply(*plays(battle, "haggle"))
    assert len(plays(battle, "jab")) == 2


def test_the_list_follows_a_hook_that_arrives_later(battle):
    assert plays(battle, "jab")
    battle.apply(*plays(battle, "slump"))
    assert battle.legal_actions() == [gcs.EndTurn()]


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("not_in_hand", lambda battle, play: battle.apply(play)),
        ("target", lambda battle, play: battle.set_hp(battle.enemies[0], 0)),
        ("phase", lambda battle, play: battle.close()),
    ],
)
def test_a_listed_play_is_refused_once_the_battle_has_changed(battle, code, change):
    play = plays(battle, "jab")[0]
    change(battle, play)
    with pytest.raises(gcs.Refused) as refused:
        battle.apply(play)
    assert refused.value.code == code


def test_a_listed_play_is_refused_during_a_hold(battle):
    play = plays(battle, "jab")[0]
    with battle.hold(), pytest.raises(gcs.Refused, match="held"):
        battle.apply(play)
