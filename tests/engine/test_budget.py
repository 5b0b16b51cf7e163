"""Work on lists is within the budget. The cuts themselves are in scenarios/budget.yaml."""

import pytest
from fingerprint import fingerprint

import gcs
from gcs import events


def battle_with(steps, cards=1000, triggers="[]", hooks="{}"):
    content = gcs.loads(
        f"""
cards: {{c: {{cost: 0, do: [{steps}]}}}}
encounters:
  e:
    player: {{hp: 900000, deck: {{c: {cards}}}, triggers: {triggers}, hooks: {hooks}}}
    enemies: [hp: 900000]
""",
        bare=True,
    )
    battle = gcs.Battle(content, "e")
    battle.start()
    return battle


def play(battle):
    cuts = []
    battle.on(events.ChainCut, cuts.append)
    assert battle.try_play_card(battle.hand[0])
    return [cut.final for cut in cuts]


@pytest.mark.parametrize(
    "step",
    [
        'armor: "deck.sum(deck.where(it.cost == 0).count)"',
        'armor: "deck.sum(deck.sum(deck.count))"',
        "armor: count(deck)",
        "armor: draw_pile.last.cost",
        "{if: this in draw_pile, armor: 1}",
        "{modify: all, from: draw_pile, add: {cost: 1}}",
    ],
)
def test_a_loop_over_long_lists_is_cut(step):
    battle = battle_with(f"{{repeat: 1000, do: [{step}]}}")
    assert battle.try_play_card(battle.hand[0])
    assert battle._state.chains_cut == 2


def test_a_card_whose_modifiers_pile_up_is_cut():
    steps = "{modify: this, add: {cost: 1}}, {modify: this, set: {cost: 1}}"
    assert play(battle_with(f"{{repeat: 1000, do: [{steps}]}}", 5)) == [False, True]


def test_nested_lists_of_a_large_deck_are_exact():
    battle = battle_with('armor: "deck.sum(deck.where(it.cost == 0).count)"', 300)
    assert (play(battle), battle.player.armor) == ([], 300 * 300)


def test_a_look_spends_no_budget_even_in_the_middle_of_an_action():
    battle = battle_with("discard: 1", 100, hooks='{card_cost: {add: "deck.sum(it.cost)"}}')
    for command in (gcs.Play(battle.hand[0].uid), None):
        before = fingerprint(battle)
        battle.observe()
        assert fingerprint(battle) == before
        battle.apply(command or battle.legal_actions()[0])


def test_a_loop_of_before_triggers_is_cut():
    riposte = "[{before: attacked, do: [{attack: 1, to: self}]}]"
    battle = battle_with("{attack: 1, to: self}, armor: 2", 1, riposte)
    assert battle.try_play_card(battle.hand[0])
    assert (battle._state.chains_cut, battle.player.armor) == (1, 2)
