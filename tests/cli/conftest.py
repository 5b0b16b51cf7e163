import io
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from gcs.cli import main

YARD = """\
cards:
  jab: {cost: 1, target: enemy, do: [{attack: 6}]}
units:
  jackdaw: {name: Corbeau Pâle, hp: 12, moves: {peck: [{attack: 3}]}}
encounters:
  yard:
    name: The Yard
    player: {hp: 6, deck: {jab: 5}}
    enemies: [jackdaw]
scenarios:
  a jab lands:
    encounter: yard
    script:
      - play jab enemy1
      - expect: {enemy1.hp: 6}
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def yard(tmp_path, monkeypatch):
    """A small game, in the working folder."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "yard.yaml"
    path.write_text(YARD, encoding="utf-8")
    return path


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process."""

    def run(line, *more, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as exit:
            main([*line.split(), *map(str, more)])
        return Outcome(exit.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def spawn():
    """Starts `python -m gcs` in its own session, with a pipe for each stream that is not given."""
    started = []

    def start(line, *more, env=None, **streams):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        command = [sys.executable, "-m", "gcs", *line.split(), *more]
        env = {**os.environ, **(env or {})}
        started.append(subprocess.Popen(command, env=env, start_new_session=True, **streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
