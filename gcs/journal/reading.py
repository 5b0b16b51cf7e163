"""Opens a journal file, finished or still being written, and reads its records on demand."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Final, NamedTuple, overload

from gcs.content.library import Sources
from gcs.events import Event, PhaseChanged
from gcs.journal.catalogue_values import Catalogue
from gcs.journal.history import Skimmed
from gcs.journal.lines import (
    FORMAT,
    MARK,
    JournalError,
    format_of,
    is_whole,
    line_of,
    parsed,
    with_checksum,
)
from gcs.journal.records import Header, Record, Trail
from gcs.journal.sources import FileCopy, OpenFile, Source
from gcs.journal.stored_names import JOURNAL_CLASSES, journal_codec
from gcs.journal.validation import check_place, check_record
from gcs.saving.codec import Codec
from gcs.saving.definitions import read_sources

_KEPT_IN_MEMORY: Final = 256
_PEEK: Final = 64


class LineSpan(NamedTuple):
    start: int
    size: int
    line: int


class Records(Sequence[Record]):
    """Records in order. One in the source is read when it is wanted, and kept for a while."""

    def __init__(self, codec: Codec, source: Source | None = None) -> None:
        self.codec = codec
        self.source = source
        self.entries: list[Record | LineSpan] = []
        self._recent: dict[int, Record] = {}

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> list[Record]: ...
    def __getitem__(self, index: int | slice) -> Record | list[Record]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        entry = self.entries[index]
        if isinstance(entry, Record):
            return entry
        index %= len(self)
        recent = self._recent.pop(index, None)
        return self._remember(self._read(index, entry) if recent is None else recent)

    def data(self, index: int) -> dict[str, Any]:
        """One record as JSON."""
        entry = self.entries[index]
        if isinstance(entry, Record):
            written: dict[str, Any] = self.codec.write(Record, entry)
            return written
        assert self.source is not None
        with self.source.explained(entry.line):
            return parsed(self.source.read(entry.start, entry.size))

    def line(self, index: int) -> bytes:
        """One record as a line of a journal."""
        entry = self.entries[index]
        if isinstance(entry, Record):
            return line_of(self.codec.text(Record, entry))
        return with_checksum(self.data(index))

    def skim(self, index: int) -> Record | Skimmed:
        """Enough of a record to follow the phase history, at a fraction of the cost of it all."""
        entry = self.entries[index]
        if isinstance(entry, Record):
            return entry
        assert self.source is not None
        data = self.data(index)
        with self.source.explained(entry.line):
            trail = self.codec.read(Trail, data.get("trail"))
            check_place(index, self.codec.read(int, data.get("index")), trail)
            events = self.codec.read(tuple[Any, ...], data.get("events", []))
            changes = [one for one in events if _is_phase_change(one)]
            return Skimmed(trail, self.codec.read(tuple[Event, ...], changes))

    def written(self, index: int, span: LineSpan) -> None:
        """The source has that record now, in a fraction of the memory."""
        self._remember(self[index])
        self.entries[index] = span

    def _read(self, index: int, span: LineSpan) -> Record:
        assert self.source is not None
        with self.source.explained(span.line):
            record = self.codec.read(Record, self.data(index))
            check_record(record, index)
        return record

    def _remember(self, record: Record) -> Record:
        self._recent[record.index] = record
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.pop(next(iter(self._recent)), None)
        return record


def _is_phase_change(event: object) -> bool:
    return isinstance(event, dict) and event.get("is") == JOURNAL_CLASSES[PhaseChanged].name


class JournalFile:
    """A `Journal` on disk. It is only ever read, and takes no lock."""

    def __init__(self, path: str | os.PathLike[str], *, checksums: bool = True) -> None:
        """Without `checksums`, a line that has been changed is noted in `altered`, and kept."""
        self.path = Path(path)
        self.altered: list[int] = []
        self.end = 0
        """Where the last whole line ends. What follows is torn, or is still being written."""
        self.line_count = 0
        self._checksums = checksums
        self._source = source = OpenFile(self.path)
        _check_format(self.path, source.read(0, _PEEK))
        spans = list(self._scan())
        if not spans:
            raise JournalError(f"{self.path} is cut off in its header, so it holds no game")
        with source.explained(1):
            self._head = parsed(source.read(0, spans[0].size))
            self.codec = journal_codec(
                journal_codec().read(tuple[str, ...], self._head.get("files"))
            )
            self.header = self.codec.read(Header, self._head)
        self.records = Records(self.codec, source)
        self.records.entries += spans[1:]

    @cached_property
    def catalogue(self) -> Catalogue:
        with self._source.explained(1):
            return self.codec.read(Catalogue, self._head.get("catalogue"))

    @cached_property
    def sources(self) -> Sources:
        with self._source.explained(1):
            return read_sources(self._head.get("definitions"), self.codec)

    def move_to_memory(self) -> tuple[FileCopy, bytes]:
        """Read records from a copy from now on. Returns it, and what follows the whole lines."""
        with closing(self._source) as file:
            copy = self.records.source = FileCopy(self.path, file.read(0, self.end))
            return copy, file.read(self.end, max(file.size - self.end, 0))

    def refresh(self) -> int:
        if self._source.is_replaced:
            self._follow_replacement()
        for span in self._scan():
            self.records.entries.append(span)
        return len(self.records)

    def _follow_replacement(self) -> None:
        """Move to the file that now has this name, if it is the same game."""
        with suppress(JournalError):
            new, start = OpenFile(self.path), max(self.end - _PEEK, 0)
            # The bytes compared end with the checksum of the latest record.
            if new.read(start, self.end - start) == self._source.read(start, self.end - start):
                self._source = self.records.source = new

    def _scan(self) -> Iterator[LineSpan]:
        for line in self._source.lines(self.end):
            # A blank line is the newline of a record that was seen before it had one.
            if line.strip():
                if not is_whole(line):
                    if not line.endswith(b"\n"):
                        return
                    if self._checksums:
                        raise altered(self.path, self.line_count + 1)
                    self.altered.append(self.line_count + 1)
                self.line_count += 1
                yield LineSpan(self.end, len(line), self.line_count)
            self.end += len(line)


def altered(path: Path, line: int) -> JournalError:
    return JournalError(f"{path} is damaged at line {line}: the line does not match its checksum")


def _check_format(path: Path, opening: bytes) -> None:
    format = format_of(opening)
    if format is None and f'{{"{MARK}":{FORMAT}'.encode().startswith(opening):
        how = "cut off in its header" if opening else "empty"
        raise JournalError(f"{path} is {how}, so it holds no game")
    if not format:
        raise JournalError(f"{path} is not a gcs journal")
    if format > FORMAT:
        raise JournalError(
            f"{path} is in journal format {format}, which is newer than this gcs reads "
            f"(format {FORMAT}): upgrade gcs"
        )


def open_journal(path: str | os.PathLike[str]) -> JournalFile:
    """Raises `JournalError` for a file that is missing, damaged, foreign or newer."""
    journal = JournalFile(path)
    if not journal.records:
        raise JournalError(f"{path} ends before its first record: it can only be resumed")
    journal.records[-1]  # Every reader starts here, so damage in it is reported on opening.
    return journal
