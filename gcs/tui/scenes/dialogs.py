"""Dialogs of plain text: a question, a page to read, and the inspector."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from textual.geometry import Region

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chrome
from gcs.tui.paint.chrome import CLOSE, Hint
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, Host, Scene
from gcs.tui.text import Line, clip, plain, wrap

_SCROLL: Final = {"up": -1, "down": 1, "wheel_up": -2, "wheel_down": 2, "pageup": -12}
_SCROLL_ALL: Final = {**_SCROLL, "pagedown": 12, "home": -(10**9), "end": 10**9}


class Entry(NamedTuple):
    name: str
    pen: str
    spot: Spot
    lines: list[Line]


class Question(Scene):
    """Only `y` agrees, so that a key typed twice or ahead cannot."""

    def __init__(
        self, host: Host, title: str, text: str, yes: str, no: str, then: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.title, self.text, self.then = title, text, then
        self.answers = (Hint("y", yes, "y"), Hint("n", no, "n"))

    def paint(self, canvas: Canvas) -> None:
        rows = wrap(plain(self.text), 50)
        inside = chrome.dialog(canvas, 56, len(rows) + 6, self.title, "blood")
        for y, row in enumerate(rows, inside.y + 1):
            canvas.centre(inside, y, row)
        chrome.buttons(canvas, inside, inside.bottom - 2, self.answers)

    def hints(self) -> Sequence[Hint]:
        return self.answers

    def key(self, key: str) -> None:
        if key in ("y", "n", "escape"):
            self.host.close()
        if key == "y":
            self.then()


class Page(Scene):
    scrolls = True

    def __init__(
        self, host: Host, title: str, lines: Sequence[Line], opener: str, at_end: bool = False
    ) -> None:
        super().__init__(host)
        self.title, self.lines, self.opener = title, lines, opener
        self.top = _SCROLL_ALL["end"] if at_end else 0

    def paint(self, canvas: Canvas) -> None:
        rows = sum(len(wrap(line, 74)) or 1 for line in self.lines)
        inside = chrome.dialog(canvas, 78, max(rows, 6) + 2, self.title)
        self.top = chrome.page(canvas, inside, self.lines, self.top)

    def hints(self) -> Sequence[Hint]:
        return (Hint("↑↓", "scroll"), CLOSE)

    def key(self, key: str) -> None:
        self.top += _SCROLL_ALL.get(key, 0)
        if key in ("escape", self.opener, *CONFIRM):
            self.host.close()


class Inspector(Scene):
    """Everything in sight down the left, and all that is known of one thing on the right."""

    scrolls = True

    def __init__(
        self,
        host: Host,
        entries: Sequence[Entry],
        first: Spot | None = None,
        title: str = "Inspector",
        opener: str = "i",
    ) -> None:
        super().__init__(host)
        self.entries, self.title, self.opener = entries, title, opener
        self.index = next((n for n, entry in enumerate(entries) if entry.spot == first), 0)
        self.top = 0

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 100, 30, self.title)
        names, rule, detail = inside.x - 1, inside.x + 19, inside.x + 21
        first = max(0, min(self.index - inside.height // 2, len(self.entries) - inside.height))
        for y in inside.line_range:
            canvas.put(rule, y, "│", "edge")
            index = first + y - inside.y
            if index < len(self.entries):
                entry, here = self.entries[index], index == self.index
                pen = "night on lantern bold" if here else entry.pen
                canvas.write(names, y, clip(plain(f"{'▸' if here else ' '}{entry.name} ", pen), 20))
                canvas.mark(Region(names, y, 20, 1), Spot("entry", index))
        if len(self.entries) > inside.height:
            by = inside.height // 2
            for y, index, label in (
                (inside.y - 1, first - by, " ▲ "),
                (inside.bottom, first + inside.height - 1 + by, " ▼ "),
            ):
                spot = Spot("entry", max(0, min(index, len(self.entries) - 1)))
                canvas.write(rule - 4, y, plain(label, "lantern"), spot)
        area = Region(detail, inside.y, inside.right - detail, inside.height)
        self.top = chrome.page(canvas, area, self.entries[self.index].lines, self.top)

    def hints(self) -> Sequence[Hint]:
        return (Hint("↑↓", "choose", "down"), Hint("pgup pgdn", "scroll", "pagedown"), CLOSE)

    def key(self, key: str) -> None:
        if by := ALONG.get(key) or ACROSS.get(key):
            self.click(Spot("entry", (self.index + by) % len(self.entries)))
        elif key in ("escape", self.opener, *CONFIRM):
            self.host.close()
        else:
            self.top += _SCROLL_ALL.get(key, 0)

    def click(self, spot: Spot) -> None:
        if spot.kind == "entry":
            self.index, self.top = int(spot.value), 0
