"""Standard streams that can carry any text, whatever the locale, and that end quietly."""

from __future__ import annotations

import codecs
import io
import os
import sys
import unicodedata
from typing import Final

_HANDLER: Final = "gcs.stand_in"
_LOOKALIKES: Final = {
    "-": "─╌╴╶–—−",
    "=": "━═≡",
    "|": "│┃║╎╷╵▏",
    "_": "▁▂▃",
    ".": "·˙…⋯░",
    ":": "▒╍",
    ">": "→›»▸▶►",
    "<": "←‹«◂◀◄↩",
    "^": "↑▲▴",
    "v": "↓▼▾√✓",
    "x": "×✗",
    "*": "●•◆■",
    "o": "○◇□",
    "+": "±‡",
    "~": "≈",
    "@": "↻",
    "A": "∆",
    "O": "Ω",
    "i": "ı",
    "'": "‘’",
    '"': "“”",
}
_STAND_INS: Final = {
    **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+"),  # corners and joints
    **dict.fromkeys(map(chr, range(0x2580, 0x25A0)), "#"),  # blocks
    **{char: plain for plain, chars in _LOOKALIKES.items() for char in chars},
}
_RAW_BYTES: Final = range(0xDC80, 0xDD00)
"""How Python holds the bytes of a file's name that the locale cannot decode."""


def prepare() -> None:
    codecs.register_error(_HANDLER, _stand_in)
    for name, mode, errors in (
        ("stdin", "r", "replace"),
        ("stdout", "w", _HANDLER),
        ("stderr", "w", _HANDLER),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def flush() -> None:
    """Raises `OSError` now, and only once, rather than as Python shuts down."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _stand_in(error: UnicodeError) -> tuple[str | bytes, int]:
    """ASCII that is as wide as the character, so that columns and boxes stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    char, rest = error.object[error.start], error.start + 1
    if ord(char) in _RAW_BYTES:
        return char.encode("ascii", "surrogateescape"), rest
    from rich.cells import cell_len

    base = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return (base if base.isascii() else "?") * cell_len(char), rest
