"""A grid of cells that also remembers what each part of it does when clicked."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import PLAIN_GAME

ROUND: Final = "╭─╮│╰╯"
HEAVY: Final = "┏━┓┃┗┛"
DOUBLE: Final = "╔═╗║╚╝"
DASHED: Final = "╭╌╮╎╰╯"


class Hotspot(NamedTuple):
    """Something under the pointer. A `key` hotspot does what that key does."""

    kind: str
    value: int | str = 0


class Canvas:
    """Drawing outside the grid is clipped."""

    # A screen sets these on the canvas that it hands to its painter.
    game = PLAIN_GAME
    backdrop = PLAIN_GAME.backdrop

    def __init__(self, width: int, height: int, background: str = "background") -> None:
        self.width = width
        self.height = height
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [["text"] * width for _ in range(height)]
        self.backgrounds = [[background] * width for _ in range(height)]
        self.hotspots: list[tuple[Region, Hotspot]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def put(self, x: int, y: int, text: str, style: str) -> int:
        """Writes on the background that is there, and returns the next column."""
        row = _cells(text)
        start, end = max(x, 0), min(x + len(row), self.width)
        if 0 <= y < self.height and start < end:
            self.chars[y][start:end] = row[start - x : end - x]
            self.styles[y][start:end] = [style] * (end - start)
        return x + len(row)

    def write(self, x: int, y: int, line: Content, hotspot: Hotspot | None = None) -> int:
        """Writes one row of text, whose spans do not overlap. Returns the next column."""
        start, text, done = x, line.plain, 0
        for begin, end, style in line.spans:
            if done < begin:
                x = self.put(x, y, text[done:begin], "text")
            x, done = self.put(x, y, text[begin:end], str(style)), end
        if done < len(text):
            x = self.put(x, y, text[done:], "text")
        if hotspot:
            self.mark(Region(start, y, x - start, 1), hotspot)
        return x

    def centre(self, area: Region, y: int, line: Content, hotspot: Hotspot | None = None) -> None:
        line = line.truncate(max(0, area.width), ellipsis=True)
        self.write(area.x + (area.width - line.cell_length) // 2, y, line, hotspot)

    def fill(self, area: Region, background: str) -> None:
        x, y, columns, rows = area.intersection(self.area)
        for row in range(y, y + rows):
            self.chars[row][x : x + columns] = " " * columns
            self.styles[row][x : x + columns] = ["text"] * columns
            self.backgrounds[row][x : x + columns] = [background] * columns

    def box(
        self,
        area: Region,
        style: str,
        background: str,
        edges: str = ROUND,
        title: Content | None = None,
    ) -> Region:
        """Draws a filled frame, and returns the room for text inside it."""
        x, y, columns, rows = area
        self.fill(area, background)
        rule = edges[1] * (columns - 2)
        self.put(x, y, edges[0] + rule + edges[2], style)
        for row in range(y + 1, y + rows - 1):
            self.put(x, row, edges[3], style)
            self.put(x + columns - 1, row, edges[3], style)
        self.put(x, y + rows - 1, edges[4] + rule + edges[5], style)
        if title:
            self.write(x + 1, y, title.truncate(max(0, columns - 4), ellipsis=True).pad(1, 1))
        return Region(x + 2, y + 1, columns - 4, rows - 2)

    def blit(self, x: int, y: int, picture: Canvas) -> None:
        start, end = max(x, 0), min(x + picture.width, self.width)
        if start >= end:
            return
        part = slice(start - x, end - x)
        for row in range(max(y, 0), min(y + picture.height, self.height)):
            self.chars[row][start:end] = picture.chars[row - y][part]
            self.styles[row][start:end] = picture.styles[row - y][part]
            self.backgrounds[row][start:end] = picture.backgrounds[row - y][part]
        self.hotspots += [(area.translate((x, y)), hotspot) for area, hotspot in picture.hotspots]

    def mark(self, area: Region, hotspot: Hotspot) -> None:
        self.hotspots.append((area, hotspot))

    def hotspot_at(self, x: int, y: int) -> Hotspot | None:
        return next(
            (hotspot for area, hotspot in reversed(self.hotspots) if area.contains(x, y)), None
        )

    def find(self, hotspot: Hotspot) -> Region | None:
        return next((area for area, other in reversed(self.hotspots) if other == hotspot), None)


@lru_cache(4096)
def _cells(text: str) -> tuple[str, ...]:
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
