import pytest

import gcs
from gcs.bots import BOTS
from gcs.controller import Controller
from gcs.journal import Session

CONTENT = gcs.loads(
    """
cards:
  toss: {cost: 0, do: [discard: 1]}
  jab: {cost: 1, target: enemy, do: [attack: 4]}
  peek: {cost: 0, do: [{damage: foe_hero.hand.where(it.tag.sharp).count, to: foes}]}
  pin: {cost: 9, tags: [sharp], do: []}
  pit:
    {name: Hidden Pit, cost: 0, type: trap, triggers: [{when: turn_start, of: foes, do: []}]}
  net:
    {name: Net, cost: 0, type: trap, triggers: [{before: attacked, do: [cancel: true]}]}
  grudge: {cost: 9, triggers: [{when: healed, of: foes, do: [armor: 1]}]}
  imp: {cost: 0, minion: {attack: 1, hp: 1}}
  recall: {cost: 0, target: minion, do: [move_card: target.card]}
encounters:
  duel:
    player: {name: Ada, hp: 9, deck: [toss, pit, toss]}
    opponent: {name: Brin, hp: 9, deck: [toss]}
    rules: &rules {shuffle: false, discard_hand: false, draw_per_turn: 0}
  open:
    player: {name: Ada, hp: 9, deck: [jab, jab, peek, imp, recall]}
    opponent: {name: Brin, hp: 7, deck: [pin, net, jab]}
    rules: *rules
  wary:
    player: {name: Ada, hp: 9, deck: [jab]}
    opponent: {name: Brin, hp: 9, deck: [grudge]}
    rules: *rules
""",
    bare=True,
)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def seated(id="duel", **options):
    return Controller(Session(gcs.Run(CONTENT, id)), **options)


def send(game, *lines):
    return [game.send(game.parse(line)) for line in lines][-1]


def test_when_time_runs_out_the_choice_takes_its_default_and_the_turn_passes():
    clock = Clock()
    game = seated(seconds=30, clock=clock)
    clock.now = 29
    send(game, "play toss")
    assert (game.tick(), game.seconds_left) == (None, 1)
    clock.now = 31
    with pytest.raises(gcs.Refused, match="time"):
        send(game, "choose 2")
    assert not game.can_undo
    assert game.tick().lines[0] == "Time has run out."
    first, _ = game.observe().battle.seats
    assert [card.id for card in first.discard_pile] == ["pit", "toss"]
    assert (game.viewer, game.seconds_left, game.tick()) == (1, 30, None)
    assert not game.can_undo


def test_a_bot_is_not_timed_its_hand_is_not_shown_and_its_commands_stand():
    game = seated(bots={1: BOTS["random"](0)}, seconds=5, clock=Clock())
    send(game, "end")
    seen = game.observe()
    assert (game.viewer, game.seconds_left, seen.battle.seats[1].hand) == (0, None, ())
    assert seen.actions == ()
    with pytest.raises(gcs.Refused):
        send(game, "end")
    assert game.tick().lines == ["Brin plays Toss."]
    assert not game.can_undo
    assert game.tick().lines[0] == "Turn 3: Ada."
    assert game.tick() is None


def test_the_log_names_a_trap_only_when_it_springs():
    game = seated()
    set_down = send(game, "play pit")
    assert set_down.lines == ["Ada sets a trap."]
    assert "pit" not in repr(set_down).lower()
    assert "Ada's trap springs: Hidden Pit." in send(game, "end").lines
    assert game.log()[:3] == ["Turn 1: Ada.", "Ada sets a trap.", "Turn 2: Brin."]


def test_a_minion_is_named_as_it_returns_to_the_hand():
    game = seated("open")
    assert "Ada's Imp returns to the hand." in send(game, "play imp", "play recall ally1").lines


def test_a_duel_has_undo_while_nothing_hidden_could_have_answered():
    game = seated("open")
    send(game, "play jab opponent")
    assert game.undo().lines == ["You take that back."]
    assert game.observe().battle.enemies[0].hp == 7


@pytest.mark.parametrize(
    ("id", "lines"),
    [
        ("open", ["end", "play net", "end", "play imp"]),
        ("open", ["play peek"]),
        ("wary", ["play jab opponent"]),
    ],
    ids=["a trap has stayed shut", "it read the other hand", "a held card has stayed silent"],
)
def test_a_command_that_told_of_hidden_cards_cannot_be_undone(id, lines):
    game = seated(id)
    send(game, *lines)
    with pytest.raises(gcs.Refused, match="nothing to undo"):
        game.undo()


def test_a_preview_shows_an_attack_and_knows_nothing_of_hidden_cards():
    game = seated("open")
    send(game, "play imp", "end", "play net", "end")
    brin = game.observe().battle.enemies[0].uid
    previews = [game.preview(game.parse(line)) for line in ("attack 1 opponent", "play peek")]
    assert [preview.unit(brin).hp for preview in previews] == [6, 7]
    assert game.preview(gcs.Play(-1)) is None
    send(game, "attack 1 opponent", "play peek")
    assert game.observe().battle.enemies[0].hp == 6


def test_a_previews_outcome_is_the_acting_seats():
    game = seated("open")
    send(game, "end")
    battle = game.session.run.battle
    battle.set_hp(battle.enemies[0], 1)
    assert game.preview(game.parse("play jab player")).outcome == "won"


def test_a_hint_finds_a_duels_winning_line_and_stops_short_at_a_trap():
    game = seated("open")
    found = game.hint_task()()
    assert found.complete
    assert found.steps.count("Play Jab on Brin") == 2
    send(game, "end", "play net", "end")
    found = game.hint_task()()
    assert (len(found.steps), found.complete) == (1, False)
