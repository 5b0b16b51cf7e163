"""A real Dask scheduler and workers, all on loopback."""

import json
import socket
import subprocess
import sys

import pytest

import gcs
from gcs.lab import workers

distributed = pytest.importorskip("distributed")

LOOPBACK = "127.0.0.1"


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
def two_workers(scheduler, tmp_path):
    """They start in an empty folder, and are never told where the content is."""
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--host", LOOPBACK]
    command += ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
    command += ["--dashboard-address", f"{LOOPBACK}:0", "--local-directory", str(tmp_path)]
    started = [subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with distributed.Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield started
    finally:
        for process in started:
            process.kill()
            process.wait()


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
