"""A real Dask scheduler and workers, all on loopback."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gcs
from gcs.lab import workers

distributed = pytest.importorskip("distributed")

LOOPBACK = "127.0.0.1"


@pytest.fixture
def start_dask(tmp_path):
    """Starts a scheduler or a worker in an empty folder, with its ports on loopback."""
    started = []

    def start(program, *words, env=None):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *words]
        command += ["--host", LOOPBACK, "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0"]
        env = {**os.environ, **(env or {})}
        options = {"cwd": tmp_path, "stderr": subprocess.DEVNULL, "start_new_session": True}
        started.append(subprocess.Popen(command, env=env, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(
        n_workers=0,
        host=LOOPBACK,
        protocol="tcp",
        processes=False,
        dashboard_address=f"{LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def start_workers(start_dask, tmp_path):
    """They are never told where the content is."""

    def start(scheduler, count, env=None):
        words = [scheduler, "--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path)]
        with distributed.Client(scheduler, set_as_default=False) as client:
            total = len(client.nthreads()) + count
            started = [start_dask("worker", *words, env=env) for _ in range(count)]
            client.wait_for_workers(total, timeout=60)
        return started

    return start


@pytest.fixture
def two_workers(scheduler, start_workers):
    return start_workers(scheduler, 2)


@pytest.mark.long
def test_losing_a_worker_midway_changes_no_result(lab, scheduler, two_workers, sim, untimed):
    killed_at = []

    def kill_one(games):
        if games >= 100 and not killed_at:
            two_workers[0].kill()
            killed_at.append(games)

    with workers.cluster(scheduler) as (executor, width):
        report = gcs.simulate(
            lab,
            "cave",
            "random",
            1500,
            detail=20,
            executor=executor,
            workers=width,
            progress=kill_one,
        )
    assert killed_at[0] < 1500
    assert untimed(report) == untimed(gcs.simulate(lab, "cave", "random", 1500, detail=20))

    status, out, _ = sim("trek", "-n", 2, "--cluster", scheduler, "--json")
    assert status == 0
    assert untimed(json.loads(out)) == untimed(gcs.simulate(lab, "trek", "greedy", 2))


def test_a_scheduler_with_no_workers_is_a_clear_error(sim, scheduler, monkeypatch):
    monkeypatch.setattr(workers, "JOIN_SECONDS", 0.2)
    status, _, err = sim("cave", "--cluster", scheduler)
    assert status == 1
    assert f"the scheduler at {scheduler} has no workers" in err


def test_an_unreachable_scheduler_is_a_clear_error(sim, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        # Bound but not listening: the port is ours, and refuses connections.
        closed.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{closed.getsockname()[1]}"
        status, out, err = sim("cave", "--cluster", address)
    assert (status, out) == (1, "")
    assert err.startswith(f"gcs: cannot reach a Dask scheduler at {address}")


def test_a_worker_with_another_gcs_is_refused_whenever_it_joins(
    lab, sim, scheduler, start_workers, tmp_path
):
    other = tmp_path / "other" / "gcs"
    shutil.copytree(Path(gcs.__file__).parent, other)
    with (other / "engine" / "__init__.py").open("a", encoding="utf-8") as file:
        file.write("ANOTHER_RULE = True\n")
    [same] = start_workers(scheduler, 1)
    with workers.cluster(scheduler) as (executor, width):
        start_workers(scheduler, 1, {"PYTHONPATH": str(other.parent)})
        same.kill()
        report = gcs.simulate(lab, "cave", "random", 50, executor=executor, workers=width)
    assert report["games"] == 0
    assert report["stopped"].startswith("every worker needs the same gcs")

    status, out, err = sim("cave", "--cluster", scheduler)
    assert (status, out) == (1, "")
    assert re.fullmatch(r"gcs: every worker needs .* missing on tcp://127.0.0.1:\d+\n", err)


@pytest.mark.long
def test_losing_every_worker_ends_with_what_there_is(lab, scheduler, start_workers, monkeypatch):
    [only] = start_workers(scheduler, 1)
    with workers.cluster(scheduler) as (executor, width):
        monkeypatch.setattr(workers, "JOIN_SECONDS", 0.2)
        pool = {"executor": executor, "workers": width}
        report = gcs.simulate(lab, "cave", "random", 10**6, progress=lambda _: only.kill(), **pool)
    assert 0 < report["games"] < 10**6
    assert "has lost all its workers" in report["stopped"]


@pytest.mark.long
def test_losing_the_scheduler_is_one_line(lab_path, start_dask, start_workers, tmp_path):
    file = tmp_path / "scheduler.json"
    scheduler = start_dask("scheduler", "--port", "0", "--scheduler-file", str(file))
    with distributed.Client(scheduler_file=str(file), set_as_default=False) as client:
        address = client.scheduler.address
        start_workers(address, 1)
        command = [sys.executable, "-m", "gcs", "sim", "cave", "--bare", "--content", str(lab_path)]
        command += ["-n", "99999999", "--json", "--cluster", address]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        sim = subprocess.Popen(command, text=True, start_new_session=True, **pipes)
        while sim.poll() is None and not any(client.processing().values()):
            time.sleep(0.02)
    try:
        scheduler.kill()
        out, err = sim.communicate(timeout=60)
    finally:
        sim.kill()
    assert (sim.returncode, err) == (1, f"gcs: lost the connection to the scheduler at {address}\n")
    assert json.loads(out)["stopped"] in err


PLUGIN = """\
from gcs.plugins import Step


class Mend(Step):
    verb = "my.mend"
    text = "mend"
    value: int

    def run(self, action):
        action.heal(action.me, AMOUNT)
"""
MENDING = """\
cards: {mend: {cost: 3, do: [my.mend: 1]}}
units: {post: {hp: 5, moves: {fall: [attack: 9]}}}
encounters: {yard: {player: {hp: 40, deck: {mend: 5}}, enemies: [post]}}
"""


def test_a_plugin_file_travels_with_the_work(scheduler, start_workers, tmp_path, untimed):
    start_workers(scheduler, 1)
    turns = set()
    for amount in (1, 6):
        file = tmp_path / f"mend{amount}.py"
        file.write_text(PLUGIN.replace("AMOUNT", str(amount)), encoding="utf-8")
        content = gcs.loads(MENDING, bare=True, plugins=[file])
        # What the worker finds at that path is not the plugin.
        file.write_text("raise SystemExit", encoding="utf-8")
        with workers.cluster(scheduler) as (executor, width):
            report = gcs.simulate(content, "yard", "random", 4, executor=executor, workers=width)
        assert untimed(report) == untimed(gcs.simulate(content, "yard", "random", 4))
        turns.add(report["mean_turns"])
    assert len(turns) == 2


def test_the_documented_cluster_listens_only_on_loopback():
    page = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
    commands = re.findall(r"^dask .*", page, re.M)
    assert len(commands) == 2
    for command in commands:
        assert f"--host {LOOPBACK}" in command
        assert f"--dashboard-address {LOOPBACK}:" in command
