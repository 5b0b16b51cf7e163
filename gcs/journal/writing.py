"""Appends records to a journal file. When the disk fails, they wait in memory and play goes on."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from pathlib import Path
from threading import Timer
from typing import Final

from gcs.journal.lines import JournalError, reason, with_checksum
from gcs.journal.locks import Lock
from gcs.journal.reading import JournalFile, LineSpan, OpenFile, Records

_SYNC_DELAY: Final = 1.0
"""In seconds: about the most play that a power cut can lose."""


class JournalWriter:
    path: Path

    def __init__(self) -> None:
        self.failure = ""
        """Why the file is behind the game, if it is."""
        self.warnings: list[str] = []
        self.count = 0
        """How many records are on disk."""
        self._closed = False
        self._names: Iterator[Path] | None = None
        self._lock: Lock | None = None
        self._file: FileIO | None = None
        self._header = b""
        """Until it is written."""
        self._exists = False
        self._end = 0
        self._syncing: Timer | None = None

    def create(self, path: Path, other_names: Iterator[Path] | None, header: bytes) -> None:
        """Begin a new file. If `path` is taken, try `other_names`, or raise `JournalError`."""
        self.path, self._names, self._header = path, other_names, header
        with suppress(OSError):  # The first write tries again, and warns.
            self._open()

    def reopen(self, path: Path) -> JournalFile:
        """Take over a journal. It is not touched until there is a record to add."""
        self.path, self._exists = path, True
        journal = JournalFile(path)
        try:
            self._lock = Lock(path)
            # Its last writer may have added more before releasing the lock.
            journal.refresh()
        except OSError:
            pass
        except JournalError:
            self.close()
            raise
        self._end, self.count = journal.end, len(journal.records)
        return journal

    def catch_up(self, records: Records) -> None:
        """Write every record that the file lacks."""
        if self._closed:
            return
        try:
            self._write(records)
        except (OSError, JournalError) as error:
            if not self.failure:
                self.failure = reason(error) if isinstance(error, OSError) else str(error)
                self.warnings.append(
                    f"Cannot write the journal {self.path}: {self.failure}. "
                    "Play goes on, but is not saved until that is put right."
                )
            self._shut()
        else:
            self._sync_soon()
            if self.failure:
                self.failure = ""
                self.warnings.append(f"The journal {self.path} has caught up: nothing was lost.")

    def close(self) -> None:
        self._closed = True
        if (syncing := self._syncing) is not None:
            syncing.cancel()
        self._sync()
        self._shut()
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def _sync_soon(self) -> None:
        """In another thread, so that play never waits for the disk."""
        if self._syncing is None:
            self._syncing = Timer(_SYNC_DELAY, self._sync)
            self._syncing.daemon = True
            self._syncing.start()

    def _sync(self) -> None:
        self._syncing = None
        if (file := self._file) is not None:
            with suppress(OSError, ValueError):  # The other thread may have closed it.
                os.fsync(file.fileno())

    def _write(self, records: Records) -> None:
        if self._file is None:
            self._open()
        if self._is_deleted():
            self._start_again(records)
        if self._header:
            self._append(self._header)
            self._header = b""
        if records.source is None:
            records.source = OpenFile(self.path)
        while self.count < len(records):
            line = with_checksum(records.data(self.count))
            start = self._append(line)
            records.written(self.count, LineSpan(start, len(line), self.count + 2))
            self.count += 1

    def _is_deleted(self) -> bool:
        assert self._file is not None
        ours = os.fstat(self._file.fileno())
        # Some file systems count no links at all.
        return not (
            ours.st_nlink or (self.path.exists() and os.path.samestat(ours, self.path.stat()))
        )

    def _start_again(self, records: Records) -> None:
        """The file has been deleted. What it held can still be read, so write all that anew."""
        if records.source is not None:
            self._header = next(records.source.lines(0)).rstrip() + b"\n"
            records.entries[:], records.source = records[:], None
        self.close()
        self._closed = self._exists = False
        self._end = self.count = 0
        self._open()

    def _append(self, line: bytes) -> int:
        """Returns where the line starts."""
        assert self._file is not None
        start, rest = self._end, memoryview(line)
        while rest:
            rest = rest[self._file.write(rest) :]
        self._end += len(line)
        return start

    def _open(self) -> None:
        while not self._exists:
            try:
                self._claim()
            except JournalError:
                if self._names is None:
                    raise
                self.path = next(self._names)
        if self._lock is None:
            lock = Lock(self.path)
            if JournalFile(self.path).end != self._end:
                lock.release()
                raise JournalError("another game has written to it")
            self._lock = lock
        self._file = FileIO(self.path, "r+")
        # Drop a torn line, and finish one that lacks only its newline.
        self._file.truncate(self._end)
        self._file.seek(max(self._end - 1, 0))
        if self._file.read(1) not in (b"", b"\n"):
            self._append(b"\n")

    def _claim(self) -> None:
        taken = JournalError(
            f"{self.path} already exists, and a journal is never overwritten: "
            "resume it, or choose another name"
        )
        if os.path.lexists(self.path):
            raise taken
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = Lock(self.path)
        try:
            self.path.touch(exist_ok=False)
        except OSError as error:
            lock.release()
            raise taken if isinstance(error, FileExistsError) else error from None
        self._lock, self._exists = lock, True

    def _shut(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
            self._file = None
