"""Real processes, with pipes that close, signals, and locales that lack our characters."""

import io
import os
import signal
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from gcs.cli import main

YARD = "--bare --content yard.yaml"
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and files")


@pytest.mark.parametrize("line", ["--version", "check --bare", f"play --plain {YARD}"])
def test_a_closed_pipe_ends_quietly(spawn, line):
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn(line, stdout=writing, env={"PYTHONUNBUFFERED": ""})
    os.close(writing)
    assert process.communicate()[1] == b""
    assert process.returncode == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named(spawn):
    with open("/dev/full", "wb") as full:
        process = spawn("--version", stdout=full, env={"PYTHONUNBUFFERED": ""})
    assert process.communicate()[1].splitlines() == [b"gcs: No space left on device"]
    assert process.returncode == 1


@posix
@pytest.mark.parametrize("line", [f"play --plain {YARD}", "duel --timer 600 --init names"])
def test_ctrl_c_ends_quietly(spawn, line):
    Path("names").write_text("Ann\nBo\n", encoding="utf-8")
    process = spawn(line, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert b"Type 'help'" in process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 130
    assert process.stderr.read() == b""


@posix
def test_closed_streams_are_like_empty_ones(spawn):
    process = spawn(f"play --plain {YARD}", preexec_fn=lambda: os.closerange(0, 2))
    assert process.communicate()[1] == b""
    assert process.returncode == 0


@posix
def test_an_ascii_locale_plays_from_a_path_that_it_cannot_spell(spawn, yard):
    yard.rename("la cour pavée.yaml")
    words = ("--content", "la cour pavée.yaml", "--journal", "été.jsonl")
    out, err = spawn("play --plain --bare", *words, env=ASCII).communicate(b"\xff\xfe\nend\n")
    assert err == b""
    assert "Corbeau Pale uses Peck" in out.decode("ascii")
    out, err = spawn("replay --verify été.jsonl", env=ASCII).communicate()
    assert (out.decode(), err) == ("été.jsonl: run again, all 2 records agree\n", b"")


@pytest.fixture
def printed(monkeypatch):
    def run(line, encoding, typed=""):
        stdout = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as exit:  # noqa: PT012
            patch.setattr(sys, "stdin", io.StringIO(typed))
            patch.setattr(sys, "stdout", stdout)
            main(line.split())
        assert exit.value.code == 0
        return stdout.buffer.getvalue().decode(encoding)

    return run


@pytest.mark.parametrize(
    ("line", "typed", "encoding"),
    [
        ("graph scarecrow", "", "cp1252"),
        ("list", "", "ascii"),
        (f"sim yard {YARD} -n 3", "", "ascii"),
        ("duel -testing", "Ann\nBo\nhand\nboard\n", "cp1252"),
    ],
)
def test_boxes_bars_and_arrows_fall_back_to_ascii(printed, line, typed, encoding):
    rich, plain = printed(line, "utf-8", typed), printed(line, encoding, typed)
    assert not rich.isascii()
    assert plain.count("?") == rich.count("?")


def test_ascii_spellings_keep_columns_in_line(printed, yard):
    yard.write_text('cards: {jab: {name: "案é→e\u0301█", cost: 1}}', encoding="utf-8")
    heading = printed(f"show jab {YARD}", "ascii").partition(" (")[0]
    assert heading == "Ane>e#"
    assert len(heading) == cell_len("案é→e\u0301█")


def test_full_and_empty_bars_differ_in_ascii(printed, yard):
    yard.write_text('cards: {jab: {name: "██░░ ●○ ◆◇ ▶", cost: 1}}', encoding="utf-8")
    assert printed(f"show jab {YARD}", "ascii").startswith("##.. *o *o > (")
