"""A shop: its cards under an awning, each with its price."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.observation.values import ObservedCard
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.paint import bars, cards
from gcs.tui.paint.layout import is_large, wrap
from gcs.tui.paint.scenery import backdrop


class PricedCard(NamedTuple):
    card: ObservedCard
    price: Content


def paint_shop(
    canvas: Canvas,
    standing: Content,
    items: Sequence[PricedCard],
    highlighted: int | None,
    about: Sequence[Content],
) -> int:
    """Returns how many items there are to a row."""
    large = is_large(canvas)
    across = min(5, len(items) if len(items) <= 4 else -(-len(items) // 2)) or 1
    columns = min(26, canvas.width // across - large)
    down = min(2, -(-len(items) // across)) or 1
    rows = min(11, (canvas.height - (13 if large else 8)) // down - 1)
    span, tall = across * (columns + large) - large, down * (rows + 1) + (7 if large else 5)
    stall = Region((canvas.width - span) // 2, (canvas.height - tall) // 2 + 1, span, tall)
    backdrop(canvas, stall.bottom - 3 - large, stall.grow((1, 1, 9, 1)))
    canvas.centre(canvas.area, stall.y - 1 - large, standing)
    for x in range(stall.x - 2, stall.right + 2):
        stripe = "defeat" if (x - stall.x) // 4 % 2 else "frame"
        canvas.put(x, stall.y + large, "▀" if (x - stall.x) % 4 in (0, 3) else "█", stripe)
        if large:
            canvas.put(x, stall.y, "█", f"{stripe} on {stripe}")
    grid = Region(stall.x, stall.y + 1 + 2 * large, span, down * (rows + 1))
    first = max(0, (highlighted or 0) // across - down + 1) * across
    shown = items[first : first + across * down]
    for index, item in enumerate(shown, first):
        row, place = divmod(index - first, across)
        indent = (across - len(shown[row * across :][:across])) * (columns + large) // 2
        x, y = grid.x + indent + place * (columns + large), grid.y + row * (rows + 1)
        key = str((index + 1) % 10) if index < 10 else ""
        canvas.blit(x, y, cards.face(item.card, columns, rows, key, index == highlighted))
        canvas.centre(Region(x, y, columns, 1), y + rows, item.price)
        canvas.mark(Region(x, y, columns, rows + 1), Hotspot("option", index))
    bars.more(canvas, grid, first > 0, first + len(shown) < len(items))
    lines = [row for line in about for row in wrap(line, span - 2)]
    for y, line in zip(range(grid.bottom + large, stall.bottom), lines, strict=False):
        canvas.centre(stall, y, line)
    if large:
        bars.buttons(canvas, canvas.area, stall.bottom, [bars.KeyHint("x", "Leave", "x")])
    return across
