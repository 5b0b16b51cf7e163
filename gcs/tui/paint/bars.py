"""What every screen shares: the tab bar, the key hints and buttons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.paint.layout import SMALLEST, clip, join, wrap


class KeyHint(NamedTuple):
    shown: str
    label: str
    key: str = ""
    """The key that a click on the hint presses."""


def header(canvas: Canvas, tab: str, title: str, *facts: str, monitor: bool = False) -> None:
    canvas.blit(0, 0, _header(canvas.width, tab, title, facts, monitor))


@lru_cache(8)
def _header(columns: int, tab: str, title: str, facts: tuple[str, ...], monitor: bool) -> Canvas:
    canvas = Canvas(columns, 1, "panel")
    canvas.blit(0, 0, tabs := _tabs(tab, monitor))
    tail = [part for fact in facts if fact for part in ((" · ", "border"), (fact, "muted"))]
    length = sum(cell_len(text) for text, _ in tail)
    name = _clipped(title, columns - tabs.width - max(length, 3) - 2)
    parts = [(name, "heading bold"), *tail] if name else tail[1:]
    x = columns - sum(cell_len(text) for text, _ in parts) - 1
    for text, style in parts:
        x = canvas.put(x, 0, text, style)
    return canvas


def _clipped(text: str, room: int) -> str:
    return text if cell_len(text) <= room else clip(Content(text), room).plain


@lru_cache(8)
def _tabs(tab: str, monitor: bool) -> Canvas:
    # Each label with its key. The one on show has none.
    tabs = (
        [(tab, "m"), ("Monitor", "")] if monitor else [(tab, ""), ("Monitor", "m"), ("Menu", "o")]
    )
    canvas, x = Canvas(sum(cell_len(label) + 2 for label, _ in tabs), 1, "panel"), 0
    for label, key in tabs:
        if key:
            x = canvas.write(x, 0, Content.styled(f" {label} ", "muted"), Hotspot("key", key))
        else:
            x = canvas.put(x, 0, f"▸{label} ", "background on accent bold")
    return canvas


def footer(canvas: Canvas, hints: Sequence[KeyHint]) -> None:
    """When they do not all fit, hints are dropped from just before the last."""
    canvas.blit(0, canvas.height - 1, _footer(canvas.width, tuple(hints)))


@lru_cache(16)
def _footer(columns: int, hints: tuple[KeyHint, ...]) -> Canvas:
    canvas = Canvas(columns, 1, "panel")
    kept = list(hints)
    while len(kept) > 1 and sum(len(h.shown) + len(h.label) + 3 for h in kept) > columns + 1:
        del kept[-2]
    x = 1
    for hint in kept:
        line = Content.assemble((hint.shown, "accent bold"), (f" {hint.label}", "muted"))
        x = canvas.write(x, 0, line, Hotspot("key", hint.key) if hint.key else None) + 2
    return canvas


def buttons(canvas: Canvas, area: Region, y: int, hints: Sequence[KeyHint]) -> None:
    """A centred row of buttons."""
    lines = [
        Content.assemble(
            (f" {hint.shown} ", "background on accent bold"),
            (hint.label and f" {hint.label} ", "text on highlight"),
        )
        for hint in hints
    ]
    x = area.x + (area.width - join(lines, "   ").cell_length) // 2
    for hint, line in zip(hints, lines, strict=True):
        x = canvas.write(x, y, line, Hotspot("key", hint.key)) + 3


def more(canvas: Canvas, area: Region, above: bool, below: bool) -> None:
    """Marks, just outside `area`, that there is more to scroll to."""
    if above:
        canvas.write(
            area.right - 12,
            area.y - 1,
            Content.styled(" more above ", "accent"),
            Hotspot("key", "pageup"),
        )
    if below:
        line = Content.styled(" more below ", "accent")
        canvas.write(area.right - 12, area.bottom, line, Hotspot("key", "pagedown"))


def too_small(canvas: Canvas) -> None:
    text = Content.assemble(
        ("The field needs more room.\n", "accent bold"),
        (f"This terminal is {canvas.width}×{canvas.height}. ", "text"),
        (f"Make it at least {SMALLEST.width}×{SMALLEST.height}, or play with --plain. ", "text"),
        ("Ctrl+C quits.", "muted"),
    )
    rows = wrap(text, min(canvas.width, 44))
    for y, row in enumerate(rows, max(0, (canvas.height - len(rows)) // 2)):
        canvas.centre(canvas.area, y, row)
