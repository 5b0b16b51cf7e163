"""Where a batch is played: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from threading import Thread
from time import monotonic
from typing import Any, Final, TypeVar

from gcs.lab.batch import OTHER_GCS, CheckedExecutor
from gcs.lab.errors import LabError
from gcs.lab.source_digest import source_digest

CONNECT_SECONDS: Final = 5
JOIN_SECONDS: Final = 30
"""How long to wait for a cluster's first worker, and for another after the last has gone."""
ANSWER_SECONDS: Final = 30
MAX_WINDOWS_JOBS: Final = 61
"""Python refuses a larger pool there."""

T = TypeVar("T")


@contextmanager
def processes(jobs: int) -> Iterator[tuple[Executor | None, int]]:
    """Gives an executor, and how many workers it has."""
    if jobs == 1:
        yield None, 1
        return
    if sys.platform == "win32":
        jobs = min(jobs, MAX_WINDOWS_JOBS)
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        yield pool, jobs


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its pool, whose workers would wait for ever."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor | None, int]]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise LabError("--cluster needs Dask: install gcs with its extra, gcs[cluster]") from None
    with ExitStack() as cleanup:
        # Dask logs a traceback for each failure that is reported here in one line.
        cleanup.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.CRITICAL)
        try:
            client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            cause = f"cannot reach a Dask scheduler at {address} ({error})"
            raise LabError(f"{cause}: start one with 'dask scheduler --host 127.0.0.1'") from None
        cleanup.callback(_close, client)
        executor = ClusterExecutor(client, address)
        yield executor, max(executor.wait_for_workers(), 2)


def _close(client: Any) -> None:
    # A lost scheduler cannot answer the goodbye.
    with suppress(OSError):
        client.close()


class ClusterExecutor(CheckedExecutor):
    """Dask's own executor waits for ever on a cluster that has no workers left."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._executor: Executor = client.get_executor(pure=False)
        self._had_workers_at = monotonic()

    def wait_for_workers(self) -> int:
        """Gives their number of threads. Raises `LabError` unless they all run this gcs."""
        with self._needing_scheduler():
            try:
                self._client.wait_for_workers(1, timeout=JOIN_SECONDS)
            except TimeoutError:
                advice = f"start some with 'dask worker {self._address} --host 127.0.0.1'"
                cause = f"the scheduler at {self._address} has no workers"
                raise LabError(f"{cause}: {advice}") from None
            digests = self._client.run(source_digest, on_error="return")
        # A worker that has just died is no reason to stop: its error is an `OSError`.
        others = [
            worker
            for worker, digest in digests.items()
            if digest != source_digest() and not isinstance(digest, OSError)
        ]
        if others:
            raise LabError(f"{OTHER_GCS}. It differs or is missing on {', '.join(sorted(others))}")
        return self._threads()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._executor.submit(fn, *args, **kwargs)

    def check(self) -> None:
        if not self._threads() and monotonic() - self._had_workers_at > JOIN_SECONDS:
            cause = f"the scheduler at {self._address} has lost all its workers"
            raise LabError(f"{cause}, and none joined in {JOIN_SECONDS} seconds")

    def _threads(self) -> int:
        with self._needing_scheduler():
            threads: int = sum(self._client.nthreads(callback_timeout=ANSWER_SECONDS).values())
        if threads:
            self._had_workers_at = monotonic()
        return threads

    @contextmanager
    def _needing_scheduler(self) -> Iterator[None]:
        """What Dask raises depends on how far its client has got in closing."""
        try:
            yield
        except LabError:
            raise
        except Exception as error:
            raise LabError(f"lost the connection to the scheduler at {self._address}") from error
