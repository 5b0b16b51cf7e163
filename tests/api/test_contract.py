"""Rules that a scenario cannot state: events, choices by the hundred, handles and load errors."""

import pytest

import gcs
from gcs import BattlePhase, events


def started(player="{hp: 30}", enemy="{hp: 30}", cards="{}", rules="{}", seed=0):
    text = f"""
cards: {cards}
encounters: {{it: {{player: {player}, enemies: [{enemy}], rules: {rules}}}}}
"""
    battle = gcs.Battle(gcs.loads(text, bare=True), "it", seed)
    battle.start()
    return battle


def test_choices_share_their_action_s_two_budgets():
    dither = "{cost: 0, do: [{repeat: 1000, do: [choose_one: [[armor: 1], [armor: 2]]]}]}"
    battle, cuts = started("{hp: 30, deck: [dither]}", cards=f"{{dither: {dither}}}"), []
    battle.on(events.ChainCut, cuts.append)
    battle.try_play_card(battle.hand[0])
    while battle.choice is not None:
        battle.apply(battle.legal_actions()[0])
    assert 190 < battle.player.armor <= 200
    assert [cut.final for cut in cuts] == [False, True]
    assert [card.id for card in battle.discard_pile] == ["dither"]


def test_a_forecast_gets_through_endless_choices():
    loop = "{repeat: 1000, do: [choose_one: [[armor: 1], [armor: 2]]]}"
    battle = started(f"{{hp: 30, triggers: [{{when: turn_end, do: [{loop}]}}]}}")
    assert (battle.forecast().depends_on, battle.forecast().outcome) == (("choice",), "none")


def test_losses_name_their_sources_even_when_delayed():
    enemy = "{hp: 9, name: Imp, moves: {hex: [{delay: 1, at: turn_start, do: [damage: 1 + 2]}]}}"
    battle = started(enemy=enemy, rules="{empty_deck: fatigue, draw_per_turn: 1}")
    assert battle.forecast().losses == (("fatigue", 1), ("Imp", 3))


def test_a_preview_of_ending_the_turn_does_not_show_the_next_plan():
    enemy = "{hp: 9, moves: {first: [attack: 1], second: [attack: 2]}}"
    battle = started("{hp: 30, deck: [rest]}", enemy, "{rest: {cost: 0, do: [end_turn: true]}}")
    shown = {type(event) for event in battle.preview(battle.hand[0]).events}
    assert events.MovePerformed in shown
    assert events.Planned not in shown


def test_set_hp_wakes_an_interrupt_but_does_not_end_the_battle():
    nodes = "{doze: {do: []}, rage: {do: [attack: 7]}}"
    graph = f"{{start: doze, interrupts: [{{if: self.hp < 10, goto: rage}}], nodes: {nodes}}}"
    battle, plans = started(enemy=f"{{hp: 30, graph: {graph}}}"), []
    battle.on(events.Planned, plans.append)
    [enemy] = battle.enemies
    assert battle.forecast().hp_loss == 0
    battle.set_hp(enemy, 9)
    assert (battle.forecast().hp_loss, len(plans)) == (7, 1)
    battle.set_hp(enemy, 0)
    assert (battle.is_over, battle.forecast().outcome) == (False, "won")
    battle.set_hp(enemy, 99)
    battle.end_player_turn()
    assert (enemy.hp, battle.player.hp) == (30, 23)


def test_a_forecast_is_kept_until_the_next_command_and_there_is_none_after_the_battle():
    battle = started(enemy="{hp: 9, moves: {maul: [attack: 20]}}")
    first = battle.forecast()
    assert battle.forecast() is first
    battle.end_player_turn()
    assert (first.lethal, battle.forecast().lethal) == (False, True)
    battle.end_player_turn()
    assert (battle.phase, battle.forecast()) == (BattlePhase.BATTLE_LOST, None)
    assert battle.check(gcs.EndTurn()).code == battle.check(gcs.Play(1)).code == "phase"


def test_a_subscription_ends_on_dispose_and_on_close():
    battle, disposed, closed = started(), [], []
    battle.on(events.PhaseChanged, disposed.append).dispose()
    battle.on(events.PhaseChanged, closed.append)
    battle.close()
    assert (disposed, closed[-1].phase, battle.phase) == ([], BattlePhase.NONE, BattlePhase.NONE)


def test_handles_are_read_only():
    battle = started("{hp: 30, deck: [rest]}", cards="{rest: {cost: 0}}")
    for handle, field in ((battle.player, "hp"), (battle.hand[0], "cost"), (battle, "energy")):
        with pytest.raises(AttributeError):
            setattr(handle, field, 1)


def test_a_range_of_hp_is_rolled_over_its_whole_span():
    assert {started(enemy="{hp: [4, 6]}", seed=seed).enemies[0].hp for seed in range(20)} == {
        4,
        5,
        6,
    }


def graph(nodes):
    return f"flowgraphs: {{g: {{start: a, nodes: {{{nodes}, m: {{do: []}}}}}}}}"


def status(body):
    return f"statuses: {{s: {{kind: debuff, {body}}}}}"


FAULTS = {
    "statuses: {s: {decay: turn_end}}": "kind",
    "cards: {c: {cost: 1, do: [attack: 3]}}": "needs 'to'",
    "cards: {c: {cost: 1, target: enemy, triggers: [{when: died, do: [damage: 1]}]}}": "'to'",
    "cards: {c: {cost: 1, do: [armor: x]}}": "no 'x'",
    "cards: {c: {cost: 1, do: [armor: 2 ** 3]}}": "not allowed",
    "cards: {c: {cost: 1, do: [armor: hand]}}": "a number is needed",
    "cards: {c: {cost: 1, do: [armor: self.__class__]}}": "__class__",
    "cards: {c: {cost: 1, do: [{armor: 1, draw: 1}]}}": "verb",
    "format: 2": "format",
    status("triggers: [{when: turn_end, do: [apply: s]}]"): "needs 'to'",
    status("triggers: [{when: turn_end, if: 'roll(1, 2) == 1', do: []}]"): "'roll' is not allowed",
    status("hooks: {hp_lost: {add: random(foes).hp}}"): "'random' is not allowed",
    graph("a: {branch: [{if: 'roll(1, 2) == 1', goto: m}, goto: m]}"): "'roll' is not allowed",
    graph("a: {branch: [{if: turn > 1, goto: m}]}"): "last arm",
    graph("a: {random: [{if: turn > 1, goto: m}]}"): "at least one arm",
    graph("a: {random: [{goto: b, max_repeats: 1}]}, b: {cycle: [m]}"): "straight to a move",
    graph("a: {cycle: [m, a]}"): "without reaching a move",
    graph("a: {do: [], next: resume}"): "only an interrupt",
    "encounters: {e: {enemies: [hp: 1], rules: {win_if: 'roll(1, 2) == 1'}}}": "'roll'",
}


@pytest.mark.parametrize("text", FAULTS)
def test_what_the_format_forbids_is_refused_at_load(text):
    with pytest.raises(gcs.ContentError, match=FAULTS[text]):
        gcs.loads(text, bare=True)


def test_a_card_s_delayed_roll_does_not_reroll_an_enemy_s():
    enemy = "{hp: 9, moves: {hex: [{delay: 1, at: turn_start, do: [damage: 'roll(1, 999)']}]}}"
    cards = "{bet: {cost: 0, do: [{delay: 1, do: [energy: 'roll(1, 9)']}]}}"
    battle = started("{hp: 1000, deck: [bet]}", enemy, cards)
    before = battle.forecast().hp_loss
    assert battle.try_play_card(battle.hand[0])
    assert battle.forecast().hp_loss == before > 0
