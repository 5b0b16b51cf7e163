"""A grid of cells that also remembers what each part of it does when clicked."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import PLAIN_GAME
from gcs.tui.cells import BACKGROUND, CODES, SIZE, STRINGS, STYLE, blank_cells, written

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
        blank = blank_cells(width, background)
        self.rows = [blank[:] for _ in range(height)]
        self.hotspots: list[tuple[Region, Hotspot]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def put(self, x: int, y: int, text: str, style: str) -> int:
        """Writes on the background that is there, and returns the next column."""
        characters, styles = written(text, style)
        start, end = x, (after := x + len(characters))
        if start < 0 or end > self.width:
            start, end = max(start, 0), min(end, self.width)
            characters, styles = characters[start - x : end - x], styles[start - x : end - x]
        if 0 <= y < self.height and start < end:
            self.rows[y][start * SIZE : end * SIZE : SIZE] = characters
            self.rows[y][start * SIZE + STYLE : end * SIZE : SIZE] = styles
        return after

    def background_at(self, x: int, y: int) -> str:
        return STRINGS[self.rows[y][x * SIZE + BACKGROUND]]

    def set_background(self, x: int, y: int, background: str) -> None:
        self.rows[y][x * SIZE + BACKGROUND] = CODES[background]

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
        if line.cell_length > area.width:
            line = line.truncate(max(0, area.width), ellipsis=True)
        self.write(area.x + (area.width - line.cell_length) // 2, y, line, hotspot)

    def fill(self, area: Region, background: str) -> None:
        x, y, columns, rows = area.intersection(self.area)
        blank = blank_cells(columns, background)
        for row in self.rows[y : y + rows]:
            row[x * SIZE : (x + columns) * SIZE] = blank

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
        self.blit(x, y, _frame(columns, rows, style, background, edges))
        if title:
            self.write(x + 1, y, title.truncate(max(0, columns - 4), ellipsis=True).pad(1, 1))
        return Region(x + 2, y + 1, columns - 4, rows - 2)

    def blit(self, x: int, y: int, picture: Canvas) -> None:
        start, end = max(x, 0), min(x + picture.width, self.width)
        if start >= end:
            return
        place, part = slice(start * SIZE, end * SIZE), slice((start - x) * SIZE, (end - x) * SIZE)
        is_whole = end - start == picture.width
        for row, drawn in zip(self.rows[max(y, 0) :], picture.rows[max(-y, 0) :], strict=False):
            row[place] = drawn if is_whole else drawn[part]
        for (across, down, columns, rows), hotspot in picture.hotspots:
            self.mark(Region(x + across, y + down, columns, rows), hotspot)

    def mark(self, area: Region, hotspot: Hotspot) -> None:
        self.hotspots.append((area, hotspot))

    def hotspot_at(self, x: int, y: int) -> Hotspot | None:
        return next(
            (hotspot for area, hotspot in reversed(self.hotspots) if area.contains(x, y)), None
        )

    def find(self, hotspot: Hotspot) -> Region | None:
        return next((area for area, other in reversed(self.hotspots) if other == hotspot), None)


@lru_cache(128)
def _frame(columns: int, rows: int, style: str, background: str, edges: str) -> Canvas:
    canvas, rule = Canvas(columns, rows, background), edges[1] * (columns - 2)
    canvas.put(0, 0, edges[0] + rule + edges[2], style)
    for row in range(1, rows - 1):
        canvas.put(0, row, edges[3], style)
        canvas.put(columns - 1, row, edges[3], style)
    canvas.put(0, rows - 1, edges[4] + rule + edges[5], style)
    return canvas
