"""The map, to choose the next stop from."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region

from gcs.controller import Controller
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.dialogs.entries import Topic
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.layout import is_large, join, wrap
from gcs.tui.paint.map import MapDisplay, boss_line, legend, paint_map
from gcs.tui.paint.scenery import backdrop
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen


class MapScreen(BetweenBattlesScreen):
    tab = "Map"

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        assert self.run.map is not None
        self._map = self.run.map
        self._exits = tuple(item.uid for item in self.menu.items)
        self.count = len(self._exits)
        self.index = 0 if self.count == 1 else None

    def paint(self, canvas: Canvas) -> None:
        large, whole, map = is_large(canvas), canvas.area, self._map
        tall = min(23, canvas.height - (16 if large else 9))
        area = Region(1, (canvas.height - tall) // 2 + (not large), canvas.width - 2, tall)
        horizon = area.bottom + (3 if large else 1)
        backdrop(canvas, horizon, whole)
        act = f"Act {self.run.act}"
        name = Content.assemble(
            (f"{act} · " * (map.name != act), "muted"), (map.name, "accent bold")
        )
        canvas.centre(whole, area.y - 4 - large, join((name, boss_line(map)), "   "))
        canvas.centre(whole, area.y - 3 - large, self.standing)
        about = self.news or Content.styled(map.description, "muted italic")
        for y, line in enumerate(wrap(about, canvas.width - 4, 2), area.y - 2 - large):
            canvas.centre(whole, y, line)
        picked = None if self.index is None else self._exits[self.index]
        paint_map(canvas, area, MapDisplay.of(map, self._exits, picked))
        canvas.centre(whole, horizon + large, self._caption())
        canvas.centre(whole, horizon + 1 + 2 * large, legend(map, canvas.width))
        self.paint_header(canvas)

    def _caption(self) -> Content:
        if self.notice or self.index is None:
            text = self.notice or "Choose your road: a digit or ↑↓ shows where it leads."
            return Content.styled(text, "heading")
        item = self.menu.items[self.index]
        return Content.assemble((f"{item.name}  ", "accent bold"), item.text)

    def footer(self) -> Sequence[FooterItem]:
        return KeyHint("↑↓", "road", "down"), KeyHint("enter", "go", "enter"), *super().footer()

    def place_of(self, hotspot: Hotspot | None) -> int | None:
        if hotspot and hotspot.kind == "stop" and hotspot.value in self._exits:
            return self._exits.index(int(hotspot.value))
        return None

    def topics(self) -> list[Topic]:
        return [self.option_topic(place, item) for place, item in enumerate(self.menu.items)]

    def take(self, index: int) -> None:
        self.choose(self._exits[index])
