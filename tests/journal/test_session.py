"""What a record tells, and undo, cheats and forks."""

import pytest
from small_game import TO_THE_REWARD, YARD, new_run, play, saved

import gcs
from gcs import events, journal
from gcs.api.internals import run_state_of
from gcs.journal import Session
from gcs.saving.runs import save_run


def history(session, index=-1):
    return tuple(journal.phase_history(session.records, index))[::-1]


def checklist(session, name):
    return next(one for one in session.records[-1].checklists if one.name == name)


def test_a_record_tells_its_command_and_what_stands_after_it():
    record = play(Session(new_run()), "play jab#2 goose").records[-1]
    assert (record.index, record.line) == (1, "play jab#2 enemy1")
    assert [(unit.word, unit.hp) for unit in record.snapshot.units] == [
        ("player", 50),
        ("enemy1", 15),
    ]
    assert [card.id for card in record.snapshot.seats[0].zones["discard"]] == ["jab"]
    assert record.forecast.hp_loss == 3
    assert "Goose is required, and has 15 HP" in record.unmet


def test_a_refused_command_leaves_no_record():
    session = Session(new_run())
    with pytest.raises(gcs.Refused, match="more energy"):
        play(session, "play anvil")
    assert len(session.records) == 1


def test_a_run_that_has_started_still_has_its_history():
    fresh, under_way = new_run(), new_run()
    fresh.start()
    assert Session(fresh).records[0] == Session(new_run()).records[0]
    under_way.start()
    under_way.apply(gcs.EndTurn())
    assert history(Session(under_way)) == under_way.battle.phase_history


def test_the_events_of_two_battles_form_one_tree():
    session = play(Session(new_run("two_yards")), *TO_THE_REWARD, "choose energy")
    told = session.records[-1].events
    assert [event.id for event in told] == list(range(len(told)))
    dealt = next(event for event in told if isinstance(event, events.CardMoved))
    assert told[dealt.cause].phase is gcs.BattlePhase.INITIALIZE
    assert history(session) == session.run.battle.phase_history
    assert history(session, -2)[-1].phase is gcs.BattlePhase.BATTLE_WON
    assert not list(journal.rounds(session.records, -1))


def test_the_checklist_shows_every_point_that_fails_and_the_hook_behind_it():
    session = Session(new_run())
    failed = [check.code for check in checklist(session, "Anvil").checks if not check.passed]
    assert failed == ["energy", "cancelled"]
    assert checklist(session, "Jab").refusal is None
    session.cheat("status player tax 2")
    jab = checklist(session, "Jab")
    assert (jab.cost, [term.label for term in jab.terms]) == (3, ["Jab", "Tax"])
    session.cheat("status player gag")
    refusal = checklist(session, "Jab").refusal
    assert "Gag" in refusal.reason
    assert "deny: true" in YARD.read_text().splitlines()[refusal.origin.line - 1]


def test_live_traits_follow_the_statuses():
    session = Session(new_run())
    snapshot = session.cheat("status goose burr 2").snapshot
    (live,) = journal.live_traits(session.catalogue, snapshot)
    assert (live.owner, live.stacks, live.trait.name) == ("Burr", 2, "attacked")
    assert not list(journal.live_traits(session.catalogue, session.records[0].snapshot))


def test_each_round_has_its_forecast_beside_what_happened():
    session = play(Session(new_run()), "end", "play jab 1", "end", "end", "play jab 1")
    rounds = list(journal.rounds(session.records, -1))
    assert [(one.turn, one.forecast.hp_loss) for one in rounds] == [(3, 3), (2, 0), (1, 3)]
    for one in rounds:
        hits = [event for event in one.events if isinstance(event, events.DamageDealt)]
        assert sum(hit.hp_lost for hit in hits) == one.forecast.hp_loss
    goose = session.run.battle.enemies[0].uid
    assert journal.last_walk(session.records, -1, goose).move == "hiss"
    assert journal.last_walk(session.records, 0, goose).move == "nip"


def test_a_round_runs_on_across_a_choice():
    session = play(Session(new_run("crowded")), "end", "choose anvil", "play jab 1")
    (round,) = journal.rounds(session.records, -1)
    assert round.events == session.records[1].events + session.records[2].events


def test_undo_goes_back_one_command_at_a_time_as_far_as_a_draw():
    session = play(Session(new_run()), "play peek")
    before = save_run(run_state_of(session.run))
    assert not session.can_undo
    play(session, "play jab 1", "play toss", "choose anvil")
    session.undo()
    assert session.run.battle.choice is not None
    session.undo()
    session.undo()
    assert save_run(run_state_of(session.run)) == before
    with pytest.raises(gcs.Refused, match="nothing to undo"):
        session.undo()
    play(session, "end")
    assert [one.line for one in session.records[-4:]] == ["undo", "undo", "undo", "end"]
    assert [one.line for one in journal.lineage(session.records, -1)] == [
        "end",
        "play peek",
        "start",
    ]
    assert history(session) == session.run.battle.phase_history


@pytest.mark.parametrize("lines", [("end",), TO_THE_REWARD, (*TO_THE_REWARD, "choose skip")])
def test_the_end_of_a_turn_or_a_battle_cannot_be_undone(lines):
    assert not play(Session(new_run()), *lines).can_undo


def test_undo_works_after_resuming(tmp_path):
    saved(tmp_path / "run", "play jab 1")
    with Session.resume(tmp_path / "run") as session:
        session.undo()
        assert session.run.battle.enemies[0].hp == 20


def test_cheats_take_effect_and_mark_the_run(tmp_path):
    with Session.journalled(new_run(), tmp_path / "run") as session:
        assert not session.records[-1].cheated
        session.cheat("hp player 7")
        session.undo()
        assert session.records[-1].cheated
        assert session.cheat("cheat hp player 80").snapshot.units[0].hp == 80
        assert session.cheat("card peek").snapshot.seats[0].zones["hand"][-1].id == "peek"
        assert session.cheat("card anvil draw").snapshot.seats[0].zones["draw"][0].id == "anvil"
        assert session.cheat("move enemy1 hiss").forecast.hp_loss == 0
        assert session.cheat("win").snapshot.stage == "reward"
    assert journal.verify(tmp_path / "run") == 8


@pytest.mark.parametrize(("unit", "stage"), [("player", "defeat"), ("goose", "reward")])
def test_a_unit_that_is_set_to_no_hp_dies(unit, stage):
    record = Session(new_run()).cheat(f"hp {unit} 0")
    assert record.snapshot.stage == stage
    assert any(isinstance(event, events.Died) for event in record.events)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("card jabb", "jab"),
        ("card jab attic", "Unknown pile"),
        ("status player bur", "burr"),
        ("move player nip", "no moves"),
        ("move goose honk", "Unknown move"),
        ("hp enemy9 3", "living unit"),
        ("hp player lots", "whole number"),
        ("fly", "hp UNIT N"),
    ],
)
def test_a_faulty_cheat_is_refused_and_changes_nothing(line, reason):
    session = Session(new_run())
    before = save_run(run_state_of(session.run))
    with pytest.raises(gcs.Refused, match=reason):
        session.cheat(line)
    assert (save_run(run_state_of(session.run)), len(session.records)) == (before, 1)


def test_a_cheat_waits_for_an_open_choice():
    with pytest.raises(gcs.Refused, match="choice is open"):
        play(Session(new_run()), "play toss").cheat("win")


def test_a_fork_plays_on_from_any_record_in_a_journal_of_its_own(tmp_path, gcs_home):
    path = tmp_path / "run"
    original = saved(path, "play toss", "choose anvil", *TO_THE_REWARD, id="two_yards")
    before = path.read_bytes()
    for index, following in enumerate(original.records[1:]):
        with Session.fork(journal.open_journal(path), index) as fork:
            assert fork.send(following.command) == following
        assert fork.path.is_relative_to(gcs_home)
        assert journal.verify(fork.path) == index + 2
    assert path.read_bytes() == before


def test_a_fork_of_a_session_in_memory_leaves_it_alone():
    session = play(Session(new_run()), "play jab 1", "end")
    fork = play(Session.fork(session, 1), "play jab 1")
    assert fork.path is None
    assert [one.run.battle.enemies[0].hp for one in (session, fork)] == [15, 10]


@pytest.mark.parametrize("then", ["begin_saving", "send", "close"])
def test_a_journal_that_is_put_off_begins_before_anything_could_be_lost(then):
    session = Session.journalled_soon(gcs.Run(gcs.load(), "threshing_field"))
    assert session.path is None
    getattr(session, then)(*[gcs.EndTurn()] * (then == "send"))
    assert session.is_saved
    session.close()
    with Session.resume(session.path) as resumed:
        assert resumed.run.observe() == session.run.observe()


@pytest.mark.parametrize(("amount", "can_undo"), [("4", True), ("'roll(1, 9)'", False)])
def test_a_summon_cannot_be_undone_once_the_forecast_has_shown_its_roll(amount, can_undo):
    content = gcs.loads(
        "cards: {call: {cost: 0, do: [{summon: imp, side: foes}]}}\n"
        f"units: {{imp: {{hp: 3, moves: {{nip: [attack: {amount}]}}}}}}\n"
        "encounters: {den: {player: {hp: 30, deck: [call]}, enemies: [{hp: 5}]}}",
        bare=True,
    )
    session = Session(gcs.Run(content, "den"))
    session.send(session.run.legal_actions()[0])
    assert session.run.battle.forecast().hp_loss
    assert session.can_undo == can_undo
