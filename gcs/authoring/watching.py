"""Notices when content is saved."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Final, Self

from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.files import find_files

_INTERVAL: Final = 0.2


class Watcher:
    """Polls the files that the loader would read, following links as it does.

    Polling is cheap at this size, and works where file events do not: on shared folders, and
    when an editor saves by replacing the file.
    """

    def __init__(self, paths: Sequence[Path], bare: bool) -> None:
        self._paths = [*paths, *([] if bare else bundled.folders())]
        self._stopped = threading.Event()
        self._seen = self._poll()

    def wait(self) -> bool:
        """Block until something is saved. False if the watcher was stopped first."""
        last = self._seen
        while not self._stopped.wait(_INTERVAL):
            now = self._poll()
            # Two polls must agree, so that a save is not read half written.
            if now == last != self._seen:
                self._seen = now
                return True
            last = now
        return False

    def stop(self) -> None:
        self._stopped.set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def _poll(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for file in (file for path in self._paths for file in find_files(path, Report())):
            try:
                status = file.stat()
            except OSError:
                continue
            stamps[file] = status.st_mtime_ns, status.st_size
        return stamps
