"""Whatever happens to the file under a running game, the next command leaves a whole journal."""

import os
import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from small_game import new_run, play, saved

from gcs.journal import JournalError, Session, latest_unfinished, open_journal, verify

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows keeps open files in place")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "run.jsonl"


@pytest.fixture(params=["new", "resumed"])
def session(request, path, monkeypatch):
    # So that earlier records are read again, as in a long game.
    monkeypatch.setattr("gcs.journal.reading._KEPT_IN_MEMORY", 1)
    # A sync opens the file for a moment, in which Windows would refuse to delete it.
    monkeypatch.setattr("gcs.journal.writing._SYNC_DELAY", 3600)
    if request.param == "new":
        game = play(Session.journalled(new_run("endless"), path), "end", "end")
    else:
        saved(path, "end", "end", id="endless")
        game = Session.resume(path)
    with game:
        yield game


def first_lines(path, count):
    return b"".join(path.read_bytes().splitlines(keepends=True)[:count])


def swap_in(path, data):
    path.with_suffix(".new").write_bytes(data)
    path.with_suffix(".new").replace(path)


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def another_game(path):
    return saved(None, "play jab 1").path.read_bytes()


HARMLESS = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut in the header": lambda path: os.truncate(path, 99),
    "cut in a record": lambda path: os.truncate(path, path.stat().st_size - 99),
    "an older copy written over it": lambda path: path.write_bytes(first_lines(path, 2)),
    "an older copy swapped in": lambda path: swap_in(path, first_lines(path, 2)),
    "an identical copy swapped in": lambda path: swap_in(path, path.read_bytes()),
    "touched": Path.touch,
}
FOREIGN = {
    "another game written over it": lambda path: path.write_bytes(another_game(path)),
    "another game swapped in": lambda path: swap_in(path, another_game(path)),
    "appended to": lambda path: append(path, b"a note\n"),
    "appended to, with no newline": lambda path: append(path, b"a note"),
    "edited": lambda path: swap_in(path, path.read_bytes().replace(b'"index":1', b'"index":7')),
}


@pytest.mark.parametrize("what", HARMLESS)
def test_a_file_with_nothing_but_this_game_is_completed_in_place(session, path, what):
    HARMLESS[what](path)
    play(session, "end")
    assert (verify(path), session.path, session.take_warnings()) == (4, path, [])
    assert list(session.records) == list(open_journal(path).records)


@pytest.mark.parametrize("what", FOREIGN)
def test_a_file_with_anything_else_is_left_and_the_game_moves_beside_it(session, path, what):
    FOREIGN[what](path)
    theirs, beside = path.read_bytes(), path.with_name("run-3.jsonl")
    path.with_name("run-2.jsonl").write_text("taken")
    play(session, "end")
    assert (verify(beside), session.path, session.is_saved) == (4, beside, True)
    play(session, "end")
    (warning,) = session.take_warnings()
    assert f"now saved as {beside}" in warning
    assert (verify(beside), path.read_bytes()) == (5, theirs)
    with pytest.raises(JournalError, match="another game"):
        Session.resume(beside)


@pytest.mark.parametrize(
    "remove",
    [
        Path.unlink,
        lambda path: path.rename(path.with_name("other")),
        pytest.param(lambda path: shutil.rmtree(path.parent), marks=posix_only),
        pytest.param(lambda path: path.parent.rename(f"{path.parent}.old"), marks=posix_only),
    ],
)
def test_a_file_that_is_gone_is_written_again_and_locked(session, path, remove):
    remove(path)
    play(session, "end")
    assert verify(path) == 4
    assert "written again" in session.take_warnings()[0]
    with pytest.raises(JournalError, match="another game"):
        Session.resume(path)


def test_a_folder_in_its_place(session, path):
    path.unlink()
    path.mkdir()
    assert verify(play(session, "end").path) == 4


def test_a_file_that_becomes_read_only(session, path):
    path.chmod(0o400)
    with suppress(PermissionError), path.open("ab"):
        pytest.skip("permissions do not bind this user")
    assert (verify(play(session, "end").path), verify(path)) == (4, 3)
    assert "cannot be written" in session.take_warnings()[0]


@posix_only
def test_the_working_folder_is_deleted(path, monkeypatch):
    path.parent.mkdir()
    monkeypatch.chdir(path.parent)
    with Session.journalled(new_run(), path.name) as session:
        shutil.rmtree(path.parent)
        play(session, "end")
        assert verify(path) == 2


def test_quitting_completes_it_too(session, path):
    path.write_bytes(b"")
    session.close()
    assert verify(path) == 3


def without_its_lock(path, _):
    path.with_name(f".{path.name}.lock").unlink()
    return path


@pytest.mark.parametrize("who_starts", [0, 1])
@pytest.mark.parametrize(
    "reach",
    [
        Path.rename,
        lambda path, other: os.link(path, other) or other,
        pytest.param(without_its_lock, marks=posix_only),
    ],
)
def test_two_games_that_reach_one_file_leave_two_whole_files(session, path, reach, who_starts):
    with Session.resume(reach(path, path.with_name("other.jsonl"))) as second:
        turns = [(session, "end"), (second, "play jab enemy1")]
        for game, line in (turns[::-1] if who_starts else turns) * 2:
            play(game, line)
        for game, line in turns:
            assert (verify(game.path), open_journal(game.path).records[-1].line) == (5, line)


def test_continue_finds_the_journal_that_moved():
    with Session.journalled(new_run()) as session:
        append(session.path, b"a note")
        os.utime(session.path, (0, 0))
        play(session, "end")
    assert latest_unfinished() == session.path


@posix_only
def test_a_reader_follows_the_game_into_a_copy_but_not_into_another_game(session, path):
    follower = open_journal(path)
    swap_in(path, path.read_bytes())
    play(session, "end")
    assert follower.refresh() == 4
    swap_in(path, saved(None, *["end"] * 9, id="endless").path.read_bytes()[1:])
    assert (follower.refresh(), follower.records[1].line) == (4, "end")


def test_any_run_of_accidents(session):
    chance, accidents = random.Random(1), [*HARMLESS.values(), *FOREIGN.values(), Path.unlink]
    for count in range(4, 30):
        chance.choice(accidents)(session.path)
        play(session, "end")
        assert len(open_journal(session.path).records) == count
    assert verify(session.path) == 29
