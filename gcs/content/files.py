"""Finds the content files at or under a path."""

from __future__ import annotations

import os
import stat
from pathlib import Path

from gcs.base.position import Position
from gcs.content.diagnostics import Report, suggest
from gcs.content.safe_text import printable

_SUFFIXES = (".yaml", ".yml", ".json", ".card")
_ADDED_BY_EDITORS = (".txt", ".rtf", ".doc", ".docx", ".odt")
_MISTYPED = (".ymal", ".yam", ".yalm", ".yaml ", ".yml ")
EXPORT_MARK = "gcs-export.txt"
_NOT_CONTENT = ("pyvenv.cfg", EXPORT_MARK)
"""What marks a Python environment, and a site that `gcs export` wrote."""
# Hidden files, and the lock and autosave files of editors.
_SKIPPED_PREFIXES = (".", "#", "~")


def find_files(path: Path, report: Report) -> list[Path]:
    """A file itself, or the content files under a folder, in one order on every platform."""
    found: list[Path] = []
    others: list[Path] = []
    seen: set[str] = set()
    pending = [path]
    while pending:
        entry = pending.pop()
        wanted = entry is path or entry.suffix.lower() in _SUFFIXES
        try:
            mode = entry.stat().st_mode
        except OSError as error:
            if wanted or not isinstance(error, FileNotFoundError):
                report_unreadable(entry, error, report)
            continue
        real = os.path.realpath(entry)
        if stat.S_ISDIR(mode):
            if entry is not path and any(os.path.exists(entry / name) for name in _NOT_CONTENT):
                continue
            if real not in seen:
                seen.add(real)
                pending += reversed(_children(entry, report))
            elif entry.parent.resolve().is_relative_to(real):
                cause = "this link leads back to a folder that holds it, so it was passed over"
                report.warn(start_of(entry), cause, "remove the link")
        elif wanted and real not in seen and (entry is path or stat.S_ISREG(mode)):
            seen.add(real)
            found.append(entry)
        elif not wanted:
            others.append(entry)
    _warn_of_misnamed(others, bool(found), report)
    return found


def _warn_of_misnamed(files: list[Path], has_content: bool, report: Report) -> None:
    """Notepad and TextEdit add an ending of their own, which the file manager then hides."""
    for file in files:
        ending, inner = file.suffix.lower(), Path(file.stem).suffix.lower()
        if inner in _SUFFIXES and ending in _ADDED_BY_EDITORS:
            fix = f"save it as plain text, named {file.stem}"
        elif ending in _MISTYPED or (ending == ".txt" and not has_content):
            fix = f"if it is content, rename it to {file.stem}.yaml"
        else:
            continue
        cause = f"this file was passed over, because its name ends in '{ending}'"
        report.warn(start_of(file), printable(cause), printable(fix))


def start_of(path: Path) -> Position:
    """Where a fault of a whole file or folder is reported."""
    return Position(printable(str(path)).replace("\n", " "), 1, 1)


def report_unreadable(
    path: Path, error: OSError, report: Report, named_at: Position | None = None
) -> None:
    """`named_at` is where content names it, for a file that holds no definitions itself."""
    if os.path.islink(path) and not os.path.exists(path):
        cause, fix = "this link leads nowhere, or round in a loop", "fix or remove the link"
    elif isinstance(error, FileNotFoundError | NotADirectoryError):
        cause, fix = "there is no such file or folder", _nearest_name(path)
    elif isinstance(error, PermissionError):
        cause, fix = "this cannot be read: permission is denied", "give yourself read access to it"
    else:
        cause, fix = f"this cannot be read: {(error.strerror or 'unknown error').lower()}", ""
    if named_at is not None:
        report.error(named_at, printable(f"{path}: {cause}"), fix)
        return
    report.error(start_of(path), cause, fix)
    report.mark_unread(None)


def _children(folder: Path, report: Report) -> list[Path]:
    try:
        names = os.listdir(folder)
    except OSError as error:
        report_unreadable(folder, error, report)
        return []
    names.sort(key=lambda name: (name.casefold(), name))
    return [folder / name for name in names if not name.startswith(_SKIPPED_PREFIXES)]


def _nearest_name(path: Path) -> str:
    try:
        hint = suggest(path.name, map(printable, os.listdir(path.parent)))
    except OSError:
        hint = ""
    return hint if hint.endswith("?") else "check the path"
