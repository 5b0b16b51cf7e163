"""The map, to choose a road from or only to look at."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chart, chrome
from gcs.tui.paint.chrome import CLOSE, Hint
from gcs.tui.paint.scenery import backdrop
from gcs.tui.scenes.base import ACROSS, CONFIRM, Host, Scene
from gcs.tui.scenes.interlude import Interlude
from gcs.tui.text import Line, plain, wrap

if TYPE_CHECKING:
    from gcs.run.maps import ActMap


def _view(map: ActMap, exits: tuple[int, ...]) -> chart.ChartView:
    return chart.ChartView(map.stops, map.path, exits, map.beyond(*map.exits))


class MapScene(Interlude):
    tab = "Map"
    spot = "stop"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert self.run.map is not None
        self.map, self.items = self.run.map, self.menu.items
        view = _view(self.map, tuple(item.uid for item in self.items))
        self.views = {
            index: view._replace(picked=item.uid, onward=self.map.beyond(item.uid))
            for index, item in enumerate(self.items)
        }
        self.view = view
        self.count = len(self.items)
        self.index = 0 if self.count == 1 else None

    def paint(self, canvas: Canvas) -> None:
        roomy, whole = chrome.roomy(canvas), canvas.area
        tall = min(23, canvas.height - (16 if roomy else 9))
        area = Region(1, (canvas.height - tall) // 2 + (not roomy), canvas.width - 2, tall)
        horizon = area.bottom + (3 if roomy else 1)
        backdrop(canvas, self.run.act, horizon, whole)
        name = plain(f"Act {self.run.act} · ", "ash") + plain(self.map.name, "lantern bold")
        canvas.centre(whole, area.y - 4 - roomy, name)
        canvas.centre(whole, area.y - 3 - roomy, self.standing)
        for y, line in enumerate(wrap(self._told(), canvas.width - 4, 2), area.y - 2 - roomy):
            canvas.centre(whole, y, line)
        chart.chart(canvas, area, self.view if self.index is None else self.views[self.index])
        canvas.centre(whole, horizon + roomy, self._caption())
        canvas.centre(whole, horizon + 1 + 2 * roomy, chart.legend())
        self.paint_header(canvas)

    def _told(self) -> Line:
        return self.news or plain(self.map.description, "ash italic")

    def _caption(self) -> Line:
        if self.notice or self.index is None:
            return plain(
                self.notice or "Choose your road: a digit or ↑↓ shows where it leads.", "straw"
            )
        item = self.items[self.index]
        return ((f"{item.name}  ", "lantern bold"), (item.text, "bone"))

    def hints(self) -> Sequence[Hint]:
        return (Hint("↑↓", "road", "down"), Hint("enter", "go", "enter"), *super().hints())

    def place_of(self, spot: Spot | None) -> int | None:
        uids = [item.uid for item in self.items]
        return (
            uids.index(int(spot.value))
            if spot and spot.kind == "stop" and spot.value in uids
            else None
        )

    def take(self, index: int) -> None:
        self.choose(self.items[index].uid)


class MapLook(Scene):
    opener = "v"

    def __init__(self, host: Host, map: ActMap) -> None:
        super().__init__(host)
        self.name, self.view = map.name, _view(map, ())

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 136, 28, self.name)
        chart.chart(canvas, inside.grow((0, 1, -2, 1)), self.view)
        canvas.centre(inside, inside.bottom - 1, chart.legend())

    def hints(self) -> Sequence[Hint]:
        return (Hint("←", "back", "left"), Hint("→", "ahead", "right"), CLOSE)

    def key(self, key: str) -> None:
        if key in ("escape", self.opener, *CONFIRM):
            self.host.close()
        elif key in ACROSS:
            view = self.view
            here = max(len(view.path) - 1, 0)
            floor = max(0, min(here + view.pan + 4 * ACROSS[key], view.stops[-1].row))
            self.view = view._replace(pan=floor - here)


def look_at_map(host: Host) -> None:
    if host.playing and (map := host.playing.run.map):
        host.open(MapLook(host, map))
    else:
        host.scenes[0].notify("There is no map here.")
