"""Lists to choose from, the menu behind `o`, and the keys that work on every screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from textual.geometry import Region

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chrome
from gcs.tui.paint.chrome import CLOSE, Hint
from gcs.tui.palette import DARK, LIGHT
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, Host, Scene
from gcs.tui.scenes.dialogs import Question
from gcs.tui.text import clip, plain, width

_WHEEL: Final = {"wheel_up": -1, "wheel_down": 1, "pageup": -10, "pagedown": 10}
_THEMES: Final = {DARK: "night", LIGHT: "day"}


class Item(NamedTuple):
    key: str
    label: str
    act: Callable[[], None] | None
    """None while it cannot be chosen."""
    value: str = ""
    turn: Callable[[int], None] | None = None
    """Steps the value back or forth."""


class Listing(Scene):
    """A scene that is, or has, one list of items."""

    scrolls = True
    index = 0

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def paint_items(self, canvas: Canvas, area: Region, pitch: int = 1) -> None:
        items, rows = self.items(), -(-area.height // pitch)
        first = max(0, min(self.index - rows // 2, len(items) - rows))
        for index, item in enumerate(items[first : first + rows], first):
            row = Region(area.x, area.y + (index - first) * pitch, area.width, 1)
            _paint_item(canvas, row, item, index == self.index)
            canvas.mark(row, Spot("item", index))
        chrome.more(canvas, area, first > 0, first + rows < len(items))

    def key(self, key: str) -> None:
        items = self.items()
        if not items:
            return
        keys = [item.key for item in items]
        if key in keys:
            self.click(Spot("item", keys.index(key)))
        elif key in ALONG:
            self.index = (self.index + ALONG[key]) % len(items)
        elif key in _WHEEL:
            self.index = max(0, min(self.index + _WHEEL[key], len(items) - 1))
        elif key in ACROSS and (turn := items[self.index].turn):
            turn(ACROSS[key])
        elif key in CONFIRM:
            self.click(Spot("item", self.index))

    def hover(self, spot: Spot | None) -> None:
        if spot and spot.kind == "item":
            self.index = int(spot.value)

    def click(self, spot: Spot) -> None:
        self.hover(spot)
        if spot.kind == "item" and (act := self.items()[self.index].act):
            act()


def _paint_item(canvas: Canvas, row: Region, item: Item, here: bool) -> None:
    if here:
        canvas.fill(row, "lit")
    pen = "ash" if item.act is None else "lantern bold" if here else "bone"
    key = item.key and f"{item.key if item.act else ' '} "
    label = (("▸ " if here else "  ", "lantern bold"), (key, "straw"), (item.label, pen))
    x = canvas.write(row.x, row.y, clip(label, row.width - 1))
    shown = f"‹ {item.value} ›" if item.turn else item.value
    value = clip(plain(shown, "bone" if here else "ash"), row.right - x - 3)
    canvas.write(row.right - 1 - width(value), row.y, value)


class Picker(Listing):
    def __init__(
        self, host: Host, title: str, opener: str, items: Sequence[Item], verb: str, empty: str = ""
    ) -> None:
        super().__init__(host)
        self.title, self.opener, self.verb = title, opener, verb
        self.listed, self.empty = items, empty

    def items(self) -> Sequence[Item]:
        return self.listed

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 88, max(len(self.listed), 5) + 2, self.title)
        self.paint_items(canvas, inside.grow((0, 1, 0, 1)))
        if not self.listed:
            canvas.centre(inside, inside.y + 2, plain(self.empty, "ash italic"))

    def hints(self) -> Sequence[Hint]:
        return (Hint("↑↓", "choose", "down"), Hint("enter", self.verb, "enter"), CLOSE)

    def key(self, key: str) -> None:
        if key in ("escape", self.opener):
            self.host.close()
        else:
            super().key(key)


class Menu(Picker):
    """Everything that the keys do here, for a mouse, and the settings."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Menu", "o", (), "do it")
        under = host.scenes[-1].hints()
        self.local = [hint for hint in under if hint.key.isalpha() and len(hint.key) == 1]
        self.index = [item.key for item in self.items()].index("t")

    def items(self) -> Sequence[Item]:
        host, settings = self.host, self.host.settings
        labels = {
            hint.key: hint.label.capitalize() for hint in self.local if hint.key not in "stqmobex"
        }
        labels |= {"m": "Game Card Monitor", "c": "Card library", "g": "Glossary", "?": "Help"}
        found = [Item(key, label, partial(self._press, key)) for key, label in labels.items()]
        for key, label, name, value in (
            ("t", "Theme", "theme", _THEMES[settings.theme]),
            ("s", "Animation", "speed", settings.speed),
            ("w", "Tips in battle", "tips", settings.tips),
        ):
            turn = partial(_turn, host, name)
            found.append(Item(key, label, partial(turn, 1), value, turn))
        if host.playing:
            found.append(Item("b", "Back to the title", lambda: host.play(None)))
        return [*found, Item("q", "Quit", host.leave)]

    def _press(self, key: str) -> None:
        self.host.close()
        self.host.press(key)

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 44, len(self.items()) + 4, self.title)
        self.paint_items(canvas, inside.shrink((1, 0, 1, 0)))


def _turn(host: Host, setting: str, by: int = 1) -> None:
    host.adjust(setting, host.settings.next(setting, by))


def common_key(host: Host, key: str) -> bool:
    """Does what `key` does on every screen, and says whether it is such a key."""
    top, bare = host.scenes[-1], len(host.scenes) == 1
    if isinstance(top, Menu):
        return False
    if key == "m":
        _await_engine(host)
        host.monitor()
    elif key == "t":
        _turn(host, "theme")
    elif key == "s":
        _turn(host, "speed")
        host.scenes[0].notify(f"Animation: {host.settings.speed}")
    elif key == "o" and bare:
        host.open(Menu(host))
    elif key in ("?", "g", "c") and all(scene.opener != key for scene in host.scenes):
        _await_engine(host)
        from gcs.tui.scenes.reference import BOOKS

        host.open(BOOKS[key](host))
    elif key == "v" and bare and host.playing:
        from gcs.tui.scenes.travel import look_at_map

        look_at_map(host)
    elif key == "q":
        _quit(host)
    else:
        return False
    return True


def _await_engine(host: Host) -> None:
    """Behind the title screen another thread is importing it, and two must not do so at once."""
    if host.playing is None:
        host.lobby.programme()


def _quit(host: Host) -> None:
    if host.scenes[1:]:
        host.close()
    elif host.playing is None or host.playing.run.is_over:
        host.leave()
    else:
        saved = "Your run is saved." if host.playing.is_saved else "This run is not being saved."
        host.open(Question(host, "Quit", f"Leave the field? {saved}", "quit", "stay", host.leave))
