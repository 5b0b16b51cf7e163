"""Paints the parts of the Monitor. Only the visible lines are rendered."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from gcs.base.words import Words
from gcs.journal import JournalError, Record
from gcs.terminal import reworded
from gcs_monitor.styled_text import (
    BAD,
    BADGE,
    BLANK,
    FAINT,
    GOOD,
    HIGHLIGHT,
    MUTED,
    fit,
    justified,
    line,
    wrapped,
)
from gcs_monitor.tab_page import Details, RowCells, TreeCursor

_DEEPEST: Final = 10
"""Rows deeper than this show their depth as a number, and are indented no further."""


class Pane(Widget):
    """Shows the lines that `paint` gives for its width and height."""

    ALLOW_SELECT = False

    def __init__(
        self,
        id: str,
        paint: Callable[[int, int], Sequence[Content]],
        click: Callable[[int, int], object] | None = None,
        wheel: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(id=id)
        self._painter, self._clicked, self._wheeled = paint, click, wheel

    def render(self) -> Content:
        try:
            return Content("\n").join(self._painter(*self.size))
        except JournalError as error:
            return line((str(error), BAD))

    def on_click(self, event: events.Click) -> None:
        if self._clicked and (offset := event.get_content_offset(self)) is not None:
            self._clicked(*offset)

    def on_mouse_scroll_down(self) -> None:
        if self._wheeled:
            self._wheeled(1)

    def on_mouse_scroll_up(self) -> None:
        if self._wheeled:
            self._wheeled(-1)


def action(text: Content, name: str, argument: int) -> Content:
    """Makes a click on `text` run one of the Monitor's actions."""
    return text.stylize(Style.from_meta({"monitor": (name, argument)}))


def view_bar(names: Sequence[str], chosen: str, width: int) -> Content:
    """The views of a tab. When they do not all fit, the chosen one stays visible."""
    labels = [
        action(
            line((f"‹{name}›", HIGHLIGHT) if name == chosen else (f" {name} ", MUTED)), "view", at
        )
        for at, name in enumerate(names)
    ]
    first, at = 0, names.index(chosen) if chosen in names else 0
    while first < at and sum(one.cell_length for one in labels[first : at + 1]) > width - 7:
        first += 1
    return fit(line((" tab ", FAINT), "…" * bool(first), *labels[first:]), width)


def tab_bar(names: Sequence[str], chosen: str, status: Content, width: int) -> Content:
    tabs = (
        line((f"▸{at + 1} {name} ", BADGE))
        if name == chosen
        else line((f" {at + 1}", HIGHLIGHT), (f" {name} ", MUTED))
        for at, name in enumerate(names)
    )
    bar = line(*(action(tab, "tab", at) for at, tab in enumerate(tabs)))
    room = width - bar.cell_length
    status = status[max(0, status.cell_length - room + 2) :]
    return line(bar, fit(status.pad_left(max(1, room - status.cell_length - 1)), room))


def in_words(parts: Details, words: Words) -> Iterator[RowCells]:
    for part in parts:
        cells = part if isinstance(part, RowCells) else RowCells(part)
        yield RowCells(reworded(cells.text, words), reworded(cells.aside, words))


def rows(
    cursor: TreeCursor, width: int, height: int, search_text: str, words: Words
) -> Iterator[Content]:
    window, total = cursor.window(height), len(cursor.visible)
    thumb = range(0)
    if total > height > 0:
        length = max(1, height * height // total)
        first = round((height - length) * window.start / (total - height))
        thumb = range(first, first + length)
    for y, at in enumerate(window):
        index = cursor.visible[at]
        row = cursor.page.rows[index]
        [(text, aside)] = in_words([row.shown()], words)
        fold = ("▸ " if cursor.is_folded(row) else "▾ ") if cursor.has_children(index) else "  "
        indent = " " * (2 * min(row.depth, _DEEPEST) - 1)
        depth = f"{row.depth}⋯" if row.depth > _DEEPEST else ""
        here = at == cursor.at
        text = line(("▌" if here else " ", HIGHLIGHT), indent, (depth + fold, MUTED), text)
        shown = justified(text, aside, width - 2).pad_right(1)
        if search_text:
            shown = shown.highlight_regex(
                re.compile(re.escape(search_text), re.I), style="bold underline $primary"
            )
        bar = ("┃", "$accent") if y in thumb else ("│" if thumb else " ", FAINT)
        yield line(shown.stylize_before("on $primary 16%") if here else shown, bar)


def details(parts: Details, width: int) -> Iterator[Content]:
    for part in parts:
        text, aside = part if isinstance(part, RowCells) else (part, BLANK)
        if 2 * aside.cell_length > width:
            yield from wrapped(text, width)
            yield from wrapped(aside.pad_left(2), width)
        else:
            first, *rest = wrapped(text, width - aside.cell_length - bool(aside))
            yield justified(first, aside, width)
            yield from rest


def clipped(parts: Details, width: int, height: int) -> list[Content]:
    lines = list(islice(details(parts, width), height + 1))
    if len(lines) > height > 0:
        lines[height - 1 :] = [
            justified(BLANK, line(("d", HIGHLIGHT), (" shows all ▼", MUTED)), width)
        ]
    return lines


def track(width: int) -> range:
    """The columns of the timeline's bar."""
    return range(1, max(width - 24, 3))


def timeline(records: Sequence[Record], index: int, width: int) -> list[Content]:
    last, cells = len(records) - 1, len(track(width))
    knob = round((cells - 1) * index / last) if last else cells - 1
    bar = line(" ", ("━" * knob, "$primary"), ("●", HIGHLIGHT), ("─" * (cells - 1 - knob), FAINT))
    if index < last:
        state = action(line(("end", HIGHLIGHT), (" latest", MUTED)), "latest", 0)
    else:
        state = line(("■ over", MUTED) if records[last].over else ("● live", GOOD))
    where = line(f"{index}/{last}  ", state, " ")
    return [justified(bar, where, width), _neighbours(records, index, width)]


def _neighbours(records: Sequence[Record], index: int, width: int) -> Content:
    """The commands on either side, as many as fit."""
    strip = line((f"▸{records[index].line} ", BADGE))
    ends = {-1: index, 1: index}
    while ends:
        for side in tuple(ends):
            at = ends.pop(side) + side
            if not 0 <= at < len(records):
                continue
            label = action(line((f" {records[at].line} ", MUTED)), "seek", at)
            if strip.cell_length + label.cell_length + 2 <= width:
                strip = line(*(strip, ("│", FAINT), label)[::side])
                ends[side] = at
    return fit(strip.pad_left(1), width)
