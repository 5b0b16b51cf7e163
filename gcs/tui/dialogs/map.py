"""The act's map, only to look at."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.widget import Widget

from gcs.run.maps import ActMap
from gcs.tui.canvas import Canvas
from gcs.tui.canvas_widget import CanvasWidget
from gcs.tui.dialogs.base import Dialog
from gcs.tui.host import host_of
from gcs.tui.keys import bind
from gcs.tui.paint.map import MapDisplay, boss_line, legend, paint_map

_FLOORS_A_KEY: Final = 4


class MapDialog(Dialog):
    DEFAULT_CSS = "MapDialog > #frame { width: 136; height: 28; padding: 0; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("left", "pan(-1)", "back"),
        bind("right", "pan(1)", "ahead"),
        bind("enter,space", "close"),
    ]

    def __init__(self, map: ActMap) -> None:
        super().__init__(map.name, "v")
        self._map, self._shown = map, MapDisplay.of(map)
        self._surface = CanvasWidget()

    def body(self) -> Iterable[Widget]:
        return [self._surface]

    def on_mount(self) -> None:
        self.watch(self.app, "theme", self._redraw, init=False)

    def on_canvas_widget_resized(self) -> None:
        self._redraw()

    def _redraw(self) -> None:
        canvas = Canvas(*self._surface.size, "panel")
        paint_map(canvas, canvas.area.grow((0, 0, -2, 0)), self._shown)
        canvas.centre(canvas.area, canvas.height - 2, boss_line(self._map))
        canvas.centre(canvas.area, canvas.height - 1, legend(self._map, canvas.width))
        self._surface.show(canvas, host_of(self).look)

    def action_pan(self, by: int) -> None:
        shown = self._shown
        here = max(len(shown.path) - 1, 0)
        floor = max(0, min(here + shown.pan + _FLOORS_A_KEY * by, shown.stops[-1].row))
        self._shown = shown._replace(pan=floor - here)
        self._redraw()
