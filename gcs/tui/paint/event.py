"""An event: its picture, its text and its options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import Picture
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.paint import bars
from gcs.tui.paint.layout import BLANK, clip, is_large, restyle, wrap
from gcs.tui.paint.pictures import NO_SPRITE, draw, fitted
from gcs.tui.paint.scenery import backdrop


class EventChoice(NamedTuple):
    name: str
    lines: Sequence[Content]
    open: bool


def paint_event(
    canvas: Canvas,
    standing: Content,
    title: str,
    picture: Picture | None,
    story: Sequence[Content],
    choices: Sequence[EventChoice],
    highlighted: int | None,
) -> None:
    large = is_large(canvas)
    span = 92 if large else 78
    art, gap = fitted(picture, 28, 8) if picture else NO_SPRITE, int(large)
    indent = art.width + 4 if picture else 0
    told = [row for line in story for row in wrap(line, span - 6 - indent) or [BLANK]]
    blocks = [_choice(choice, n, span - 4, n == highlighted) for n, choice in enumerate(choices)]
    head, listed = max(len(told), art.height), sum(len(block) + 1 for block in blocks) - 1
    room = canvas.height - 7 - 2 * gap
    spaced = head + listed <= room
    listed -= (len(blocks) - 1) * (not spaced)
    head = min(head, max(room - listed, room - 6))
    tall = min(room, head + listed) + 4 + 2 * gap
    panel = Region((canvas.width - span) // 2, max(2, (canvas.height - tall) // 2), span, tall)
    backdrop(canvas, canvas.height * 2 // 3, panel.grow((2, 0, 0, 0)))
    canvas.centre(canvas.area, max(1, panel.y - 2), standing)
    inside = canvas.box(
        panel, "secondary~panel~35", "panel", title=Content.styled(title, "accent bold")
    )
    inside = inside.shrink((gap + 1, 0, gap, 0))
    if picture:
        art = fitted(picture, 28, min(head, 8))
        draw(canvas, inside.x + 1, inside.y + (head - art.height) // 2, art, "heading")
    if len(told) > head:
        told[head - 1] = Content.styled("… i reads the rest", "muted italic")
    for y, line in enumerate(told[:head], inside.y + max(0, head - len(told)) // 2):
        canvas.write(inside.x + 1 + indent, y, line)

    area = Region(inside.x, inside.y + head + 1, inside.width, inside.height - head - 1)
    first = 0
    while (
        first < (highlighted or 0)
        and sum(map(len, blocks[first : (highlighted or 0) + 1])) > area.height
    ):
        first += 1
    y, last = area.y, first
    for last, block in enumerate(blocks[first:], first):
        place = Region(area.x, y, area.width, len(block)).intersection(area)
        canvas.fill(place, "highlight" if last == highlighted else "panel")
        for down, line in enumerate(block[: place.height]):
            canvas.write(area.x, y + down, line)
        canvas.mark(place, Hotspot("option", last))
        if (y := y + len(block) + spaced) >= area.bottom:
            break
    bars.more(canvas, area, first > 0, last < len(blocks) - 1 or y - spaced > area.bottom)


def _choice(choice: EventChoice, index: int, room: int, highlighted: bool) -> list[Content]:
    key = str(index + 1) if index < 9 else " "
    style = "muted" if not choice.open else "accent bold" if highlighted else "text bold"
    head = Content.assemble(
        ("▸ " if highlighted else "  ", "accent bold"),
        (f"{key} ", "heading"),
        (choice.name, style),
    )
    rows = [row for line in choice.lines for row in wrap(line, room - 5)]
    return [
        clip(head, room),
        *(Content.styled("    ") + (r if choice.open else restyle(r, "muted")) for r in rows),
    ]
