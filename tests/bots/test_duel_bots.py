import pytest

import gcs
from gcs.bots import BOTS
from gcs.duel.setup import DUEL, Pairing, with_duel
from gcs.model.commands import Attack, Choose


@pytest.fixture(scope="module")
def bundled():
    return gcs.load()


def started(content, seed=0):
    battle = gcs.Battle(content, DUEL, seed)
    battle.start()
    return battle


@pytest.mark.parametrize("rules", ["sorcery", "standard"])
@pytest.mark.parametrize(("name", "games"), [("greedy", 20), ("search", 4)])
def test_greedy_and_search_beat_random_from_either_seat(bundled, rules, name, games):
    content, wins = with_duel(Pairing(bundled, bundled.rulesets[rules])), 0
    for seed in range(games):
        battle, seat = started(content, seed), seed % 2
        bots = {seat: BOTS[name](seed), 1 - seat: BOTS["random"](seed)}
        while not battle.is_over:
            acting = battle.seat_to_act
            battle.apply(bots[acting].in_battle(battle.view(acting)))
        wins += battle.winner == seat
    assert wins >= 0.75 * games


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_bot_mulligans_expensive_cards_and_takes_a_win_before_a_trade(bundled, name):
    decks = (["lord_of_the_harvest"] + ["march_hare"] * 29, ["stoat"] * 30)
    battle = started(with_duel(Pairing(bundled, bundled.rulesets["standard"], decks), testing=True))
    assert BOTS[name]().in_battle(battle.view(0)) == Choose((battle.hand[0].uid,))
    battle.apply(Choose())
    battle.apply(Choose())
    for _ in range(2):
        assert battle.try_play_card(battle.hand[1])
        assert battle.try_play_card(battle.hand[1])
        battle.end_player_turn()
    foe = battle.seats[1].hero
    battle.set_hp(foe, 4)
    assert BOTS[name]().in_battle(battle.view(0)) == Attack(battle.allies[0].uid, foe.uid)
