"""The widget that shows a canvas."""

from __future__ import annotations

from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gcs.tui import palette
from gcs.tui.canvas import Canvas
from gcs.tui.cells import strip_of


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
        changed = [y for y, row in enumerate(canvas.rows) if row != old.rows[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, canvas.width, rows) for y, rows in _runs(changed)))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The rows are final, so Textual's styling and filtering of them is skipped.
        if crop == self.canvas.area:
            return [self._strips.get(y) or self._row(y) for y in crop.line_range]
        blank, width = palette.rich_style("text", "background", self._look), self.size.width
        rows = (self._row(y).adjust_cell_length(width, blank) for y in crop.line_range)
        return [row.crop(crop.x, crop.right) for row in rows]

    def _row(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip([], 0)
        if y not in self._strips:
            self._strips[y] = strip_of(self.canvas.rows[y], self._look)
        return self._strips[y]


def _runs(rows: list[int]) -> list[tuple[int, int]]:
    """The first of each run of neighbouring rows, and how many it has."""
    firsts = [y for y in rows if y - 1 not in rows]
    lasts = [y for y in rows if y + 1 not in rows]
    return [(first, last - first + 1) for first, last in zip(firsts, lasts, strict=True)]
