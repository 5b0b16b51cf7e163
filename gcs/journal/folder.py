"""The journals in the user's data folder: naming, finding and pruning them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Final

from gcs.base.build import IN_BROWSER
from gcs.base.folders import home
from gcs.game_files import GameFiles
from gcs.journal.lines import FORMAT, JournalError, format_of, is_whole, parsed
from gcs.journal.locks import in_use
from gcs.journal.sources import OpenFile
from gcs.saving.decoder import Malformed

FINISHED_KEPT: Final = 10 if IN_BROWSER else 50
"""For each game. A web page reads them all into memory as it starts."""

_GAME: Final = re.compile(rb'\{"gcs_journal":\d+,"game":"([^"]*)"')
_BUNDLED: Final = GameFiles()

_GENERATED_NAME: Final = re.compile(r"\d{8}-\d{6}-[\w-]*\.jsonl")
_TAIL: Final = 1 << 15


def new_name(id: str, game: GameFiles) -> Path:
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", id)[:40]
    return game.journals / f"{datetime.now():%Y%m%d-%H%M%S}-{safe}.jsonl"


def journals(game: GameFiles) -> list[Path]:
    """Every one that this gcs can read, newest first."""
    return [path for path, _ in _readable_journals(game)]


def latest(game: GameFiles | None = None) -> Path | None:
    """The journal that was written to last. With no game, among those of all games."""
    return next((path for path, _ in _readable_journals(game)), None)


def latest_unfinished(game: GameFiles | None = None) -> Path | None:
    """The latest whose run can be continued, and is not being played now."""
    return next(
        (path for path, over in _readable_journals(game) if not over and not in_use(path)), None
    )


def prune(game: GameFiles) -> None:
    """Delete finished journals but the newest. One that the user has renamed is kept."""
    finished = (
        path
        for path, over in _readable_journals(game)
        if over and _GENERATED_NAME.fullmatch(path.name)
    )
    for path in islice(finished, FINISHED_KEPT, None):
        with suppress(OSError):
            if not in_use(path):
                path.unlink()


def _files(game: GameFiles | None) -> Iterator[Path]:
    yield from (game or _BUNDLED).journals.glob("*.jsonl")
    if game is None:
        yield from home().glob("games/*/journals/*.jsonl")


def _is_of(game: GameFiles | None, opening: bytes) -> bool:
    """Games with no `game` section share the bundled game's folder."""
    if game is None or game.folder != home():
        return True
    return (((found := _GAME.match(opening)) and found[1]) or b"") == game.key.encode()


def _readable_journals(game: GameFiles | None) -> Iterator[tuple[Path, bool]]:
    """Each journal that this gcs can read, newest first, and whether its run is over."""
    dated = []
    with suppress(OSError):
        for path in _files(game):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        with suppress(JournalError, Malformed):
            # Closed before the caller sees it, since Windows cannot delete an open file.
            with closing(OpenFile(path)) as source:
                opening = source.read(0, 256)
                is_listed = format_of(opening) == FORMAT and _is_of(game, opening)
                line = is_listed and _last_record(source)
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
