"""Keeps a whole journal on disk, whatever happens to its file while the game runs.

The writer has every byte in memory. A file that holds the start of those bytes, or is gone, is
completed. Any other file is someone else's: it is left alone, and the journal moves beside it.
"""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from contextlib import closing, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import Timer
from typing import Final

from gcs.base.build import IN_BROWSER
from gcs.base.folders import make_folder, sync_file, sync_folder
from gcs.journal.lines import JournalError, reason
from gcs.journal.locks import Lock
from gcs.journal.reading import JournalFile, LineSpan, Records
from gcs.journal.sources import FileCopy, OpenFile

_SYNC_DELAY: Final = 1.0
"""In seconds: about the most play that a power cut can lose."""
_joined: Final[Callable[[Path, Path], Path]] = lru_cache(8)(Path.joinpath)
"""Each command asks several times."""


class JournalWriter:
    def __init__(self, path: Path) -> None:
        """Follow it with `create` or `reopen`."""
        self.failure = ""
        """Why the file is behind the game, if it is."""
        self.warnings: list[str] = []
        self.count = 0
        """How many records are on disk."""
        self._copy = FileCopy(path, b"")
        self._copied = 0
        """How many records are in the copy."""
        self._first_name = path
        self._working_folder = Path()
        with suppress(OSError):
            self._working_folder = Path.cwd()
        self._lock: Lock | None = None
        self._left_as: tuple[int, ...] | None = None
        """The file's signature after the last write, unless the file must be read to be trusted."""
        self._torn = b""
        """The part of a line at the end of a resumed file."""
        self._syncing: Timer | None = None
        self._closed = False

    @property
    def path(self) -> Path:
        return self._copy.path

    @property
    def _place(self) -> Path:
        """Absolute, so that it can be made again if the working folder is deleted."""
        return _joined(self._working_folder, self.path)

    def create(self, header: bytes, records: Records, any_name: bool) -> None:
        """Begin a new file. If the name is taken, raise `JournalError`, unless any will do."""
        self._copy.data += header
        records.source = self._copy
        with suppress(OSError):  # The first write tries again, and warns.
            if self._claim(self.path):
                return
            if not any_name:
                raise JournalError(
                    f"{self.path} already exists, and a journal is never overwritten: "
                    "resume it, or choose another name"
                )
            self._claim_another_name()

    def reopen(self) -> JournalFile:
        """Take over a journal. It is not touched before `catch_up`."""
        journal = JournalFile(self.path)
        try:
            with suppress(OSError):
                self._lock = Lock(self.path)
            # Its last writer may have added more before releasing the lock.
            journal.refresh()
            self._copy, self._torn = journal.move_to_memory()
        except JournalError:
            self.close()
            raise
        if not self._copy.data.endswith(b"\n"):
            self._copy.data += b"\n"
        self.count = self._copied = len(journal.records)
        return journal

    def catch_up(self, records: Records, distrust: bool = False) -> None:
        """Write all that the file lacks. With `distrust`, read it even if it looks unchanged."""
        if self._closed:
            return
        data = self._copy.data
        while self._copied < len(records):
            line = records.line(self._copied)
            records.written(self._copied, LineSpan(len(data), len(line), self._copied + 2))
            data += line
            self._copied += 1
        try:
            self._write(distrust)
        except OSError as error:
            self._left_as = None
            if not self.failure:
                self.failure = reason(error)
                self.warnings.append(
                    f"Cannot write the journal {self.path}: {self.failure}. "
                    "Play goes on, but is not saved until that is put right."
                )
        else:
            self.count = self._copied
            self._sync_soon()
            if self.failure:
                self.failure = ""
                self.warnings.append(f"The journal {self.path} has caught up: nothing was lost.")

    def close(self) -> None:
        if (syncing := self._syncing) is not None:
            syncing.cancel()
            self._sync()
        if self.failure and not self._closed and os.path.lexists(self._place):
            self._remove_if_no_game()
        self._closed = True
        self._unlock()

    def _remove_if_no_game(self) -> None:
        """A full disk can leave less than a header, which would only keep its name from a retry."""
        with suppress(OSError, JournalError):
            if self._bytes_in_place(distrust=True) < self._copy.data.index(b"\n"):
                self._place.unlink()

    def _write(self, distrust: bool) -> None:
        try:
            self._complete(self._bytes_in_place(distrust))
        except (JournalError, PermissionError) as error:
            # `JournalError`: the file is not ours any more.
            old, is_refused = self.path, isinstance(error, PermissionError)
            self._claim_another_name()
            what = "cannot be written" if is_refused else "was changed or taken by another program"
            self.warnings.append(f"This game is now saved as {self.path}, because {old} {what}.")
            self._complete(0)

    def _bytes_in_place(self, distrust: bool) -> int:
        """How much of the copy the file has. Raises `JournalError` if it has anything else."""
        if self._left_as and not distrust and self._left_as == _signature(self._place):
            return self._left_as[0]
        if not os.path.lexists(self._place):
            if not self._claim(self.path):
                raise JournalError("another game has taken its name")
            if self._left_as is not None:
                self.warnings.append(f"{self.path} was moved or deleted, so it is written again.")
            return 0
        with closing(OpenFile(self._place)) as file:
            found = file.read(0, len(self._copy.data) + len(self._torn) + 1)
        if not self._copy.data.startswith(found):
            found = found.removesuffix(self._torn)
            if not self._copy.data.startswith(found):
                raise JournalError("it has been changed")
        return len(found)

    def _complete(self, start: int) -> None:
        place, data = self._place, self._copy.data
        if start < len(data) or self._torn:
            if self._lock is None or not self._lock.is_held:
                self._unlock()
                self._lock = Lock(place)
            # Opened for each command, since Windows lets no one move or replace an open file.
            with place.open("r+b") as file:
                if self._torn:
                    file.truncate(start)
                    self._torn = b""
                file.seek(start)
                file.write(data[start:])
        left_as = _signature(place)
        self._left_as = left_as if left_as and left_as[0] == len(data) else None

    def _claim(self, path: Path) -> bool:
        """Make an empty file under that name, and move to it. False if the name is taken."""
        place = self._working_folder / path
        if os.path.lexists(place):
            return False
        make_folder(place.parent)
        lock = self._lock
        if path != self.path or lock is None or not lock.is_held:
            try:
                lock = Lock(place)
            except JournalError:
                return False
        try:
            place.touch(exist_ok=False)
        except OSError as error:
            if lock is not self._lock:
                lock.release()
            if isinstance(error, FileExistsError):
                return False
            raise
        if lock is not self._lock:
            self._unlock()
        self._copy.path, self._lock, self._torn = path, lock, b""
        return True

    def _claim_another_name(self) -> None:
        first = self._first_name
        for number in count(2):
            if self._claim(first.parent / f"{first.stem}-{number}{first.suffix}"):
                return

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def _sync_soon(self) -> None:
        """In another thread, so that play never waits for the disk."""
        if self._syncing is None and not IN_BROWSER:
            self._syncing = Timer(_SYNC_DELAY, self._sync)
            self._syncing.daemon = True
            self._syncing.start()

    def _sync(self) -> None:
        self._syncing = None
        with suppress(OSError):
            sync_file(self._place)
        sync_folder(Path(os.path.realpath(self._place)).parent)


def _signature(path: Path) -> tuple[int, ...] | None:
    """The size, and whatever else changes when a file is edited or replaced."""
    with suppress(OSError):
        if stat.S_ISREG((found := path.stat()).st_mode):
            return found.st_size, found.st_ino, found.st_mtime_ns, found.st_ctime_ns
    return None
