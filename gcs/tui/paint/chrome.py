"""What every screen shares: the tab bar, the key hints, buttons and dialog frames."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from textual.geometry import Region, Size

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.text import Line, clip, join, plain, width, wrap

SMALLEST: Final = Size(80, 24)


class Hint(NamedTuple):
    shown: str
    label: str
    key: str = ""
    """The key that a click on the hint presses."""


MONITOR: Final = Hint("m", "monitor", "m")
HELP: Final = Hint("?", "help", "?")
MENU: Final = Hint("o", "menu", "o")
CLOSE: Final = Hint("esc", "close", "escape")
DISMISS: Final = "dismiss"
"""The key that a click on a warning presses."""


def roomy(canvas: Canvas) -> bool:
    return canvas.width >= 110 and canvas.height >= 35


def header(canvas: Canvas, tab: str, title: str, *facts: str, monitor: bool = False) -> None:
    canvas.blit(0, 0, _header(canvas.width, tab, title, facts, monitor))


@lru_cache(8)
def _header(columns: int, tab: str, title: str, facts: tuple[str, ...], monitor: bool) -> Canvas:
    canvas = Canvas(columns, 1, "panel")
    x = 0
    for label, active in ((tab, not monitor), ("Monitor", monitor)):
        line = (
            plain(f"▸{label} ", "night on lantern bold") if active else plain(f" {label} ", "ash")
        )
        x = canvas.write(x, 0, line, None if active else Spot("key", "m"))
    if not monitor:
        x = canvas.write(x, 0, plain(" Menu ", "ash"), Spot("key", MENU.key))
    tail = join((plain(fact, "ash") for fact in facts), " · ")
    name = clip(plain(title, "straw bold"), columns - x - width(tail) - 5)
    line = join((name, tail), " · ")
    canvas.write(columns - width(line) - 1, 0, line)
    return canvas


def footer(canvas: Canvas, hints: Sequence[Hint]) -> None:
    """When they do not all fit, hints are dropped from just before the last."""
    canvas.blit(0, canvas.height - 1, _footer(canvas.width, tuple(hints)))


@lru_cache(16)
def _footer(columns: int, hints: tuple[Hint, ...]) -> Canvas:
    canvas = Canvas(columns, 1, "panel")
    kept = list(hints)
    while len(kept) > 1 and sum(len(h.shown) + len(h.label) + 3 for h in kept) > columns + 1:
        del kept[-2]
    x = 1
    for hint in kept:
        line = ((hint.shown, "lantern bold"), (f" {hint.label}", "ash"))
        x = canvas.write(x, 0, line, Spot("key", hint.key) if hint.key else None) + 2
    return canvas


def buttons(canvas: Canvas, area: Region, y: int, hints: Sequence[Hint]) -> None:
    """A centred row of buttons."""
    lines = [
        (
            (f" {hint.shown} ", "night on lantern bold"),
            (hint.label and f" {hint.label} ", "bone on lit"),
        )
        for hint in hints
    ]
    x = area.x + (area.width - width(join(lines, "   "))) // 2
    for hint, line in zip(hints, lines, strict=True):
        x = canvas.write(x, y, line, Spot("key", hint.key)) + 3


def dialog(canvas: Canvas, columns: int, rows: int, title: str, pen: str = "straw") -> Region:
    """Veils the screen, frames its middle and returns the inside. A click outside closes it."""
    canvas.veil()
    canvas.mark(canvas.area, Spot("key", "escape"))
    columns, rows = min(columns, canvas.width), min(rows, canvas.height - 1)
    area = Region((canvas.width - columns) // 2, (canvas.height - 1 - rows) // 2, columns, rows)
    canvas.mark(area, Spot("dialog"))
    return canvas.box(area, pen, "panel", title=plain(title, f"{pen} bold"))


def page(canvas: Canvas, area: Region, lines: Sequence[Line], top: int) -> int:
    """Shows wrapped text from row `top`, and returns that row as kept within the text."""
    rows = [row for line in lines for row in wrap(line, area.width) or ((),)]
    top = max(0, min(top, len(rows) - area.height))
    for y, row in enumerate(rows[top : top + area.height], area.y):
        canvas.write(area.x, y, row)
    more(canvas, area, top > 0, top + area.height < len(rows))
    return top


def more(canvas: Canvas, area: Region, above: bool, below: bool) -> None:
    """Marks, just outside `area`, that there is more to scroll to."""
    if above:
        canvas.write(
            area.right - 8, area.y - 1, plain(" ▲ more ", "lantern"), Spot("key", "pageup")
        )
    if below:
        line = plain(" ▼ more ", "lantern")
        canvas.write(area.right - 8, area.bottom, line, Spot("key", "pagedown"))


def warnings(canvas: Canvas, texts: Sequence[str]) -> None:
    """A band along the bottom, clear of the field."""
    room = canvas.width - 10
    rows = [row for text in texts for row in wrap(plain(text, "night on straw"), room, 4)][-6:]
    if not rows:
        return
    area = Region(0, canvas.height - len(rows), canvas.width, len(rows))
    for y, row in enumerate(rows, area.y):
        canvas.put(0, y, " " * area.width, "night on straw")
        canvas.write(3, y, row)
    canvas.put(1, area.y, "!", "night on straw bold")
    canvas.put(area.right - 6, area.y, "esc ×", "night on straw bold")
    canvas.mark(area, Spot("key", DISMISS))


def too_small(canvas: Canvas) -> None:
    text = (
        ("The field needs more room.\n", "lantern bold"),
        (f"This terminal is {canvas.width}×{canvas.height}. ", "bone"),
        (f"Make it at least {SMALLEST.width}×{SMALLEST.height}, or play with --plain. ", "bone"),
        ("Ctrl+C quits.", "ash"),
    )
    rows = wrap(text, min(canvas.width, 44))
    for y, row in enumerate(rows, max(0, (canvas.height - len(rows)) // 2)):
        canvas.centre(canvas.area, y, row)
