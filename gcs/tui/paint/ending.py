"""The summary at the end of a run."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint import bars
from gcs.tui.paint.layout import is_large
from gcs.tui.paint.lettering import lettering
from gcs.tui.paint.pictures import draw
from gcs.tui.paint.scenery import backdrop


def paint_ending(
    canvas: Canvas,
    won: bool,
    verdict: Sequence[Content],
    facts: Sequence[Content],
    figures: Sequence[tuple[int, str]],
    buttons: Sequence[bars.KeyHint],
) -> None:
    large = is_large(canvas)
    word = lettering("VICTORY" if won else "DEFEAT", 2 if large else 1)
    assert word is not None
    horizon = min(canvas.height // 2, canvas.height - len(facts) - 9)
    top = max(2, horizon - word.height - 5 - 2 * large)
    span = max(word.width, 48)
    busy = Region((canvas.width - span) // 2, top - 1, span, canvas.height)
    backdrop(canvas, horizon, busy, "victory" if won else "defeat")
    draw(canvas, (canvas.width - word.width) // 2, top, word, "accent" if won else "danger")
    for y, line in enumerate(verdict, top + word.height + 1):
        canvas.centre(canvas.area, y, line)

    columns = 98 if large else 80
    panel = Region((canvas.width - columns) // 2, horizon + 2 * large, columns, len(facts) + 5)
    inside = canvas.box(panel.grow((0, 0, 2 * large, 0)), "frame", "panel")
    for y, line in enumerate(facts, inside.y + large):
        canvas.centre(inside, y, line)
    each, y = (columns - 2) // len(figures), inside.y + large + len(facts) + 1
    for index, (number, label) in enumerate(figures):
        cell = Region(panel.x + 1 + index * each, y, each, 2)
        canvas.centre(cell, y, Content.styled(f"{number:,}", "accent bold"))
        canvas.centre(cell, y + 1, Content.styled(canvas.game.words(label), "muted"))
    bars.buttons(canvas, canvas.area, inside.bottom + 2, buttons)
