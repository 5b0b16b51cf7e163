import random

import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.duel.setup import DUEL, pair, with_duel

CONTENT = gcs.load()


def duel(rules, seed):
    pairing = pair(lambda cards: CONTENT, rules, (None, None))
    return gcs.Run(with_duel(pairing), DUEL, seed)


def positions(run, seed, most):
    chance = random.Random(seed)
    run.start()
    for _ in range(most):
        yield run
        if run.is_over:
            return
        if run.stage == "battle" and run.hp < 30 and len(run.battle.seats) == 1:
            run.battle.set_hp(run.battle.player, run.max_hp)
        run.apply(chance.choice(run.legal_actions()))


def test_an_observation_agrees_with_the_run_in_every_stage():
    stages = set()
    for run in positions(gcs.Run(CONTENT, "long_harvest", 4), 4, 500):
        seen, battle = run.observe(), run.battle
        stages.add(seen.stage)
        assert hash(seen) == hash(run.fork().observe())
        assert [action.command for action in seen.actions] == run.legal_actions()
        assert all(parse_line(run, action.line) == action.command for action in seen.actions)
        assert (seen.stage, seen.run.hp, seen.run.gold) == (run.stage, run.hp, run.gold)
        assert [card.text for card in seen.run.deck] == [card.text for card in run.deck]
        own = seen.battle.own
        assert [(card.uid, card.cost) for card in own.hand] == [
            (card.uid, card.cost) for card in battle.hand
        ]
        assert [(card.uid, card.text) for card in own.draw_pile] == [
            (card.uid, card.text) for card in battle.draw_pile
        ]
        assert [(unit.hp, unit.intent) for unit in seen.battle.enemies] == [
            (unit.hp, unit.intent) for unit in battle.enemies
        ]
    assert stages >= {"battle", "reward", "map", "event", "rest", "shop"}


@pytest.mark.parametrize("rules", ["standard", "sorcery"])
def test_a_seats_observation_is_the_same_whatever_is_hidden_from_it(rules):
    for step, run in enumerate(positions(duel(rules, 1), 1, 90)):
        for seat in (0, 1):
            view = run.battle.view(seat)
            seen = view.observe()
            assert view.sample(step).observe(seat) == seen
            other = seen.battle.seats[1 - seat]
            assert (other.hand, other.draw_pile) == ((), ())
            assert not [card for card in other.in_play if card.type == "trap"]
            assert bool(seen.actions) == (run.battle.seat_to_act == seat and not run.is_over)


def test_a_runs_view_of_a_duel_keeps_the_other_seats_secrets_and_heeds_a_hold():
    run = duel("sorcery", 0)
    run.start()
    view = run.view().battle
    assert (len(view.hand) > 0, view.seats[1].hand) == (True, ())
    assert run.view(1).observe().run.deck == ()
    with run.battle.hold():
        assert view.legal_actions() == []


def test_actions_have_labels_that_tell_like_units_apart():
    text = """
    cards: {jab: {cost: 1, target: enemy, do: [attack: 6]}}
    units: {rat: {hp: 9}}
    encounters: {pair: {player: {hp: 9, deck: [jab]}, enemies: [rat, rat]}}
    """
    battle = gcs.Battle(gcs.loads(text, bare=True), "pair")
    battle.start()
    assert [action[1:] for action in battle.observe().actions] == [
        ("play jab enemy1", "Play Jab on Rat 1"),
        ("play jab enemy2", "Play Jab on Rat 2"),
        ("end", "End the turn"),
    ]
    with pytest.raises(ValueError, match="no seat 1"):
        battle.observe(1)
