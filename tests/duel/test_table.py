import pytest

import gcs
from gcs.bots import BOTS
from gcs.duel.story import story
from gcs.duel.table import Table
from gcs.journal import Session

CONTENT = gcs.loads(
    """
cards:
  toss: {cost: 0, do: [discard: 1]}
  pit:
    {name: Hidden Pit, cost: 0, type: trap, triggers: [{when: turn_start, of: foes, do: []}]}
encounters:
  duel:
    player: {name: Ada, hp: 9, deck: [toss, pit, toss]}
    opponent: {name: Brin, hp: 9, deck: [toss]}
    rules: {shuffle: false, discard_hand: false, draw_per_turn: 0}
""",
    bare=True,
)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def seated(**options):
    return Table(Session(gcs.Run(CONTENT, "duel")), **options)


def test_when_time_runs_out_the_choice_takes_its_default_and_the_turn_passes():
    clock = Clock()
    table = seated(seconds=30, clock=clock)
    clock.now = 29
    table.send(gcs.Play(table.view.hand[0].uid))
    assert (table.tick(), table.seconds_left) == (None, 1)
    clock.now = 31
    with pytest.raises(gcs.Refused, match="time"):
        table.send(gcs.Choose((table.view.choice.options[1].uid,)))
    assert table.tick().command == gcs.TimeOut()
    first, _ = table.session.run.battle.seats
    assert [card.id for card in first.discard_pile] == ["pit", "toss"]
    assert (table.viewer, table.seconds_left, table.tick()) == (1, 30, None)
    assert not table.session.can_undo


def test_a_bot_is_not_timed_and_its_hand_is_not_shown():
    table = seated(bots={1: BOTS["random"](0)}, seconds=5, clock=Clock())
    table.send(gcs.EndTurn())
    assert (table.viewer, table.seconds_left, table.view.seats[1].hand) == (0, None, ())
    with pytest.raises(gcs.Refused):
        table.send(gcs.EndTurn())
    assert [record.line for record in iter(table.tick, None)] == ["play toss", "end"]


def test_the_story_names_a_trap_only_when_it_springs():
    table = seated()
    battle = table.session.run.battle
    assert list(story(battle, table.send(gcs.Play(table.view.hand[1].uid)))) == ["Ada sets a trap."]
    assert "Ada's trap springs: Hidden Pit." in story(battle, table.send(gcs.EndTurn()))
