"""The widget that shows a canvas."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import compress, count, pairwise
from operator import ne

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gcs.tui import palette
from gcs.tui.canvas import Canvas

Cells = tuple[str, ...]


class CanvasWidget(Widget):
    """Compares each canvas with the last, and repaints only the rows that differ."""

    DEFAULT_CSS = "CanvasWidget { width: 100%; height: 100%; }"

    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self.canvas = Canvas(0, 0)
        self._look = palette.Look()
        self._strips: dict[int, Strip] = {}

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def show(self, canvas: Canvas, look: palette.Look) -> None:
        old, self.canvas = self.canvas, canvas
        if old.area != canvas.area or look != self._look:
            self._look = look
            self._strips.clear()
            self.refresh()
            return
        changed = [
            y
            for y in range(canvas.height)
            if old.chars[y] != canvas.chars[y]
            or old.styles[y] != canvas.styles[y]
            or old.backgrounds[y] != canvas.backgrounds[y]
        ]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, canvas.width, rows) for y, rows in _runs(changed)))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The rows are final, so Textual's styling and filtering of them is skipped.
        blank, width = palette.rich_style("text", "background", self._look), self.size.width
        rows = (self._row(y).adjust_cell_length(width, blank) for y in crop.line_range)
        return [row.crop(crop.x, crop.right) for row in rows]

    def _row(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip([], 0)
        if y not in self._strips:
            self._strips[y] = strip_of(self.canvas, y, self._look)
        return self._strips[y]


def _runs(rows: list[int]) -> list[tuple[int, int]]:
    """The first of each run of neighbouring rows, and how many it has."""
    firsts = [y for y in rows if y - 1 not in rows]
    lasts = [y for y in rows if y + 1 not in rows]
    return [(first, last - first + 1) for first, last in zip(firsts, lasts, strict=True)]


def strip_of(canvas: Canvas, y: int, look: palette.Look) -> Strip:
    row = canvas.chars[y], canvas.styles[y], canvas.backgrounds[y]
    return _strip(*map(tuple, row), look)


@lru_cache(512)
def _strip(chars: Cells, styles: Cells, backgrounds: Cells, look: palette.Look) -> Strip:
    """Kept, since most rows come back: a card is put down, or the next hand has the same frames."""
    if "" in chars or any(map(_is_wide, set(chars))):
        chars = _without_halves(chars)
    colours = [*zip(styles, backgrounds, strict=True)]
    changes = compress(count(1), map(ne, colours, colours[1:]))
    segments = [
        Segment(text, palette.rich_style(*colours[start], look))
        for start, end in pairwise((0, *changes, len(chars)))
        if (text := "".join(chars[start:end]))
    ]
    return Strip(segments, len(chars))


@cache
def _is_wide(char: str) -> bool:
    return cell_len(char) == 2


def _without_halves(chars: Cells) -> Cells:
    """Blanks any wide character that was half covered by something drawn later."""
    wide = list(map(_is_wide, chars))
    return tuple(
        " "
        if (wide[x] and chars[x + 1 : x + 2] != ("",)) or not (char or (x and wide[x - 1]))
        else char
        for x, char in enumerate(chars)
    )
