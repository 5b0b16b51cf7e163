"""Sets up the standard streams so that no locale and no closed pipe causes a traceback."""

from __future__ import annotations

import codecs
import errno
import io
import os
import sys
from typing import Final, TextIO

_HANDLER: Final = "gcs.transliterate"
_SHAPES: Final = str.maketrans("░▒○◇▶◀", ".%oo><")
"""anyascii would spell an empty bar like a full one, and these arrowheads as emoji names."""
_RAW_BYTES: Final = range(0xDC80, 0xDD00)
"""How Python holds the bytes of a file's name that the locale cannot decode."""


def prepare() -> None:
    codecs.register_error(_HANDLER, _transliterate)
    for name, mode, errors in (
        ("stdin", "r", "replace"),
        ("stdout", "w", _HANDLER),
        ("stderr", "w", _HANDLER),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # A script's lines may end in a lone CR.


def lack_of_terminal() -> str | None:
    """What a full-screen app needs and does not have here, if anything."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return "a terminal"
    if (kind := os.environ.get("TERM")) in ("dumb", "unknown"):
        return f"a terminal that can move its cursor, and TERM is {kind}"
    return None


def stdout_for_csv() -> TextIO:
    """Writes the bytes that a file would get. Windows would end each row in CR CR LF."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=_HANDLER, newline="")
    return sys.stdout


def flush() -> None:
    """Flush stdout, so that a write error is raised here, and not again when Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports a write to one as an invalid argument."""
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _transliterate(error: UnicodeError) -> tuple[str | bytes, int]:
    """ASCII that is as wide as the character, so that columns and boxes stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    char, rest = error.object[error.start], error.start + 1
    if ord(char) in _RAW_BYTES:
        return char.encode("ascii", "surrogateescape"), rest
    from anyascii import anyascii
    from rich.cells import cell_len

    width = cell_len(char)
    spelling = anyascii(char.translate(_SHAPES)).removeprefix(":") or "?"
    return spelling[:width].ljust(width), rest
