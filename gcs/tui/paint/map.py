"""An act's map, from left to right, with its roads as dotted trails."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Offset, Region

from gcs.run.maps import ActMap, OwnStop
from gcs.run.progress import Stop
from gcs.tui.canvas import DASHED, HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint.layout import BLANK, clip, first_fit, join
from gcs.tui.symbols import HERE, STOPS

_ROADS: Final = ("faint", "frame", "heading", "accent bold")
"""Out of reach, in reach, on from the stop that is picked, and walked."""
_DOTS: Final = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_NARROWEST: Final = 5
_BOXED: Final = 9
"""With this many columns to a floor, each stop gets a box and a label."""


class MapDisplay(NamedTuple):
    stops: tuple[Stop, ...]
    path: tuple[int, ...]
    exits: tuple[int, ...]
    """The stops that can be taken now, in the order of their digits."""
    reach: frozenset[int]
    picked: int | None = None
    onward: frozenset[int] = frozenset()
    """The picked stop and all that it leads to."""
    pan: int = 0
    """How many floors ahead to look, on a map that is too long to show whole."""
    own: tuple[OwnStop, ...] = ()

    @classmethod
    def of(cls, map: ActMap, exits: tuple[int, ...] = (), picked: int | None = None) -> MapDisplay:
        onward = frozenset() if picked is None else map.beyond(picked)
        reach = map.beyond(*map.exits)
        return cls(map.stops, map.path, exits, reach, picked, onward, own=map.own_stops)


def _look(kind: str, own: tuple[OwnStop, ...]) -> tuple[str, str, str]:
    """Its glyph, its colour and its name."""
    if stop := next((stop for stop in own if stop.kind == kind), None):
        return stop.symbol, "heading", stop.name.lower()
    return STOPS[kind].glyph, STOPS[kind].style, kind


def sign(kind: str, map: ActMap) -> Content:
    glyph, colour, _ = _look(kind, map.own_stops)
    return Content.styled(glyph, f"{colour} bold")


def legend(map: ActMap, room: int) -> Content:
    """Only the kinds that are on this map."""
    present = {stop.kind for stop in map.stops}
    entries = [
        sign(kind, map) + Content.styled(f" {_look(kind, map.own_stops)[2]}", "muted")
        for kind in (*STOPS, *(stop.kind for stop in map.own_stops))
        if kind in present
    ]
    return first_fit(room, join(entries, "   "), join(entries, " "))


def boss_line(map: ActMap) -> Content:
    if not map.boss:
        return BLANK
    return sign("boss", map) + Content.styled(f" {map.boss}", "danger")


def paint_map(canvas: Canvas, area: Region, view: MapDisplay) -> None:
    places, boxed = _places(area, view)
    for (x, y), (glyph, style) in _roads(area, view).items():
        canvas.put(x, y, glyph, style)
    for uid, at in places.items():
        if area.contains(*at):
            _stop(canvas, at, view.stops[uid], view, boxed)


@lru_cache(8)
def _places(area: Region, view: MapDisplay) -> tuple[dict[int, Offset], bool]:
    """A map too big for the area is shown round the stop that is picked, or stood on."""
    floors, lanes = view.stops[-1].row + 1, max(stop.lane for stop in view.stops) + 1
    across = max(_NARROWEST, min(14, area.width // floors))
    down = max(1, min(3, (area.height - 1) // max(1, lanes - 1)))
    boxed = across >= _BOXED and area.height >= 2 * lanes + 1
    if boxed:
        down = min(3, (area.height - 4) // max(1, lanes - 1))
    near = view.stops[(0, *view.path)[-1] if view.picked is None else view.picked]
    left = _start(area.width, (floors - 1) * across + 5, (near.row + view.pan) * across) + 2
    top = _start(area.height, (lanes - 1) * down + 1, near.lane * down)
    return {
        stop.uid: area.offset + Offset(left + stop.row * across, top + stop.lane * down)
        for stop in view.stops
    }, boxed


def _start(room: int, size: int, focus: int) -> int:
    return (room - size) // 2 if size <= room else max(room - size, min(0, room // 3 - focus))


@lru_cache(8)
def _roads(area: Region, view: MapDisplay) -> dict[tuple[int, int], tuple[str, str]]:
    places, boxed = _places(area, view)
    here = view.path[-1] if view.path else None
    cells: dict[tuple[int, int], tuple[int, int]] = {}
    for stop in view.stops:
        for to in stop.exits:
            walked = stop.uid in view.path and to in view.path
            onward = stop.uid in view.onward or (stop.uid == here and to == view.picked)
            level = (
                3 if walked else 2 if onward else int(stop.uid in view.reach or stop.uid == here)
            )
            for x, y in _trail(places[stop.uid], places[to], 2 if boxed else 1, level > 1):
                dots, brightest = cells.get((x // 2, y // 4), (0, 0))
                cells[x // 2, y // 4] = (dots | _DOTS[x % 2][y % 4], max(level, brightest))
    return {
        at: (chr(0x2800 + dots), _ROADS[level])
        for at, (dots, level) in cells.items()
        if area.contains(*at)
    }


def _trail(start: Offset, end: Offset, margin: int, solid: bool) -> Iterator[tuple[int, int]]:
    """Braille dots, two across and four down to a cell, from one stop's edge to the next's."""
    x, y = 2 * (start.x + margin + 1), 4 * start.y + 2
    across, down = 2 * (end.x - margin) - 1 - x, 4 * (end.y - start.y)
    steps = max(across, abs(down))
    for step in range(0, steps + 1, 1 if solid else 2):
        yield x + round(across * step / steps), y + round(down * step / steps)


def _stop(canvas: Canvas, at: Offset, stop: Stop, view: MapDisplay, boxed: bool) -> None:
    glyph, colour, name = _look(stop.kind, view.own)
    x, y = at
    highlighted, walked = stop.uid == view.picked, stop.uid in view.path
    gone = not walked and stop.uid not in view.reach
    if view.path[-1:] == (stop.uid,):
        glyph, colour, _ = HERE
    style = "border" if gone else f"{'accent' if walked else colour} bold"
    next_up = stop.uid in view.exits
    key = str(view.exits.index(stop.uid) + 1) if next_up else ""
    if boxed:
        place = Region(x - 2, y - 1, 5, 3)
        edge = "accent" if next_up or walked else "faint" if gone else f"{colour}~panel~55"
        edges = HEAVY if highlighted else DASHED if gone else ROUND
        canvas.box(
            place, edge, "highlight" if next_up else "background" if gone else "panel", edges
        )
        canvas.put(x, y, glyph, style)
        if highlighted:
            canvas.put(x - 1, y, f" {glyph} ", "background on accent bold")
        canvas.put(x, y - 1, key, "accent bold")
        if not (gone or walked):
            label = clip(Content.styled(name, "text" if next_up else "muted"), _BOXED)
            canvas.write(x - label.cell_length // 2, y + 2, label)
    else:
        place = Region(x - 2, y, 5, 1)
        canvas.fill(
            Region(x - 1, y, 3, 1), "highlight" if next_up else "background" if gone else "card"
        )
        canvas.put(x - 1, y, f" {glyph} ", "background on accent bold" if highlighted else style)
        if next_up:
            canvas.put(x - 2, y, f"{key[-1]}[", "accent bold")
            canvas.put(x + 1, y, "]", "accent bold")
    canvas.mark(place, Hotspot("stop", stop.uid))
