"""Nothing is lost, whatever happens to the file or the disk."""

import json
import os
import random
import shutil
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from small_game import TO_THE_REWARD, YARD, content, new_run, play, rewrite, saved

import gcs
from gcs import journal
from gcs.api.internals import run_state_of
from gcs.game_files import GameFiles
from gcs.journal import JournalError, Session, folder, open_journal, verify
from gcs.saving.runs import save_run


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.mark.parametrize(
    ("lines", "following"),
    [
        (["play jab 1"], "end"),
        (["play toss"], "choose anvil"),
        (TO_THE_REWARD, "choose card peek"),
        ([*TO_THE_REWARD, "choose discount jab"], "end"),
    ],
)
def test_a_run_resumes_wherever_it_stopped(path, lines, following):
    original = saved(path, *lines, id="two_yards")
    with Session.resume(path) as resumed:
        assert play(resumed, following).records[-1] == play(original, following).records[-1]
    assert len(open_journal(path).records) == len(lines) + 2


@pytest.mark.parametrize("spoil", [lambda mod: mod.write_text("cards: {}"), os.remove])
def test_a_save_resumes_after_its_mod_is_edited_or_deleted(path, tmp_path, spoil):
    mod = shutil.copy(YARD, tmp_path / "mod.yaml")
    Session.journalled(gcs.Run(gcs.load(mod, bare=True), "yard"), path).close()
    spoil(mod)
    with Session.resume(path) as session:
        hit = play(session, "play jab 1").records[-1].events[-2]
    assert (hit.hp, hit.origin.file) == (15, str(mod))
    assert "attack: 5" in YARD.read_text().splitlines()[hit.origin.line - 1]


def test_a_journal_cut_anywhere_opens_to_its_last_whole_record_and_goes_on(path):
    saved(path, "play jab 1", "play toss", "choose anvil", "end")
    whole = path.read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    near_ends = [end + step for end in ends for step in (-9, -1, 0, 1, 2)]
    for size in [0, 1, 16, *near_ends, *random.Random(1).sample(range(len(whole)), 15)]:
        path.write_bytes(whole[:size])
        if size < ends[0]:
            with pytest.raises(JournalError, match="holds no game"):
                Session.resume(path)
            continue
        count = sum(end <= size for end in ends[1:])
        assert len(journal.JournalFile(path).records) == count
        with Session.resume(path) as session:
            session.send(session.run.legal_actions()[-1])
        assert verify(path) == max(count, 1) + 1
        assert all(map(json.loads, path.read_bytes().splitlines()))


def test_a_reader_follows_a_file_as_it_grows_byte_by_byte(path, tmp_path):
    original = saved(tmp_path / "source", "play jab 1", "end")
    lines = (tmp_path / "source").read_bytes().splitlines(keepends=True)
    path.write_bytes(lines[0] + lines[1])
    follower, counts = open_journal(path), []
    with path.open("ab", buffering=0) as file:
        for byte in lines[2] + lines[3]:
            file.write(bytes([byte]))
            counts.append(follower.refresh())
    assert counts == [1] * (len(lines[2]) - 2) + [2] * len(lines[3]) + [3] * 2
    assert list(follower.records) == list(original.records)
    assert follower.catalogue == original.catalogue


def test_a_reader_follows_a_writer_that_drops_a_torn_line(path):
    saved(path, "play jab 1", "end")
    path.write_bytes(path.read_bytes()[:-40])
    follower = open_journal(path)
    with Session.resume(path) as session:
        play(session, "play toss")
    assert (follower.refresh(), follower.records[-1].line) == (3, "play toss")


def test_records_reach_the_disk_while_the_game_is_still_open(path, monkeypatch):
    synced = threading.Event()
    monkeypatch.setattr("gcs.journal.writing._SYNC_DELAY", 0)
    monkeypatch.setattr(os, "fsync", lambda _: synced.set())
    with Session.journalled(new_run(), path) as session:
        synced.wait(30)
        synced.clear()
        play(session, "end")
        assert synced.wait(30)


def test_a_journal_is_never_overwritten(path):
    path.write_text("precious")
    with pytest.raises(JournalError, match="already exists"):
        Session.journalled(new_run(), path)
    assert path.read_text() == "precious"
    assert len({saved(None).path for _ in range(3)}) == 3


def test_there_is_one_writer_by_whatever_name(path, tmp_path):
    # Windows lets few users make a link, and Wine makes none.
    with suppress(OSError):
        (tmp_path / "link").symlink_to(path)
    links = [*tmp_path.iterdir()]
    with Session.journalled(new_run(), path):
        for name in (path, *links, path):
            with pytest.raises(JournalError, match="another game"):
                Session.resume(name)
    Session.resume(path).close()
    assert {*tmp_path.iterdir()} == {path, *links}


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_warns_once_and_the_file_catches_up_when_there_is_room(path):
    with Session.journalled(new_run(), path) as session:
        with files_limited_to(path.stat().st_size + 100):
            play(session, "play jab 1", "play jab 1").undo()
        (warning,) = session.take_warnings()
        assert "Play goes on" in warning
        assert (session.is_saved, len(open_journal(path).records)) == (False, 1)
        play(session, "end")
        assert "caught up" in session.take_warnings()[0]
    assert verify(path) == 5


def test_a_disk_that_fills_in_the_header_is_caught_up_on_closing(path):
    with files_limited_to(200):
        session = play(Session.journalled(new_run(), path), "end")
    session.close()
    assert verify(path) == 2


@pytest.mark.parametrize("room", [0, 200])
def test_a_disk_that_stays_full_leaves_nothing_to_block_a_retry(path, room):
    with files_limited_to(room):
        play(Session.journalled(new_run(), path), "end").close()
    assert verify(saved(path, "end").path) == 2


def test_a_folder_that_cannot_be_made_warns_and_play_goes_on(gcs_home):
    (gcs_home / "journals").write_text("in the way")
    with Session.journalled(new_run()) as session:
        play(session, "play jab 1")
        assert "Cannot write the journal" in session.take_warnings()[0]
        (gcs_home / "journals").unlink()
    assert verify(journal.latest()) == 2


def replace(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new, 1))


def drop_line(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:2] + lines[3:]))


def in_battle(**changes):
    return lambda path: rewrite(path, -1, lambda data: data["state"]["battle"].update(changes))


SPOILT = {
    "not a gcs journal": lambda path: path.write_text('{"level": "info"}\n'),
    "is empty": lambda path: path.write_text(""),
    "format 2.*upgrade": replace(b'"gcs_journal":1', b'"gcs_journal":2'),
    "damaged at line 3": replace(b'"hp":15', b'"hp":16'),
    "damaged at line 1": replace(b'"Goose"', b'"Moose"'),
    "record 2 stands where record 1 belongs": drop_line,
    "scene: expected dict": lambda path: rewrite(path, -1, lambda data: data.update(scene=3)),
    "comes after it": lambda path: rewrite(path, -1, lambda data: data["trail"].update(parent=2)),
    "nothing is called 'exit'": in_battle(agenda=["exit"]),
    "exactly one zone": in_battle(cards=[{"uid": n, "spec": "jab"} for n in range(1, 30)]),
    "no seat can answer": in_battle(choice=[1, "Pick", [2, 3], 1, 1]),
    "turn: expected int": in_battle(turn="2"),
    "no command can follow": in_battle(phase="EnemyPhase"),
}


@pytest.mark.parametrize("message", SPOILT)
def test_a_damaged_file_is_refused_by_name_and_left_untouched(path, message):
    saved(path, "play jab 1", "end")
    SPOILT[message](path)
    before = path.read_bytes()
    with pytest.raises(JournalError, match=message):
        Session.resume(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_what_is_not_a_file_is_refused(path):
    with pytest.raises(JournalError, match=r"no such file|cannot find|not found"):
        Session.resume(path)
    with pytest.raises(JournalError, match="not a file"):
        open_journal(path.parent)


def forge_header(path, old, new):
    rewrite(path, 0, lambda data: data.update(json.loads(json.dumps(data).replace(old, new))))


@pytest.mark.parametrize(
    ("old", "new"), [('"attack"', '"os.system"'), ('"stacks"', "\"open('ran', 'w')\"")]
)
def test_an_untrusted_journals_definitions_run_no_code(path, monkeypatch, old, new):
    monkeypatch.chdir(path.parent)
    saved(path, "play jab 1")
    forge_header(path, old, new)
    with pytest.raises(JournalError, match="do not load"):
        Session.resume(path)
    assert list(path.parent.iterdir()) == [path]
    assert "Played Jab" in "".join(journal.transcript(open_journal(path)))


def test_an_untrusted_journals_text_cannot_steer_the_terminal(path):
    saved(path, "play jab 1")
    forge_header(path, '"Yard"', '"Y\\u001b[2Jard"')
    rewrite(path, -1, lambda data: data.update(line="\x1b]0;title\x07play"))
    told = list(journal.transcript(open_journal(path)))
    assert told[0].startswith("Yard")
    assert "1> play" in told


def dated(session, day):
    os.utime(session.path, (day * 86400, day * 86400))
    return session.path


def test_the_latest_journal_and_the_latest_unfinished(gcs_home):
    assert (journal.latest(), journal.latest_unfinished()) == (None, None)
    older, torn = dated(saved(None), 1), saved(None, "end")
    torn.path.write_bytes(torn.path.read_bytes()[:-20])
    torn, finished = dated(torn, 2), dated(saved(None, *TO_THE_REWARD, "choose skip"), 3)
    (gcs_home / "journals" / "foreign.jsonl").write_text("{}\n{}\n")
    assert (journal.latest(), journal.latest_unfinished()) == (finished, torn)
    with Session.resume(torn):
        assert journal.latest_unfinished() == older


def test_only_old_finished_journals_are_pruned(monkeypatch):
    won = (*TO_THE_REWARD, "choose skip")
    unfinished, favourite = dated(saved(None), 1), dated(saved(None, *won), 2)
    favourite = favourite.rename(favourite.with_name("favourite.jsonl"))
    finished = [dated(saved(None, *won), day) for day in (3, 4, 5)]
    monkeypatch.setattr(folder, "FINISHED_KEPT", 2)
    new = saved(None).path
    assert set(GameFiles().journals.iterdir()) == {unfinished, favourite, *finished[1:], new}


def test_a_journal_is_closed_before_it_is_pruned(monkeypatch):
    old, opened = saved(None, *TO_THE_REWARD, "choose skip").path, []
    open_file, unlink = Path.open, Path.unlink

    def noting(path, *args, **options):
        opened.append((path, open_file(path, *args, **options)))
        return opened[-1][1]

    def as_on_windows(path):
        if any(name == path and not file.closed for name, file in opened):
            raise PermissionError
        unlink(path)

    monkeypatch.setattr(Path, "open", noting)
    monkeypatch.setattr(Path, "unlink", as_on_windows)
    monkeypatch.setattr(folder, "FINISHED_KEPT", 0)
    folder.prune(GameFiles(journal.open_journal(old).header.game))
    assert not old.exists()


def test_a_whole_game_is_written_from_its_commands(path, tmp_path):
    original = saved(tmp_path / "played", *TO_THE_REWARD, "choose energy")
    commands = [record.command for record in original.records[1:]]
    journal.write_journal(content(), "yard", 1, commands, path)
    with Session.resume(path) as session:
        assert session.records[-1].over
        assert save_run(run_state_of(session.run)) == save_run(run_state_of(original.run))
    with pytest.raises(JournalError, match="cannot write"):
        journal.write_journal(content(), "yard", 1, commands, path / "under_a_file")


def test_a_record_does_not_grow_with_the_battle(path):
    saved(path, *["end"] * 120, id="endless")
    sizes = list(map(len, path.read_bytes().splitlines()))
    assert max(sizes[-10:]) < 1.05 * max(sizes[5:15])
