"""`--jobs`: no worker outlives the command."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from gcs.lab import workers

# Each worker leaves a file as it starts to play, and its name is the worker's process id.
# It also ends itself in two minutes, so that a failed test leaves nothing running.
PLUGIN = """\
import os
from pathlib import Path
from threading import Timer

from gcs.plugins import Step


class Mark(Step):
    verb = "my.mark"
    text = "mark"
    value: int

    def run(self, action):
        if not (mark := Path(f"{os.getpid()}.pid")).exists():
            mark.touch()
            timer = Timer(120, os._exit, [1])
            timer.daemon = True
            timer.start()
"""
CONTENT = """\
cards: {mark: {cost: 1, do: [my.mark: 1]}}
units: {post: {hp: 5, moves: {fall: [attack: 9]}}}
encounters: {yard: {player: {hp: 5, deck: {mark: 5}}, enemies: [post]}}
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def long_batch(tmp_path):
    """The command's process and its two workers, once both are playing."""
    (tmp_path / "mark.py").write_text(PLUGIN, encoding="utf-8")
    (tmp_path / "yard.yaml").write_text(CONTENT, encoding="utf-8")
    line = "sim --bare --content yard.yaml --plugin mark.py --bot random -n 99999999 --jobs 2"
    command = [sys.executable, "-m", "gcs", *line.split(), "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
        try:
            wait_until(lambda: len([*tmp_path.glob("*.pid")]) == 2)
            yield process, [psutil.Process(int(path.stem)) for path in tmp_path.glob("*.pid")]
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM that a process can catch")
def test_sigterm_stops_the_workers_and_prints_what_there_is(long_batch):
    process, pool = long_batch
    process.send_signal(signal.SIGTERM)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (143, b"")
    assert json.loads(out)["stopped"] == "interrupted"
    assert not any(map(is_running, pool))


def test_workers_follow_a_parent_that_is_killed(long_batch):
    process, pool = long_batch
    process.kill()
    wait_until(lambda: not any(map(is_running, pool)))


def test_a_pool_is_no_larger_than_the_platform_allows():
    with workers.processes(200) as (_, width):
        assert width == (61 if os.name == "nt" else 200)
