"""Fits styled text into the room that a painter has for it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from textual.content import Content
from textual.geometry import Size

from gcs.tui.canvas import Canvas

SMALLEST: Final = Size(80, 24)
BLANK: Final = Content()


def is_large(canvas: Canvas) -> bool:
    """Whether there is room for a screen's fuller layout."""
    return canvas.width >= 110 and canvas.height >= 35


def restyle(line: Content, style: str) -> Content:
    return Content.styled(line.plain, style)


def join(parts: Iterable[Content], gap: str = " ", style: str = "border") -> Content:
    """Empty parts get no gap."""
    return Content.styled(gap, style).join(filter(None, parts))


def clip(line: Content, room: int) -> Content:
    return line.truncate(max(room, 0), ellipsis=True)


def first_fit(room: int, *wordings: Content) -> Content:
    """The first wording that fits, or else the last, cut short."""
    return clip(next((one for one in wordings if one.cell_length <= room), wordings[-1]), room)


def wrap(text: Content, room: int, most: int | None = None) -> list[Content]:
    """Empty text takes no row. Past `most` rows, the last one ends in an ellipsis."""
    if not text.plain.strip() or (most is not None and most <= 0):
        return []
    if text.cell_length <= room and "\n" not in text.plain:
        return [text]
    rows = text.wrap(max(room, 2))
    if most is not None and len(rows) > most:
        return [*rows[: most - 1], clip(rows[most - 1] + Content.styled("…", "muted"), room)]
    return rows


def flow(items: Iterable[Content], room: int, gap: str = "  ") -> list[Content]:
    """Packs items into rows without breaking any."""
    rows: list[list[Content]] = []
    used = 0
    for item in items:
        used += len(gap) + item.cell_length
        if not rows or used > room:
            rows.append([])
            used = item.cell_length
        rows[-1].append(item)
    return [Content(gap).join(row) for row in rows]
