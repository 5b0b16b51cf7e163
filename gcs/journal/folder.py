"""The journals in the user's data folder: naming, finding and pruning them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Final

from gcs.base.folders import home
from gcs.journal.lines import FORMAT, JournalError, format_of, is_whole, parsed
from gcs.journal.locks import in_use
from gcs.journal.sources import OpenFile
from gcs.saving.codec import Malformed

FINISHED_KEPT: Final = 50

_GENERATED_NAME: Final = re.compile(r"\d{8}-\d{6}-[\w-]*\.jsonl")
_TAIL: Final = 1 << 15


def folder() -> Path:
    return home() / "journals"


def new_name(id: str) -> Path:
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", id)[:40]
    return folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{safe}.jsonl"


def journals() -> list[Path]:
    """Every one that this gcs can read, newest first."""
    return [path for path, _ in _readable_journals()]


def latest() -> Path | None:
    """The journal that was written to last."""
    return next((path for path, _ in _readable_journals()), None)


def latest_unfinished() -> Path | None:
    """The latest whose run can be continued, and is not being played now."""
    return next(
        (path for path, over in _readable_journals() if not over and not in_use(path)), None
    )


def prune() -> None:
    """Delete finished journals but the newest. One that the user has renamed is kept."""
    finished = (
        path for path, over in _readable_journals() if over and _GENERATED_NAME.fullmatch(path.name)
    )
    for path in islice(finished, FINISHED_KEPT, None):
        with suppress(OSError):
            if not in_use(path):
                path.unlink()


def _readable_journals() -> Iterator[tuple[Path, bool]]:
    """Each journal that this gcs can read, newest first, and whether its run is over."""
    dated = []
    with suppress(OSError):
        for path in folder().glob("*.jsonl"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        with suppress(JournalError, Malformed):
            # Closed before the caller sees it, since Windows cannot delete an open file.
            with closing(OpenFile(path)) as source:
                line = format_of(source.read(0, 64)) == FORMAT and _last_record(source)
            if line:
                yield path, parsed(line).get("over") is True


def _last_record(source: OpenFile) -> bytes | None:
    size, reach = source.size, _TAIL
    while True:
        # The first piece is the header, or part of a line.
        lines = source.read(max(size - reach, 0), reach).split(b"\n")[1:]
        if lines and is_whole(lines[-1]):
            return lines[-1]
        if len(lines) > 1:
            return lines[-2] if is_whole(lines[-2]) else None
        if reach >= size:
            return None
        reach *= 4
