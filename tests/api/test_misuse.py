"""The API when it is reached by a side door, or given the wrong thing."""

import inspect
from functools import partial

import pytest
from fingerprint import fingerprint

import gcs

CONTENT = gcs.loads("""
statuses:
  taxed: {kind: debuff, hooks: {card_cost: {add: 9}}}
cards:
  jab: {cost: 1, target: enemy, do: [attack: 5]}
  toss: {cost: 0, do: [discard: 1]}
  surge: {cost: x, do: [armor: x]}
  burden: {cost: 0, do: [{modify: all, add: {cost: 9}}]}
  tax: {cost: 0, do: [{apply: taxed, to: self}]}
encounters:
  field:
    player: {hp: 30, deck: [jab, toss, surge, burden, tax]}
    enemies: [{hp: 5}]
    rules: {shuffle: false}
  doomed:
    player: {hp: 30, deck: [jab]}
    enemies: [{hp: 5, moves: {burst: [{lose_hp: 5}]}}]
  pair: {ruleset: sorcery, rules: {shuffle: false}, player: {deck: [jab]}, opponent: {deck: [jab]}}
campaigns:
  road: {player: {hp: 30, deck: [jab]}, acts: [{battles: field, floors: [rest, battle, battle]}]}
""")
JUNK = ["end", b"4", 1.5, True, [1], {}, object(), gcs.EndTurn, print]
MALFORMED = [
    *JUNK,
    None,
    4,
    *(gcs.Play(junk) for junk in [*JUNK, None]),
    *(gcs.Play(2, junk) for junk in JUNK),
    *(gcs.Attack(junk, 1) for junk in JUNK),
    *(gcs.Attack(1, junk) for junk in [*JUNK, None]),
    *(gcs.Use(junk) for junk in JUNK),
    *(gcs.Use(1, junk) for junk in JUNK),
    *map(gcs.Choose, [1, None, "1", ("1",), (1.0,), ([1],), iter([1])]),
    gcs.TakeReward(None),
    gcs.TakeReward(["card"]),
    gcs.TakeReward("card", "0"),
    gcs.TakeReward("card", 0.0),
]


def started(id, kind=gcs.Run):
    game = kind(CONTENT, id)
    game.start()
    return game


def card(battle, id):
    return next(one for one in battle.hand if one.id == id)


def test_a_battle_won_through_the_runs_battle_leads_to_the_reward():
    played, ended = started("field"), started("doomed")
    assert played.battle.try_play_card(card(played.battle, "jab"), played.battle.enemies[0])
    assert ended.battle.end_player_turn()
    for run in (played, ended):
        assert run.stage == "reward"
        run.apply(gcs.TakeReward("skip"))
        assert run.stage == "victory"


def test_a_run_cannot_be_wedged_or_deafened_through_its_battle():
    run, heard = started("road"), []
    run.on(gcs.events.CardPlayed, heard.append)
    with pytest.raises(gcs.Refused, match="not come to a battle"):
        run.battle.start()
    finished = []
    while not run.is_over:
        run.apply(run.legal_actions()[0])
        if run.stage == "reward":
            finished.append(run.battle)
        for battle in finished:
            battle.close()
    assert (run.stage, len(heard)) == ("victory", 2)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_runs_view_of_a_duel_is_one_seats(seat):
    run = started("pair")
    for _ in range(2):
        view, is_acting = run.view(seat), run.battle.seat_to_act == seat
        theirs = run.battle.seats[1 - seat].hand[0]
        assert [one.uid for one in view.battle.hand] == [run.battle.seats[seat].hand[0].uid]
        assert view.battle.seats[1 - seat].hand == view.battle.targets(theirs.uid) == ()
        assert view.legal_actions() == view.battle.legal_actions()
        assert bool(view.legal_actions()) == bool(view.check(gcs.EndTurn())) == is_acting
        assert view.check(gcs.Play(theirs.uid)).code == "phase"
        assert bool(view.deck) == (seat == 0)
        run.apply(gcs.EndTurn())


@pytest.mark.parametrize("id", ["field", "pair", "road"])
def test_a_hold_reaches_every_view(id):
    run = started(id)
    ways = [run, run.view()]
    if run.stage == "battle":
        ways += [run.battle, run.battle.view(), run.view().battle]
    command = run.legal_actions()[0]
    with run.battle.hold():
        for way in ways:
            assert (way.legal_actions(), way.observe().actions) == ([], ())
            assert way.check(command).code == "waiting"
        with pytest.raises(gcs.Refused, match="held"):
            run.apply(command)
    assert all(way.check(command) and command in way.legal_actions() for way in ways)


@pytest.mark.parametrize("raiser", ["burden", "tax"])
def test_an_x_card_made_dearer_is_both_listed_and_allowed(raiser):
    battle = started("field", gcs.Battle)
    assert battle.try_play_card(card(battle, raiser))
    surge = card(battle, "surge")
    assert gcs.Play(surge.uid) in battle.legal_actions()
    assert battle.can_play_card(surge)
    assert not battle.can_play_card(card(battle, "toss"))


def test_a_uid_does_for_a_handle():
    battle = started("field", gcs.Battle)
    jab, enemy = card(battle, "jab"), battle.enemies[0]
    for way in (battle, battle.view()):
        assert way.can_play_card(jab.uid, enemy.uid)
        assert way.targets(jab.uid) == (enemy,)
        assert way.preview(jab.uid, enemy.uid) == way.preview(jab, enemy) is not None
    assert jab.spans(enemy.uid) == jab.spans(enemy)
    battle.set_hp(battle.player.uid, 7)
    assert battle.try_play_card(jab.uid, enemy.uid)
    assert (battle.player.hp, battle.winner) == (7, 0)


def test_a_uid_that_names_nothing_is_refused_for_that_in_either_seats_turn():
    battle = started("pair", gcs.Battle)
    for _ in range(2):
        assert battle.can_play_card(999).code == "not_in_hand"
        assert battle.targets(999) == ()
        battle.end_player_turn()
    with pytest.raises(gcs.Refused, match="no unit with the uid 999"):
        battle.set_hp(999, 1)


def in_every_stage():
    choosing, rewarded = started("field"), started("doomed")
    choosing.battle.try_play_card(card(choosing.battle, "toss"))
    rewarded.battle.end_player_turn()
    return [started("field"), started("pair"), started("road"), choosing, rewarded]


def test_a_malformed_command_is_refused_with_its_cause_in_every_stage():
    for run in in_every_stage():
        before = fingerprint(run.battle), run.observe()
        for command in MALFORMED:
            for way in (run, run.view(), run.battle, run.battle.view()):
                assert way.check(command).code == "argument", command
            for game in (run, run.battle):
                with pytest.raises(gcs.Refused, match=r"must be .*, not "):
                    game.apply(command)
        assert (fingerprint(run.battle), run.observe()) == before


def test_the_reason_names_the_argument_and_what_was_given():
    battle = started("field", gcs.Battle)
    assert battle.can_play_card(None).reason == "The card must be a uid, not None."
    assert battle.check(gcs.Play([1])).reason == "The card must be a uid, not [1]."
    assert battle.check("end").reason.endswith("EndTurn(), not 'end'.")
    assert battle.check(gcs.TakeReward("skip")).reason == "Only a run has rewards."


def public_methods(game):
    names = {name for name in dir(game) if name[0] != "_"} | getattr(game, "SHOWN", set())
    return {name: one for name in names if inspect.ismethod(one := getattr(game, name))}


@pytest.mark.parametrize("id", ["field", "pair"])
def test_no_public_method_takes_junk_or_fails_without_naming_it(id):
    run, tried = started(id), set()
    good = {
        "card": card(run.battle, "jab"),
        "target": run.battle.enemies[0],
        "unit": run.battle.player,
        "hp": 3,
        "command": gcs.EndTurn(),
        "kind": gcs.events.Event,
        "handler": print,
        "seat": 0,
        "content": CONTENT,
        "encounter": id,
        "id": id,
        "hero": None,
        "modifiers": (),
        "level": 0,
        "deck": None,
        "relics": None,
    }
    methods = [("Battle", gcs.Battle), ("Run", gcs.Run)]
    for game in (run, run.battle, run.view(), run.battle.view()):
        # test_saving.py has what `restore` refuses.
        methods += [pair for pair in public_methods(game).items() if pair[0] != "restore"]
    before = fingerprint(run.battle)
    for name, method in methods:
        # Any value is a seed, and any value is true or false.
        wanted = inspect.signature(method).parameters.keys() - {"seed", "shuffle"}
        for parameter in wanted:
            tried.add(name)
            for junk in (b"4", float("nan"), [1], {}, object()):
                call = partial(method, **{one: good[one] for one in wanted} | {parameter: junk})
                if name in ("try_play_card", "preview"):
                    assert not call()
                elif name in ("check", "can_play_card"):
                    assert call().code == "argument"
                else:
                    with pytest.raises((gcs.Refused, TypeError), match=r"must be .*, not "):
                        call()
    assert fingerprint(run.battle) == before
    assert {"apply", "on", "observe", "set_hp", "targets", "view", "preview"} <= tried


@pytest.mark.parametrize("seat", [1, 2, -1])
def test_a_seat_that_is_not_there_is_named(seat):
    run = started("field")
    for method in (run.view, run.observe, run.battle.view, run.battle.observe):
        with pytest.raises(ValueError, match=f"no seat {seat}"):
            method(seat)


def test_a_subscription_takes_several_kinds_but_not_a_name():
    battle, heard = started("field", gcs.Battle), []
    battle.on((gcs.events.TurnEnded, gcs.events.Died), heard.append)
    battle.on(gcs.events.TurnEnded | gcs.events.Died, heard.append)
    with pytest.raises(TypeError, match="not 'Died'"):
        battle.on("Died", heard.append)
    battle.end_player_turn()
    assert len(heard) == 4
