"""Printed commands work in the user's shell, and the shell's words reach gcs."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gcs.base.shell import command_line

PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"
PROJECT = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]

windows = pytest.mark.skipif(os.name != "nt", reason="only Windows does this")
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has neither env nor these variables")


def spellings(cli):
    """How the program is written in a hint, in help's usage line and in a subcommand's example."""
    hint = cli("new mod").out.partition("Test it:  ")[2].partition(" test mod")[0]
    help = " ".join(cli("deck check --help").out.split())
    usage = help.partition("Usage: ")[2].partition(" deck check")[0]
    return {hint, usage, help.partition("Example: ")[2].partition(" deck check")[0]}


@posix
@pytest.mark.parametrize(
    ("variable", "spelling"), [("HOME", "gcs"), ("ZSH", "env gcs"), ("PSModulePath", "env gcs")]
)
def test_hints_get_past_an_alias(cli, monkeypatch, tmp_path, variable, spelling):
    monkeypatch.setenv(variable, str(tmp_path))
    assert spellings(cli) == {spelling}


@windows
def test_hints_get_past_the_alias_of_powershell(cli):
    assert spellings(cli) == {"gcs.exe"}


def test_hints_name_a_program_that_is_not_on_the_path_as_it_was_started(cli, monkeypatch):
    program = str(Path(".venv", "bin", "gcs"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "argv", [program])
    assert spellings(cli) == {program}


def test_the_hint_of_python_m_gcs_runs_as_printed(spawn):
    printed = spawn("new", "my mod").communicate()[0].decode()
    hint = printed.partition("Test it:  ")[2].strip()
    assert hint == command_line(sys.executable, "-m", "gcs", "test", "my mod")
    assert subprocess.run(hint, shell=True, capture_output=True).returncode == 0


@windows
def test_wildcards_are_expanded(spawn):
    process = spawn("test --bare y*.yaml")
    assert b"1 passed" in process.communicate()[0]
    process = spawn("--plain --bare --content y?rd.yaml")
    assert b"The Yard" in process.communicate()[0]


def test_arguments_have_their_help(cli):
    assert "Where to write it." in cli("new --help").out
    # With click 8.5, an older Typer loses it.
    [typer] = [one for one in PROJECT["dependencies"] if one.startswith("typer")]
    assert tuple(map(int, typer.removeprefix("typer>=").partition(",")[0].split("."))) >= (0, 26)


def test_no_newer_python_is_refused():
    assert PROJECT["requires-python"] == ">=3.11"


def test_printed_csv_has_the_bytes_of_a_csv_file(spawn, yard):
    yard.write_bytes(yard.read_bytes().replace(b"The Yard", "Pré 麦".encode()))
    line = "sim yard --bare --content yard.yaml -n 2 --csv"
    printed = spawn(line, "-", env={"PYTHONIOENCODING": "cp1252"}).communicate()[0]
    spawn(line, "report.csv").communicate()

    def untimed(data):
        return [row for row in data.split(b"\n") if b"seconds" not in row and b"_per_s" not in row]

    assert untimed(printed) == untimed(Path("report.csv").read_bytes())
    assert printed.count(b"\r") == printed.count(b"\r\n") == printed.count(b"\n")
    assert "Pré 麦".encode() in printed
