"""Positions in source files."""

from pathlib import PureWindowsPath
from typing import NamedTuple, Self


class FileName(str):
    """A file's path as it was given. It also knows its path within the folder that was loaded."""

    within: str

    def __new__(cls, path: str, within: str = "") -> Self:
        name = super().__new__(cls, path)
        name.within = within
        return name


def path_within(file: str) -> str:
    """A name for a content file that tells nothing of the machine that it is on."""
    # A Windows path has either kind of slash.
    return getattr(file, "within", "") or PureWindowsPath(file).name


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def __reduce__(self) -> tuple[object, ...]:
        """Without `__new__`, so that unpickling the cached content runs no Python."""
        return tuple.__new__, (Position, tuple(self))


NOWHERE = Position("", 0, 0)
