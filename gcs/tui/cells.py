"""A row of a canvas: an array with three codes for each cell, and how it becomes a Textual strip.

The codes stand for the cell's character, its style and its background. Each key press copies,
compares and hashes a whole screen of rows, which is far quicker for arrays than for lists.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import Final, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from gcs.tui import palette

Codes: TypeAlias = "array[int]"

SIZE: Final = 3
STYLE: Final = 1
BACKGROUND: Final = 2
STRINGS: Final[list[str]] = []
"""What each code stands for."""
_WIDE: Final[set[int]] = set()
"""The codes of the wide characters, and of the empty cell that follows each."""
_SAME_COLOURS: Final = re.compile(rb"(.{4}(.{8})(?:.{4}\2)*)", re.DOTALL)
"""Neighbouring cells with one style and background. A code has four bytes."""
_WHOLE_RUN: Final = itemgetter(0)


class _CodeTable(dict[str, int]):
    def __missing__(self, string: str) -> int:
        STRINGS.append(string)
        return self.setdefault(string, len(STRINGS) - 1)


CODES: Final = _CodeTable()


def blank_cells(count: int, background: str) -> Codes:
    return array("I", (CODES[" "], CODES["text"], CODES[background])) * count


@lru_cache(4096)
def written(text: str, style: str) -> tuple[Codes, Codes]:
    """The characters and the styles of the cells that the text takes."""
    characters = _characters(text)
    if "" in characters:
        _WIDE.update(CODES[one] for one in characters if cell_len(one) != 1)
    codes = array("I", map(CODES.__getitem__, characters))
    return codes, array("I", [CODES[style]]) * len(codes)


def _characters(text: str) -> list[str]:
    """One string a cell; a wide character is followed by an empty one. Controls become spaces."""
    if text.isascii() and text.isprintable():
        return list(text)
    found: list[str] = []
    for character in text:
        size = cell_len(character)
        if not character.isprintable():
            found += " " * size
        elif size:
            found += [character, ""][:size]
        elif found and found[-1] and cell_len(found[-1] + character) == 1:
            found[-1] += character
    return found


def strip_of(row: Codes, look: palette.Look) -> Strip:
    if _WIDE and not _WIDE.isdisjoint(row[::SIZE]):
        row = _without_halves(row)
    return _strip(row.tobytes(), len(row) // SIZE, look)


@lru_cache(512)
def _strip(cells: bytes, width: int, look: palette.Look) -> Strip:
    """Kept, since most rows come back: a card is put down, or the next hand has the same frames."""
    runs = map(_WHOLE_RUN, _SAME_COLOURS.findall(cells))
    return Strip([segment for segment in map(_segments_in(look), runs) if segment[0]], width)


@lru_cache(4)
def _segments_in(look: palette.Look) -> Callable[[bytes], Segment]:
    @lru_cache(4096)
    def segment(cells: bytes) -> Segment:
        codes = array("I", cells)
        style = palette.rich_style(STRINGS[codes[STYLE]], STRINGS[codes[BACKGROUND]], look)
        return Segment("".join(map(STRINGS.__getitem__, codes[::SIZE])), style)

    return segment


def _without_halves(row: Codes) -> Codes:
    """Blanks any wide character that was half covered by something drawn later."""
    characters, mended = [STRINGS[code] for code in row[::SIZE]], row[:]
    wide = [cell_len(one) == 2 for one in characters]
    for x, one in enumerate(characters):
        if (wide[x] and characters[x + 1 : x + 2] != [""]) or not (one or (x and wide[x - 1])):
            mended[x * SIZE] = CODES[" "]
    return mended
