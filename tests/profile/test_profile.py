"""What is kept from run to run, for a game that asks for none of it."""

import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

import gcs
from gcs.base.json_files import StoredFileError
from gcs.controller import Controller
from gcs.game_files import GameFiles
from gcs.journal import Session
from gcs.profile.daily import daily_run
from gcs.profile.results import daily_results, hero_record
from gcs.profile.storage import ProfileFile

PATH = Path(__file__).with_name("game.yaml")
GAME = gcs.load(PATH, bare=True)
TO_THE_BOSS = ("play jab enemy1", "choose skip", "choose 1")
WIN = (*TO_THE_BOSS, "play jab enemy1")
LOSE = (*TO_THE_BOSS, "end")


def stored():
    return GameFiles.of(GAME.game).profile


def profile():
    return ProfileFile(GameFiles.of(GAME.game)).read()


def send(session, lines):
    controller = Controller(session)
    for line in lines:
        controller.send(controller.parse(line, cheats=True))
    return controller


def played(lines, seed=1, id="ladder", **options):
    with Session.journalled(gcs.Run(GAME, id, seed, **options)) as session:
        return send(session, lines)


def test_a_win_is_scored_and_opens_the_next_level_for_that_hero_alone():
    summary = played(WIN).summary()
    assert dict(summary.score) == {
        "2 floors": 20,
        "1 boss": 50,
        "1 relic": 5,
        "victory": 200,
        "10 HP left": 20,
    }
    assert (summary.remarks, summary.next_level) == (["Level 1 is open."], 1)
    levels = [hero_record(profile().results, "ladder", hero).open_level for hero in ("ann", "bob")]
    assert levels == [1, 0]


def test_a_level_adds_a_tenth_to_the_score_and_the_last_opens_no_other():
    summaries = [played(WIN, level=level).summary() for level in range(3)]
    assert [one.score for one in profile().results] == [295, 324, 354]
    assert summaries[2].remarks == ["This is your best score with this hero."]
    assert summaries[2].next_level == 2


def test_winning_a_level_that_is_not_open_skips_none():
    played(WIN, level=2)
    assert hero_record(profile().results, "ladder", "ann").open_level == 0


def test_a_loss_says_what_killed_the_hero_and_ends_a_streak():
    for seed, lines in enumerate((WIN, WIN, LOSE, WIN)):
        played(lines, seed)
    loss = profile().results[2]
    assert (loss.ended_by, loss.floor, loss.score) == ("Rat's Bite, for 12", 2, 15)
    record = hero_record(profile().results, "ladder", "ann")
    assert (record.runs, record.wins, record.best_streak, record.best_score) == (4, 3, 2, 295)


def test_the_compendium_gains_what_is_held_faced_or_offered_before_the_run_ends():
    played(WIN[:1])
    met = {name: sorted(ids) for name, ids in profile().met.items() if ids}
    assert met == {"cards": ["jab", "prize"], "relics": ["charm"], "enemies": ["rat"]}
    assert profile().results == ()


@pytest.mark.parametrize(
    ("lines", "options", "reason"),
    [
        (("cheat hp enemy1 1", *WIN), {}, "it used a cheat"),
        (WIN, {"modifiers": ["rain"]}, "it has modifiers of your choosing"),
    ],
)
def test_a_run_with_an_advantage_leaves_no_trace(lines, options, reason):
    summary = played(lines, **options).summary()
    assert summary.remarks == [f"It is not in your records, since {reason}."]
    assert not stored().exists()


def test_a_fork_leaves_no_trace():
    lost = played(LOSE).session
    before = stored().read_bytes()
    with Session.fork(lost, 3) as fork:
        assert send(fork, WIN[-1:]).session.run.stage == "victory"
    assert stored().read_bytes() == before


def test_a_crash_between_the_profile_and_the_journal_counts_the_run_once():
    path = played(TO_THE_BOSS).session.path
    before = path.read_bytes()
    with Session.resume(path) as session:
        send(session, ["end"])
    path.write_bytes(before)
    with Session.resume(path) as session:
        send(session, WIN[-1:])
    assert [one.won for one in profile().results] == [True]


def test_a_write_that_fails_half_way_loses_nothing(monkeypatch):
    played(WIN)
    before = stored().read_bytes()
    path = played(TO_THE_BOSS, seed=2).session.path

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with Session.resume(path) as session:
        monkeypatch.setattr("os.replace", full_disk)
        send(session, WIN[-1:])
        assert "No space left on device" in " ".join(session.take_warnings())
    assert stored().read_bytes() == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"gcs_profile": 1, "runs": [', "is damaged: it is not JSON"),
        ('{"gcs_profile": 1, "runs": [{"hero": "ann"}]}', "run 1 has no valid 'started'"),
        ('{"gcs_profile": 1, "met": {"cards": [3]}}', "'met' must hold lists of ids"),
        ('{"gcs_profile": 2}', "is in format 2, and this gcs reads format 1: upgrade gcs"),
        ("[]", "is not a gcs profile"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_kept_and_play_goes_on(text, cause):
    stored().parent.mkdir(parents=True)
    stored().write_text(text)
    with pytest.raises(StoredFileError, match=cause):
        profile()
    session = played(WIN).session
    [warning] = session.take_warnings()
    assert cause in warning
    assert (session.run.stage, stored().read_text()) == ("victory", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_a_later_release_or_an_editor_wrote_is_kept(encoding):
    played(WIN)
    data = json.loads(stored().read_text())
    data["badges"], data["runs"][0]["mood"] = ["first"], "glad"
    stored().write_text(json.dumps(data, indent=1), encoding, newline="\r\n")
    played(LOSE, seed=2)
    data = json.loads(stored().read_text())
    assert (data["badges"], data["runs"][0]["mood"], len(data["runs"])) == (["first"], "glad", 2)


def test_each_day_has_its_own_seed_and_the_heroes_take_turns():
    days = [daily_run(GAME, "ladder", date(2027, 1, 1) + timedelta(n)) for n in range(4)]
    assert len({day.seed for day in days}) == 4
    assert [day.hero for day in days] in (["ann", "bob"] * 2, ["bob", "ann"] * 2)


def test_only_the_days_own_run_is_daily(monkeypatch):
    noon = datetime(2027, 1, 1, 12, tzinfo=UTC)
    monkeypatch.setattr("gcs.journal.session.datetime", SimpleNamespace(now=lambda _: noon))
    played(WIN)
    seed, hero = daily_run(GAME, "ladder", noon.date())
    played(LOSE, seed, hero=hero)
    [result] = daily_results(profile().results, "ladder").values()
    assert (result.seed, result.won) == (str(seed), False)


def test_plain_play_has_the_daily_run_the_summary_and_the_records(cli, monkeypatch):
    monkeypatch.setattr("gcs.profile.daily.today", lambda: date(2027, 1, 1))
    played(WIN)
    lines = iter(("records", "compendium", *LOSE))
    monkeypatch.setattr("gcs.plain.keyboard._next_line", lambda: next(lines, None))
    status, said = cli("play", "--daily", "--plain", "--bare", "--content", PATH)
    assert status == 0
    assert f"seed {daily_run(GAME, 'ladder', date(2027, 1, 1)).seed}" in said
    assert "Runs won: 1 of 1" in said
    assert "Cards, 2 of 3" in said
    assert "Killed by Rat's Bite, for 12." in said


def test_the_daily_run_takes_no_seed(cli):
    status, said = cli("play", "--daily", "--seed", 3, "--plain")
    assert status == 2
    assert "the day sets the seed" in said
