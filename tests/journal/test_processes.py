"""The journal through the command line, with real processes where they matter."""

import os
import random
import re
import subprocess
import sys
import time

import pytest
from small_game import TO_THE_REWARD, YARD, rewrite, saved

from gcs.cli import main
from gcs.journal import JournalError, Session, open_journal, verify

PLAY = [sys.executable, "-u", "-m", "gcs", "play", "--plain"]
NEW = ["endless", "--bare", "--content", YARD, "--seed", "1"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def cli(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as exit:
            main(list(map(str, words)))
        return exit.value.code, "".join(capsys.readouterr())

    return run


def test_after_a_kill_the_run_resumes_at_the_last_completed_command(path, tmp_path):
    script, chance, turn = tmp_path / "script", random.Random(1), 1
    script.write_text("play 1 1\nend\n" * 5000)
    for words in ([*NEW, "--journal", path], ["--resume", path], ["--resume", path]):
        with (
            script.open() as commands,
            subprocess.Popen([*PLAY, *words], stdin=commands, stdout=subprocess.PIPE) as game,
        ):
            try:
                wanted = turn + chance.randint(2, 6)
                assert any(re.search(rb"Turn %d\b" % wanted, line) for line in game.stdout)
                with pytest.raises(JournalError, match="another game"):
                    Session.resume(path)
                time.sleep(chance.random() / 50)
            finally:
                game.kill()
            shown = max([wanted, *map(int, re.findall(rb"Turn (\d+)\b", game.stdout.read()))])
        turn = open_journal(path).records[-1].snapshot.turn
        # A record is written before its command is shown.
        assert turn in (shown, shown + 1)
    assert verify(path) == len(open_journal(path).records)


def test_a_full_disk_warns_and_the_game_goes_on(path):
    resource = pytest.importorskip("resource")
    game = subprocess.run(
        [*PLAY, *NEW, "--journal", path],
        input="end\n" * 20,
        text=True,
        capture_output=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
    )
    assert game.returncode == 0
    assert (game.stdout + game.stderr).count("Cannot write the journal") == 1
    assert "Turn 21" in game.stdout
    assert 1 < verify(path) < 20


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind")
def test_a_read_only_folder_warns_and_the_game_goes_on(gcs_home):
    gcs_home.chmod(0o500)
    game = subprocess.run([*PLAY, *NEW], input="end\n", text=True, capture_output=True)
    gcs_home.chmod(0o700)
    assert game.returncode == 0
    assert "permission denied" in game.stdout + game.stderr
    assert "Turn 2" in game.stdout


def test_replay_prints_the_transcript(path, cli):
    saved(path, *TO_THE_REWARD, "choose energy", "end", id="two_yards")
    status, told = cli("replay", path)
    assert status == 0
    parts = ["Two Yards (seed 1)", "Floor 1 of 2: Yard", "1> play jab enemy1", "Goose uses Nip"]
    parts += ["battle is won", "6> choose energy", "Floor 2 of 2", "Unfinished on floor 2"]
    assert re.search(".*".join(map(re.escape, parts)), told, re.DOTALL)


def test_verify_passes_a_true_journal_and_names_the_first_difference(path, cli):
    saved(path, *TO_THE_REWARD)
    assert cli("replay", path, "--verify") == (0, f"{path}: run again, all 6 records agree\n")
    path.write_bytes(path.read_bytes().replace(b'"hp_lost":3,"excess"', b'"hp_lost":4,"excess"'))
    status, told = cli("replay", path, "--verify")
    assert status == 1
    assert re.search(r"record 0 \(start\): forecast.*hp_lost is 4 in the journal, but 3", told)


def test_verify_names_a_command_that_is_now_refused(path, cli):
    saved(path, *TO_THE_REWARD)
    rewrite(path, 3, lambda data: data["command"].update(card=99))
    status, told = cli("replay", path, "--verify")
    assert status == 1
    assert re.search("record 2 .* now refused", told)


@pytest.mark.parametrize(
    "words", [("replay",), ("replay", "--verify"), ("play", "--plain", "--resume")]
)
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'{"gcs_journal":1', b"PK", "not a gcs journal"),
        (b'{"gcs_journal":1', b'{"gcs_journal":7', "format 7"),
        (b'{"index":1', b"\0\xff", "damaged at line 3"),
    ],
)
def test_a_bad_file_gets_a_message_and_status_1(path, cli, words, old, new, message):
    saved(path, "end", "end")
    path.write_bytes(spoilt := path.read_bytes().replace(old, new))
    status, told = cli(*words, path)
    assert status == 1
    assert message in told
    assert path.read_bytes() == spoilt
