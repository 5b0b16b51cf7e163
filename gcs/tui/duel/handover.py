"""What is shown in place of the table: between two people's turns, and at the end."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.paint.chrome import Hint
from gcs.tui.paint.pixels import picture, stamp
from gcs.tui.paint.scenery import backdrop
from gcs.tui.text import Line, plain


def curtain(
    canvas: Canvas,
    emblem: str,
    heading: str,
    facts: Sequence[Line],
    log: Sequence[str],
    buttons: Sequence[Hint],
    glow: str = "",
) -> None:
    roomy = chrome.roomy(canvas)
    art, told = picture(emblem, 1 + roomy), log[-(10 if roomy else 6) :]
    rows = len(facts) + len(told) + 6 + bool(told)
    top = (canvas.height - rows + len(art)) // 2
    area = Region((canvas.width - 64) // 2, top, 64, rows)
    backdrop(canvas, 1, top + rows // 2, area.grow((len(art), 0, 0, 0)), glow)
    stamp(canvas, (canvas.width - len(art[0])) // 2, top - len(art), art, "lantern")
    inside = canvas.box(area, "stubble", "panel")
    lines = [plain(heading, "lantern bold"), *facts, (), *(plain(text, "ash") for text in told)]
    for y, line in enumerate(lines, inside.y):
        canvas.centre(inside, y, line)
    chrome.buttons(canvas, inside, inside.bottom - 2, buttons)
