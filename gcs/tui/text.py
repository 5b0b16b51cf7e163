"""Lines of styled text, measured in terminal cells. Nothing here parses markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size

Piece: TypeAlias = tuple[str, str]
"""Some text and its pen."""
Line: TypeAlias = tuple[Piece, ...]

_WORDS = re.compile(r"\n|[^\S\n]+|\S+")


def plain(text: str, pen: str = "bone") -> Line:
    return ((text, pen),)


@lru_cache(4096)
def width(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def repen(line: Line, pen: str) -> Line:
    return tuple((text, pen) for text, _ in line)


def join(lines: Iterable[Line], gap: str = " ", pen: str = "edge") -> Line:
    pieces: list[Piece] = []
    for line in filter(None, lines):
        pieces += ((gap, pen), *line) if pieces else line
    return tuple(pieces)


def first_fit(room: int, *wordings: Line) -> Line:
    """The first wording that fits, or else the last, cut short."""
    return next((line for line in wordings if width(line) <= room), None) or clip(
        wordings[-1], room
    )


def clip(line: Line, room: int) -> Line:
    if width(line) <= room:
        return line
    if room <= 0:
        return ()
    kept: list[Piece] = []
    for text, pen in line:
        if cell_len(text) >= room:
            kept.append((set_cell_size(text, room - 1) + "…", pen))
            break
        kept.append((text, pen))
        room -= cell_len(text)
    return tuple(kept)


@lru_cache(2048)
def wrap(line: Line, room: int, most: int | None = None) -> tuple[Line, ...]:
    """Breaks between words. Past `most` rows, the last one ends in an ellipsis."""
    room = max(room, 2)
    rows: list[Line] = []
    row: Line = ()
    gap: Line = ()
    for word in _words(line):
        if word[0][0] == "\n":
            rows.append(row)
            row = gap = ()
        elif word[0][0].isspace():
            gap = word
        elif width(row + gap + word) <= room:
            row, gap = row + gap + word, ()
        else:
            rows += [row] if row else []
            row = gap = ()
            for text, pen in word:
                for part in chop_cells(text, room):
                    if width(row) + cell_len(part) > room:
                        rows.append(row)
                        row = ()
                    row += ((part, pen),)
    rows += [row] if row else []
    if most is not None and len(rows) > most:
        return (
            (*rows[: most - 1], clip(rows[most - 1] + plain("…", "ash"), room)) if most > 0 else ()
        )
    return tuple(rows)


def _words(line: Line) -> list[Line]:
    """Words and gaps. A word may change pen part way, as a number does before its full stop."""
    words: list[Line] = []
    in_word = False
    for text, pen in line:
        for part in _WORDS.findall(text):
            if in_word and not part.isspace():
                words[-1] += ((part, pen),)
            else:
                words.append(((part, pen),))
            in_word = not part.isspace()
    return words


def flow(items: Iterable[Line], room: int, gap: str = "  ") -> list[Line]:
    """Packs items into rows without breaking any."""
    rows: list[Line] = []
    for item in items:
        if rows and width(rows[-1]) + len(gap) + width(item) <= room:
            rows[-1] = join((rows[-1], item), gap)
        else:
            rows.append(item)
    return rows


@lru_cache(4096)
def cells(text: str) -> tuple[str, ...]:
    """One string a cell; a wide character is followed by an empty one. Controls become spaces."""
    found: list[str] = []
    for character in text:
        size = cell_len(character)
        if not character.isprintable():
            found += " " * size
        elif size:
            found += [character, ""][:size]
        elif found and found[-1] and cell_len(found[-1] + character) == 1:
            found[-1] += character
    return tuple(found)
