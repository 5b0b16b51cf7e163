"""What is shown in place of a duel's board: between two people's turns, and at the end."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint import bars
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.layout import BLANK, is_large
from gcs.tui.paint.pictures import NO_SPRITE, draw, fitted
from gcs.tui.paint.scenery import backdrop


def paint_interval(
    canvas: Canvas,
    emblem: str,
    heading: str,
    facts: Sequence[Content],
    log: Sequence[str],
    buttons: Sequence[KeyHint],
    glow: str = "",
) -> None:
    large = is_large(canvas)
    picture, told = canvas.game.screen_pictures.get(emblem), log[-(10 if large else 6) :]
    art = fitted(picture, 64, 6 if large else 3, 2) if picture else NO_SPRITE
    rows = len(facts) + len(told) + 6 + bool(told)
    top = (canvas.height - rows + art.height) // 2
    area = Region((canvas.width - 64) // 2, top, 64, rows)
    backdrop(canvas, top + rows // 2, area.grow((art.height, 0, 0, 0)), glow)
    draw(canvas, (canvas.width - art.width) // 2, top - art.height, art, "accent")
    inside = canvas.box(area, "frame", "panel")
    lines = [
        Content.styled(heading, "accent bold"),
        *facts,
        BLANK,
        *(Content.styled(text, "muted") for text in told),
    ]
    for y, line in enumerate(lines, inside.y):
        canvas.centre(inside, y, line)
    bars.buttons(canvas, inside, inside.bottom - 2, buttons)
