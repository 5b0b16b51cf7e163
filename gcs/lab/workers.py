"""Where a batch is played: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Final

from gcs.lab.batch import LabError

CONNECT_SECONDS: Final = 5
JOIN_SECONDS: Final = 30


@contextmanager
def processes(jobs: int) -> Iterator[tuple[Executor | None, int]]:
    """Gives an executor, and how many workers it has."""
    if jobs == 1:
        yield None, 1
        return
    # Ctrl-C reaches the whole process group, and only the parent should handle it.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore_ctrl_c) as pool:
        yield pool, jobs


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor | None, int]]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise LabError("--cluster needs Dask: install gcs with its extra, gcs[cluster]") from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        advice = "start one with 'dask scheduler'"
        raise LabError(f"cannot reach a Dask scheduler at {address} ({error}): {advice}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=JOIN_SECONDS)
        except TimeoutError:
            advice = f"start some with 'dask worker {address}'"
            raise LabError(f"the scheduler at {address} has no workers: {advice}") from None
        yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 2)
