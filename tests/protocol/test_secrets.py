"""Roll everything hidden afresh: a seat's replies must stay the same, byte for byte."""

import pytest
from games import EVERY_KIND, mostly_long, positions

import gcs
from gcs.api.internals import revealed_secret
from gcs.protocol.games import ServedGame


def twins(call, run, seat, seed):
    """The run itself as game 1, and as game 2 another that this seat cannot tell from it."""
    call.methods._games = {1: ServedGame(run.fork()), 2: ServedGame(run.view(seat).sample(seed))}
    return call.methods._games.values()


def assert_alike(call, method, **params):
    assert call.raw(method, game=1, **params) == call.raw(method, game=2, **params)


@pytest.mark.parametrize(
    "name", mostly_long([*EVERY_KIND, *(f"generated {n}" for n in range(6, 12))])
)
def test_a_seat_is_told_nothing_hidden(client, name):
    compared = 0
    for step, run in enumerate(positions(name, 2, 12 if name == "knucklebones" else 40)):
        call, acting = client(run.content), run.battle.seat_to_act
        others = [f"play {card.id} enemy1" for card in run.battle.hand]
        for seat in range(len(run.battle.seats)):
            twins(call, run, seat, step)
            assert_alike(call, "observe", seat=seat)
            for line in ("play 9", "play 1 nobody", "choose 99", *others * (seat != acting)):
                assert_alike(call, "preview", seat=seat, line=line)
        for action in run.observe(acting).actions[:3] if run.stage == "battle" else ():
            games = twins(call, run, acting, step)
            assert_alike(call, "preview", seat=acting, line=action.line)
            replies = [call.raw("act", game=n, seat=acting, line=action.line) for n in (1, 2)]
            # A command that can be undone has shown nothing, so it has the same reply in both.
            if all(one._earlier for one in games):
                assert replies[0] == replies[1]
                compared += 1
    assert compared or name.startswith("generated")


@pytest.mark.parametrize("name", ["sorcery_duel", "standard_duel"])
def test_the_other_seats_draws_look_the_same_whatever_was_drawn(client, name):
    compared = 0
    for step, run in enumerate(positions(name, 3, 120)):
        call, seat = client(run.content), run.battle.seat_to_act
        # A card that is drawn into a full hand is burned, and so shown.
        has_room = run.observe(seat).battle.seats[1 - seat].hand_size < 10
        if has_room and gcs.EndTurn() in run.legal_actions():
            games = twins(call, run, seat, step)
            replies = [call.raw("act", game=n, seat=seat, line="end") for n in (1, 2)]
            if not any("TriggerFired" in reply for reply in replies):
                assert replies[0] == replies[1]
                compared += all(revealed_secret(one.battle) for one in games)
    assert compared > 10


def test_a_step_over_the_whole_draw_pile_does_not_give_its_order_away(client):
    content = gcs.loads("""
        cards:
          oil:
            tags: [innate]
            do:
              - {modify: all, from: draw_pile, add: {cost: 1}}
              - {if: draw_pile.first.cost > 9, then: [armor: 1]}
    """)
    run = gcs.Battle(content, "windrow", deck=["oil", *["swathe", "hunker", "swathe+"] * 4])
    run.start()
    call = client(content)
    twins(call, run, 0, 1)
    assert_alike(call, "act", line="play oil")
    assert call.raw("events", game=1).count("CardChanged") == 8
