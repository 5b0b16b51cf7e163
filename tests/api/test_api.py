"""The Python API, as a program that embeds a battle uses it."""

import subprocess
import sys
from collections import Counter
from itertools import permutations

import pytest

import gcs
from gcs import BattlePhase, events
from gcs.model.rng import Rng

YAML = """
statuses:
  might: {kind: buff, hooks: {attack_dealt: {add: stacks}}}
  exposed: {kind: debuff, hooks: {attack_taken: {multiply: 1.5}}}
  spines: {kind: buff, triggers: [{when: attacked, do: [{damage: stacks, to: event.source}]}]}
cards:
  jab: {cost: 1, target: enemy, do: [attack: 5]}
  peek: {cost: 0, do: [armor: 2, draw: 1, armor: 3]}
  gamble: {cost: 0, do: ["armor": "roll(1, 9)"]}
  toss: {cost: 0, do: [discard: 1]}
encounters:
  field:
    player: {hp: 30, deck: [jab, peek, gamble, toss, jab, jab], statuses: {might: 2}}
    enemies:
      - hp: 40
        name: Ox
        statuses: {exposed: 1, spines: 1}
        moves: {gore: {do: [attack: "roll(4, 9)"], weight: 2}, graze: [armor: 1]}
    rules: {shuffle: false, starting_hand: 4}
  loop:
    player: {hp: 30, deck: [jab]}
    enemies:
      - hp: 40
        name: Knot
        triggers: [{when: damaged, do: [heal: 9]}, {when: healed, do: [lose_hp: 1]}]
"""
CONTENT = gcs.loads(YAML, bare=True)


@pytest.fixture
def battle():
    battle = gcs.Battle(CONTENT, "field", seed=7)
    battle.start()
    return battle


def test_a_battle_runs_from_none_back_to_none():
    battle = gcs.Battle(CONTENT, "field")
    assert (battle.phase, battle.is_over, battle.legal_actions()) == (BattlePhase.NONE, False, [])
    battle.start()
    assert (battle.is_player_turn, battle.turn_number, battle.energy) == (True, 1, 3)
    battle.set_hp(battle.enemies[0], 0)
    assert battle.phase is BattlePhase.PLAYER_PHASE
    assert battle.end_player_turn()
    assert battle.phase_history[-1] == (BattlePhase.BATTLE_WON, 1, "no required enemy is left")
    battle.close()
    assert (battle.phase, battle.is_over) == (BattlePhase.NONE, True)
    assert [change.phase for change in battle.phase_history][-2:] == ["BattleWon", "None"]
    with pytest.raises(gcs.Refused):
        battle.start()


def test_a_refusal_has_a_code_and_a_reason(battle):
    verdict = battle.can_play_card(battle.hand[0])
    assert (bool(verdict), verdict.code) == (False, "target")
    assert "Jab" in verdict.reason
    assert battle.try_play_card(battle.hand[0]) is False
    with pytest.raises(gcs.Refused) as refusal:
        battle.apply(gcs.Play(999))
    assert refusal.value.code == "not_in_hand"


def test_a_held_battle_waits(battle):
    with battle.hold():
        assert battle.can_play_card(battle.hand[1]).code == "waiting"
        assert not battle.end_player_turn()
        assert battle.fork().end_player_turn()
    assert battle.end_player_turn()


def test_subscribers_are_called_after_the_command_and_disturb_nothing(battle, caplog):
    enemy, seen = battle.enemies[0], []

    def meddle(event):
        seen.append((event.card.id, enemy.hp, battle.check(gcs.EndTurn()).code))
        raise RuntimeError("oops")

    with battle.on(events.CardPlayed, meddle), battle.on(events.CardPlayed, seen.append):
        assert battle.fork().try_play_card(battle.hand[0], enemy)
        assert seen == []
        assert battle.try_play_card(battle.hand[0], enemy)
    battle.try_play_card(battle.hand[0])
    assert seen[0] == ("jab", 30, "waiting")
    assert len(seen) == 2
    assert "oops" in caplog.text


def test_a_number_explains_itself_and_knows_its_cause(battle):
    received = []
    battle.on(events.Event, received.append)
    battle.try_play_card(battle.hand[0], battle.enemies[0])
    hit, answer = (event for event in received if isinstance(event, events.DamageDealt))
    assert [term[:3] for term in hit.terms] == [
        ("base", 5, ""),
        ("add", 2, "Might"),
        ("multiply", 1.5, "Exposed"),
        ("round", 10, ""),
    ]
    assert [term.origin.line for term in hit.terms[:3]] == [7, 3, 4]
    chain = [answer]
    while chain[-1].cause is not None:
        chain.append(received[chain[-1].cause])
    assert [type(event).__name__ for event in reversed(chain)] == [
        *("CardPlayed", "StepRan", "DamageDealt"),
        *("TriggerFired", "StepRan", "DamageDealt"),
    ]


def test_a_cut_chain_names_its_loop():
    battle, cuts = gcs.Battle(CONTENT, "loop"), []
    battle.on(events.ChainCut, cuts.append)
    battle.start()
    battle.try_play_card(battle.hand[0], battle.enemies[0])
    [cut] = cuts
    assert not cut.final
    assert [name.split()[0] for name in cut.loop] == ["Knot", "Knot"]


def test_a_preview_stops_at_what_is_hidden(battle):
    jab, peek, gamble, toss = battle.hand
    enemy, hero = battle.enemies[0], battle.player
    whole = battle.preview(jab, enemy)
    assert (whole.stopped_by, whole.units[enemy.uid].hp, whole.units[hero.uid].hp) == (None, 30, 29)
    assert whole.forecast.hp_after == battle.forecast().hp_after - 1
    drawing = battle.preview(peek)
    assert (drawing.stopped_by, drawing.units[hero.uid].armor, drawing.forecast) == (
        "draw",
        2,
        None,
    )
    assert battle.preview(gamble).stopped_by == "roll"
    assert battle.preview(toss).stopped_by == "choice"
    assert battle.preview(jab) is None


def test_there_is_no_forecast_while_a_choice_is_open(battle):
    battle.try_play_card(battle.hand[3])
    assert [option.name for option in battle.choice.options] == ["Jab", "Peek", "Gamble"]
    assert (battle.forecast(), battle.enemies[0].intent) == (None, None)


def test_card_text_has_live_numbers(battle):
    assert ("10", "better") in battle.hand[0].spans(battle.enemies[0])
    assert "7" in battle.hand[0].text


@pytest.mark.parametrize("seed", range(5))
def test_playing_a_card_never_rerolls_an_enemy(seed):
    def intents(gambles):
        battle, seen = gcs.Battle(CONTENT, "field", seed), []
        battle.start()
        for _ in range(4):
            for card in battle.hand:
                if gambles and card.id == "gamble":
                    battle.try_play_card(card)
            seen.append((battle.enemies[0].intent.move, battle.enemies[0].intent.hits))
            battle.set_hp(battle.player, 30)
            battle.end_player_turn()
        return seen

    assert intents(gambles=True) == intents(gambles=False)


def test_every_order_is_as_likely_from_a_shuffle():
    rng, orders = Rng(1), Counter()
    for _ in range(12_000):
        items = [0, 1, 2, 3]
        rng.shuffle("test", items)
        orders[tuple(items)] += 1
    chi_squared = sum((orders[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_squared < 49.7  # the 99.9th percentile at 23 degrees of freedom


def test_the_streams_are_splitmix64():
    rng = Rng(0, {"test": 1234567})
    assert [rng.below("test", 1 << 64) for _ in range(2)] == [
        6457827717110365317,
        3203168211198807973,
    ]


def test_an_unknown_encounter_suggests_the_nearest():
    with pytest.raises(gcs.UnknownId, match="did you mean 'field'"):
        gcs.Battle(CONTENT, "feild")


def test_the_library_loads_neither_textual_nor_networkx():
    code = "import gcs, sys; gcs.Battle(gcs.load(), 'threshing_field').start(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gcs.api.battle" in modules
    assert not {"textual", "networkx"} & set(modules)
