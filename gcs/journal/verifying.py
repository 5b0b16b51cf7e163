"""Runs a journal's commands again, and compares each new record with the old."""

from __future__ import annotations

import json
from os import PathLike
from typing import Any, Final, NamedTuple

from gcs.content.safe_text import printable
from gcs.content.vocabulary import Vocabulary
from gcs.journal.reading import JournalFile, altered
from gcs.journal.restoring import content_of, new_run
from gcs.journal.session import Session
from gcs.model.commands import Refused

_CAUSES_FIRST: Final = ("command", "line", "events", "state")
_ABSENT: Final = object()


class Difference(NamedTuple):
    record: int
    line: str
    what: str

    def __str__(self) -> str:
        return printable(f"record {self.record} ({self.line}): {self.what}")


def verify(path: str | PathLike[str], vocabulary: Vocabulary | None = None) -> Difference | int:
    """The first difference; or if there is none, how many records agree."""
    # Checksums are tested last, so that an edited line is reported by the field that differs.
    journal = JournalFile(path, checksums=False)
    again = Session(new_run(content_of(journal, vocabulary), journal.header))
    for index in range(len(journal.records)):
        record = journal.records[index]
        try:
            fresh = again.send(record.command) if index else again.records[0]
        except Refused as refusal:
            return Difference(index, record.line, f"the command is now refused: {refusal}")
        old, new = journal.records.data(index), journal.codec.write(type(fresh), fresh)
        if old != new:
            return Difference(index, record.line, _first_difference(old, new, ""))
    if journal.altered:
        raise altered(journal.path, journal.altered[0])
    return len(journal.records)


def _first_difference(old: Any, new: Any, path: str) -> str:
    if isinstance(old, list) and isinstance(new, list):
        for place in range(max(len(old), len(new))):
            then, now = (one[place] if place < len(one) else _ABSENT for one in (old, new))
            if then != now:
                return _first_difference(then, now, f"{path}[{place}]")
    if isinstance(old, dict) and isinstance(new, dict) and old.get("is") == new.get("is"):
        kind = f"({old['is']})" if "is" in old else ""
        for key in (*_CAUSES_FIRST, *old, *new):
            then, now = old.get(key, _ABSENT), new.get(key, _ABSENT)
            if then != now:
                return _first_difference(then, now, f"{path}{kind}.{key}".lstrip("."))
    return f"{path} is {_shown(old)} in the journal, but {_shown(new)} when run again"


def _shown(value: object) -> str:
    text = "absent" if value is _ABSENT else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 120 else f"{text[:119]}…"
