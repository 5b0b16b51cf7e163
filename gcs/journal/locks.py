"""One writer to a journal. The system frees the lock when its process dies, however that is."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gcs.base.build import IN_BROWSER
from gcs.journal.lines import JournalError

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Lock:
    """Raises `JournalError` if another writer holds it, and `OSError` if it cannot be made."""

    def __init__(self, journal: Path) -> None:
        self._path = _beside(journal)
        self._lock: BaseFileLock | None = None
        if IN_BROWSER:
            # There the page's store lets only one tab write.
            self._path.touch()
        else:
            from filelock import FileLock, Timeout

            self._lock = FileLock(self._path, thread_local=False)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise JournalError(f"{journal} is in use: another game is writing to it") from None
        self._made = self._path.stat()

    @property
    def is_held(self) -> bool:
        """False once its file has been deleted, since another game could then make a new one."""
        try:
            return os.path.samestat(self._made, self._path.stat())
        except OSError:
            return False

    def release(self) -> None:
        # Removed while it is still held, so that no one else's lock is ever removed.
        if self.is_held:
            with suppress(OSError):
                self._path.unlink()
        if self._lock is not None:
            self._lock.release()


def in_use(journal: Path) -> bool:
    try:
        if _beside(journal).exists():
            Lock(journal).release()
    except JournalError:
        return True
    except OSError:
        pass
    return False


def _beside(journal: Path) -> Path:
    real = journal.resolve()
    return real.with_name(f".{real.name}.lock")
