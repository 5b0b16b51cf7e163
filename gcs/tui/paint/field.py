"""Lays out the units in the field: as figures where there is room, and as panels in a crowd."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final

from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import Backdrop
from gcs.model.forecasts import Intent
from gcs.observation.labels import unit_label
from gcs.observation.values import ObservedBattle, ObservedUnit
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.paint import gauges
from gcs.tui.paint.figures import ART_ROWS, Figure, paint_beside, paint_standing, panel
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.lanes import lane_places, paint_empty_lane
from gcs.tui.paint.pictures import Sprite
from gcs.tui.paint.scenery import landscape

_NARROWEST_FIGURE: Final = 19
_FOLLOWER_COLUMNS: Final = 20
_LEAST_BESIDE: Final = 28
"""The columns that the words beside a picture need."""
_DRAWN_OF_INTENT: Final = attrgetter("certain", "move", "name", "acts", "kinds", "hits", "why_not")


def paint_field(canvas: Canvas, area: Region, battle: ObservedBattle, focus: Focus) -> None:
    figures = tuple(_figure(battle, one, focus) for one in (*battle.own.minions, *battle.enemies))
    canvas.mark(area, Hotspot("field"))
    picture = _field(*area.size, battle.name, canvas.backdrop, battle.lanes, figures)
    canvas.blit(area.x, area.y, picture)
    if focus.banner:
        rows = Region(area.x, area.y + area.height // 2 - 2, area.width, 3)
        canvas.fill(rows, "panel")
        canvas.put(rows.x, rows.y, "─" * rows.width, "frame")
        canvas.centre(
            rows, rows.y + 1, Content.styled(" ".join(focus.banner.upper()), "accent bold")
        )
        canvas.put(rows.x, rows.y + 2, "─" * rows.width, "frame")


def _figure(battle: ObservedBattle, unit: ObservedUnit, focus: Focus) -> Figure:
    """Drawings are kept by figure. An intent's events are not drawn, and are slow to compare."""
    uid, intent = unit.uid, unit.intent and _without_events(*_DRAWN_OF_INTENT(unit.intent))
    return Figure(
        unit._replace(name=unit_label(battle, unit), intent=intent),
        "" if unit.side else "ready" if uid in focus.ready else "ally",
        focus.change_to(uid),
        _mark(uid, focus),
    )


@lru_cache(64)
def _without_events(certain: bool, *drawn: Any) -> Intent:
    return replace(Intent(*drawn), certain=certain)


def _mark(uid: int, focus: Focus) -> str:
    for one in focus.floating:
        if (one.uid, one.style, one.rise) == (uid, "danger", 0):
            return "struck"
    watched = focus.pointed if focus.aim is None else None
    marks = {watched: "watched", focus.hinted: "hinted", focus.aim: "aimed", focus.actor: "acting"}
    return marks.get(uid, "")  # Of two marks on one unit, the later wins.


@lru_cache(32)
def _field(
    columns: int, rows: int, seed: str, backdrop: Backdrop, lanes: int, figures: tuple[Figure, ...]
) -> Canvas:
    canvas, horizon = Canvas(columns, rows), rows - (3 if rows < 13 else 5)
    units = [figure.unit for figure in figures]

    def scenery(places: Sequence[Region]) -> Canvas:
        busy = Region.from_union(places or [Region()])
        canvas.blit(0, 0, ground := landscape(columns, rows, horizon, seed, busy, backdrop))
        return ground

    def panels(shown: Sequence[Figure], places: Sequence[Region]) -> None:
        for figure, place in zip(shown, places, strict=True):
            if place:
                canvas.blit(place.x, place.y, panel(*place.size, figure))
                canvas.mark(place, Hotspot("unit", figure.unit.uid))

    usual = 32 if columns > 100 or len(units) < 2 else 28
    slot = min(
        usual + 14 * (len(units) < 3 and any(one.text for one in units)),
        columns // (len(units) or 1),
    )
    leader = _leader(figures)
    others = [figure for figure in figures if figure is not leader]
    if lanes:
        in_lanes = lane_places(canvas.area, lanes)
        scenery([*in_lanes.values()])
        for (_, lane), place in in_lanes.items():
            paint_empty_lane(canvas, place, lane)
        panels(figures, [in_lanes.get((unit.side, unit.lane), Region()) for unit in units])
    elif leader and len(others) * 3 <= rows:
        room = columns - 2 - (_FOLLOWER_COLUMNS + 8 * (columns > 100)) * bool(others)
        is_boss = _is_boss(leader.unit)
        art = leader.art(room - _LEAST_BESIDE, rows - 1 if is_boss else horizon, 1 + 3 * is_boss)
        span = min(room, art.width + 52)
        place = Region(1 + (room - span) // 2, 0, span, rows)
        each = min(7, rows // (len(others) or 1))
        top = (rows - each * len(others)) // 2
        beside = [
            Region(room + 2, top + n * each, columns - room - 2, each) for n in range(len(others))
        ]
        scenery([place, *beside])
        paint_beside(canvas, place, min(max(art.height, horizon + 2 * is_boss), rows), leader, art)
        canvas.mark(place, Hotspot("unit", leader.unit.uid))
        panels(others, beside)
    elif slot >= _NARROWEST_FIGURE and all(
        gauges.badges(unit.statuses, slot - 2, rows - horizon - 2)[1] for unit in units
    ):
        arts = [one.art(slot - 2, max(horizon - 2, min(ART_ROWS, horizon - 1))) for one in figures]
        left = (columns - slot * len(units)) // 2
        top = max(0, horizon - max([ART_ROWS, *(art.height for art in arts)]) - 3)
        places = [Region(left + slot * n, top, slot, rows - top) for n in range(len(units))]
        ground = scenery(places)
        for figure, place, art in zip(figures, places, arts, strict=True):
            canvas.blit(place.x, 0, _standing(ground, place, horizon, figure, art))
            canvas.mark(place, Hotspot("unit", figure.unit.uid))
    else:
        places = _grid(canvas.area, len(units))
        scenery(places)
        panels(figures, places)
    return canvas


@lru_cache(64)
def _standing(ground: Canvas, place: Region, horizon: int, figure: Figure, art: Sprite) -> Canvas:
    """One figure's columns of the field, since most commands leave most figures as they were."""
    canvas = Canvas(place.width, ground.height)
    canvas.blit(-place.x, 0, ground)
    paint_standing(canvas, place.translate((-place.x, 0)), horizon, figure, art)
    return canvas


def _is_boss(unit: ObservedUnit) -> bool:
    return "boss" in unit.tags and unit.picture is not None


def _leader(figures: Sequence[Figure]) -> Figure | None:
    """A lone boss fills the stage, as does any lone unit with a picture or a rule."""
    bosses = [figure for figure in figures if _is_boss(figure.unit)]
    if len(bosses) == 1:
        return bosses[0]
    is_alone = len(figures) == 1 and (figures[0].unit.text or figures[0].unit.picture)
    return figures[0] if is_alone else None


def _grid(area: Region, count: int) -> list[Region]:
    across = min(count, area.width // 26)
    if -(-count // across) * 3 > area.height:
        across = max(area.width // 20, -(-count // (area.height // 2)))
    down = -(-count // across)
    across = -(-count // down)
    columns, rows = min(40, area.width // across), min(7, area.height // down)
    left, top = (area.width - across * columns) // 2, (area.height - down * rows) // 2
    return [
        Region(left + n % across * columns, top + n // across * rows, columns, rows)
        for n in range(count)
    ]
