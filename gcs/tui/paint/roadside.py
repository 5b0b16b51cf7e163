"""The stops along the road that have a look of their own: the shop and an event."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import cards, chrome
from gcs.tui.paint.scenery import backdrop
from gcs.tui.text import Line, clip, plain, repen, wrap
from gcs.tui.views import CardView


class Ware(NamedTuple):
    face: CardView
    price: Line


class Course(NamedTuple):
    name: str
    lines: tuple[Line, ...]
    open: bool
    ticked: bool | None = None
    """None unless several may be taken."""


def shop(
    canvas: Canvas,
    act: int,
    standing: Line,
    wares: Sequence[Ware],
    lit: int | None,
    about: Sequence[Line],
) -> int:
    """Returns how many wares there are to a shelf."""
    roomy = chrome.roomy(canvas)
    across = min(5, len(wares) if len(wares) <= 4 else -(-len(wares) // 2)) or 1
    columns = min(26, canvas.width // across - roomy)
    shelves = min(2, -(-len(wares) // across)) or 1
    rows = min(11, (canvas.height - (13 if roomy else 8)) // shelves - 1)
    span, tall = across * (columns + roomy) - roomy, shelves * (rows + 1) + (7 if roomy else 5)
    stall = Region((canvas.width - span) // 2, (canvas.height - tall) // 2 + 1, span, tall)
    backdrop(canvas, act, stall.bottom - 3 - roomy, stall.grow((1, 1, 9, 1)))
    canvas.centre(canvas.area, stall.y - 1 - roomy, standing)
    for x in range(stall.x - 2, stall.right + 2):
        stripe = "embers" if (x - stall.x) // 4 % 2 else "stubble"
        canvas.put(x, stall.y + roomy, "▀" if (x - stall.x) % 4 in (0, 3) else "█", stripe)
        if roomy:
            canvas.put(x, stall.y, "█", f"{stripe} on {stripe}")
    grid = Region(stall.x, stall.y + 1 + 2 * roomy, span, shelves * (rows + 1))
    first = max(0, (lit or 0) // across - shelves + 1) * across
    shown = wares[first : first + across * shelves]
    for index, ware in enumerate(shown, first):
        shelf, place = divmod(index - first, across)
        indent = (across - len(shown[shelf * across :][:across])) * (columns + roomy) // 2
        x, y = grid.x + indent + place * (columns + roomy), grid.y + shelf * (rows + 1)
        key = str((index + 1) % 10) if index < 10 else ""
        canvas.blit(x, y, cards.face(ware.face, columns, rows, key, index == lit))
        canvas.centre(Region(x, y, columns, 1), y + rows, ware.price)
        canvas.mark(Region(x, y, columns, rows + 1), Spot("ware", index))
    chrome.more(canvas, grid, first > 0, first + len(shown) < len(wares))
    lines = [row for line in about for row in wrap(line, span - 2)]
    for y, line in zip(range(grid.bottom + roomy, stall.bottom), lines, strict=False):
        canvas.centre(stall, y, line)
    if roomy:
        chrome.buttons(canvas, canvas.area, stall.bottom, [chrome.Hint("x", "Leave", "x")])
    return across


def event(
    canvas: Canvas,
    act: int,
    standing: Line,
    title: str,
    art: Sequence[str],
    story: Sequence[Line],
    courses: Sequence[Course],
    lit: int | None,
) -> None:
    roomy = chrome.roomy(canvas)
    span = 92 if roomy else 78
    art, gap = art[:8], int(roomy)
    wide = min(28, max(map(cell_len, art), default=0))
    indent = wide + 4 if art else 0
    told = [row for line in story for row in wrap(line, span - 6 - indent) or ((),)]
    blocks = [_course(course, n, span - 4, n == lit) for n, course in enumerate(courses)]
    head, listed = max(len(told), len(art)), sum(len(block) + 1 for block in blocks) - 1
    room = canvas.height - 7 - 2 * gap
    spaced = head + listed <= room
    listed -= (len(blocks) - 1) * (not spaced)
    head = min(head, max(room - listed, room - 6))
    tall = min(room, head + listed) + 4 + 2 * gap
    panel = Region((canvas.width - span) // 2, max(2, (canvas.height - tall) // 2), span, tall)
    backdrop(canvas, act, canvas.height * 2 // 3, panel.grow((2, 0, 0, 0)))
    canvas.centre(canvas.area, max(1, panel.y - 2), standing)
    inside = canvas.box(panel, "plum~panel~35", "panel", title=plain(title, "lantern bold"))
    inside = inside.shrink((gap + 1, 0, gap, 0))
    for y, row in enumerate(art[:head], inside.y + max(0, head - len(art)) // 2):
        canvas.write(inside.x + 1, y, clip(plain(row, "straw"), wide))
    if len(told) > head:
        told[head - 1] = plain("… i reads the rest", "ash italic")
    for y, line in enumerate(told[:head], inside.y + max(0, head - len(told)) // 2):
        canvas.write(inside.x + 1 + indent, y, line)

    area = Region(inside.x, inside.y + head + 1, inside.width, inside.height - head - 1)
    first = 0
    while first < (lit or 0) and sum(map(len, blocks[first : (lit or 0) + 1])) > area.height:
        first += 1
    y, last = area.y, first
    for last, block in enumerate(blocks[first:], first):
        place = Region(area.x, y, area.width, len(block)).intersection(area)
        canvas.fill(place, "lit" if last == lit else "panel")
        for down, line in enumerate(block[: place.height]):
            canvas.write(area.x, y + down, line)
        canvas.mark(place, Spot("course", last))
        if (y := y + len(block) + spaced) >= area.bottom:
            break
    chrome.more(canvas, area, first > 0, last < len(blocks) - 1 or y - spaced > area.bottom)


def _course(course: Course, index: int, room: int, lit: bool) -> list[Line]:
    key = str(index + 1) if index < 9 else " "
    tick = "" if course.ticked is None else "[√] " if course.ticked else "[ ] "
    pen = "ash" if not course.open else "lantern bold" if lit else "bone bold"
    head = (
        ("▸ " if lit else "  ", "lantern bold"),
        (f"{key} ", "straw"),
        (tick + course.name, pen),
    )
    rows = [row for line in course.lines for row in wrap(line, room - 5)]
    return [
        clip(head, room),
        *(plain("    ") + (r if course.open else repen(r, "ash")) for r in rows),
    ]
