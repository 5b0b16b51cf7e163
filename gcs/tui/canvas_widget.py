"""The widget that shows a canvas."""

from __future__ import annotations

from functools import cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gcs.tui import palette
from gcs.tui.canvas import Canvas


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
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The rows are final, so Textual's styling and filtering of them is skipped.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        blank, width = palette.rich_style("text", "background", self._look), self.size.width
        if y >= self.canvas.height:
            return Strip.blank(width, blank)
        if y not in self._strips:
            self._strips[y] = strip_of(self.canvas, y, self._look)
        return self._strips[y].adjust_cell_length(width, blank)


def strip_of(canvas: Canvas, y: int, look: palette.Look) -> Strip:
    chars = canvas.chars[y]
    if "" in chars or any(map(_is_wide, set(chars))):
        chars = _without_halves(chars)
    segments = []
    start = 0
    for colours, run in groupby(zip(canvas.styles[y], canvas.backgrounds[y], strict=True)):
        end = start + len(list(run))
        if text := "".join(chars[start:end]):
            segments.append(Segment(text, palette.rich_style(*colours, look)))
        start = end
    return Strip(segments, canvas.width)


@cache
def _is_wide(char: str) -> bool:
    return cell_len(char) == 2


def _without_halves(chars: list[str]) -> list[str]:
    """Blanks any wide character that was half covered by something drawn later."""
    wide = list(map(_is_wide, chars))
    return [
        " "
        if (wide[x] and chars[x + 1 : x + 2] != [""]) or not (char or (x and wide[x - 1]))
        else char
        for x, char in enumerate(chars)
    ]
