"""A grid of cells that also remembers what each part of it does when clicked."""

from __future__ import annotations

from typing import Final, NamedTuple

from textual.geometry import Region

from gcs.tui.text import Line, cells, clip, width

ROUND: Final = "╭─╮│╰╯"
HEAVY: Final = "┏━┓┃┗┛"
DOUBLE: Final = "╔═╗║╚╝"
DASHED: Final = "╭╌╮╎╰╯"


class Spot(NamedTuple):
    """Something under the pointer. A `key` spot does what that key does."""

    kind: str
    value: int | str = 0


class Canvas:
    """Drawing outside the grid is clipped."""

    def __init__(self, width: int, height: int, paper: str = "night") -> None:
        self.width = width
        self.height = height
        self.chars = [[" "] * width for _ in range(height)]
        self.pens = [["bone"] * width for _ in range(height)]
        self.papers = [[paper] * width for _ in range(height)]
        self.spots: list[tuple[Region, Spot]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def put(self, x: int, y: int, text: str, pen: str) -> int:
        """Writes on the paper that is there, and returns the next column."""
        row = cells(text)
        start, end = max(x, 0), min(x + len(row), self.width)
        if 0 <= y < self.height and start < end:
            self.chars[y][start:end] = row[start - x : end - x]
            self.pens[y][start:end] = [pen] * (end - start)
        return x + len(row)

    def write(self, x: int, y: int, line: Line, spot: Spot | None = None) -> int:
        start = x
        for text, pen in line:
            x = self.put(x, y, text, pen)
        if spot:
            self.mark(Region(start, y, x - start, 1), spot)
        return x

    def centre(self, area: Region, y: int, line: Line, spot: Spot | None = None) -> None:
        line = clip(line, area.width)
        self.write(area.x + (area.width - width(line)) // 2, y, line, spot)

    def fill(self, area: Region, paper: str) -> None:
        x, y, columns, rows = area.intersection(self.area)
        for row in range(y, y + rows):
            self.chars[row][x : x + columns] = " " * columns
            self.pens[row][x : x + columns] = ["bone"] * columns
            self.papers[row][x : x + columns] = [paper] * columns

    def box(
        self, area: Region, pen: str, paper: str, edges: str = ROUND, title: Line = ()
    ) -> Region:
        """Draws a filled frame, and returns the room for text inside it."""
        x, y, columns, rows = area
        self.fill(area, paper)
        rule = edges[1] * (columns - 2)
        self.put(x, y, edges[0] + rule + edges[2], pen)
        for row in range(y + 1, y + rows - 1):
            self.put(x, row, edges[3], pen)
            self.put(x + columns - 1, row, edges[3], pen)
        self.put(x, y + rows - 1, edges[4] + rule + edges[5], pen)
        if title:
            self.write(x + 1, y, ((" ", pen), *clip(title, columns - 4), (" ", pen)))
        return Region(x + 2, y + 1, columns - 4, rows - 2)

    def blit(self, x: int, y: int, picture: Canvas) -> None:
        start, end = max(x, 0), min(x + picture.width, self.width)
        if start >= end:
            return
        part = slice(start - x, end - x)
        for row in range(max(y, 0), min(y + picture.height, self.height)):
            self.chars[row][start:end] = picture.chars[row - y][part]
            self.pens[row][start:end] = picture.pens[row - y][part]
            self.papers[row][start:end] = picture.papers[row - y][part]
        self.spots += [(area.translate((x, y)), spot) for area, spot in picture.spots]

    def veil(self) -> None:
        """Fades what is drawn so far, and puts it out of the pointer's reach."""
        self.pens = [["faint"] * self.width for _ in range(self.height)]
        self.papers = [["night"] * self.width for _ in range(self.height)]
        self.spots.clear()

    def mark(self, area: Region, spot: Spot) -> None:
        self.spots.append((area, spot))

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for area, spot in reversed(self.spots) if area.contains(x, y)), None)

    def find(self, spot: Spot) -> Region | None:
        return next((area for area, other in reversed(self.spots) if other == spot), None)
