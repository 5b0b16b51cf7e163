"""Where a journal's bytes are read from: its file, or a copy in memory."""

from __future__ import annotations

import os
import stat
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gcs.journal.lines import JournalError, reason
from gcs.saving.decoder import Malformed


class Source:
    path: Path

    def read(self, start: int, size: int) -> bytes:
        raise NotImplementedError

    @contextmanager
    def explained(self, line: int = 0) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise JournalError(f"cannot read {self.path}: {reason(error)}") from None
        except Malformed as fault:
            raise JournalError(f"{self.path} is damaged at line {line}: {fault}") from None


class FileCopy(Source):
    """All that a running game's file should hold. The game never relies on the file itself."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = bytearray(data)

    def read(self, start: int, size: int) -> bytes:
        return bytes(self.data[start : start + size])


class OpenFile(Source):
    """A file held open, so that it can still be read once it is moved or pruned."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        with self.explained():
            # Opening a pipe would wait for ever.
            if not stat.S_ISREG(path.stat().st_mode):
                raise JournalError(f"{path} is not a file")
            self._file = path.open("rb", buffering=0)
        self.close = weakref.finalize(self, self._file.close)

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    @property
    def is_replaced(self) -> bool:
        """Whether another file now has its name."""
        try:
            return not os.path.samestat(os.fstat(self._file.fileno()), self.path.stat())
        except OSError:
            return False

    def read(self, start: int, size: int) -> bytes:
        with self._lock, self.explained():
            self._file.seek(start)
            return self._file.read(size)

    def lines(self, start: int) -> Iterator[bytes]:
        """From `start` to the end. The last may have no newline."""
        if self.size <= start:
            return
        with (
            self._lock,
            self.explained(),
            open(self._file.fileno(), "rb", closefd=False) as file,
        ):
            file.seek(start)
            yield from file
