"""The units in the field: as figures where there is room, and as panels in a crowd."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Final

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import Backdrop
from gcs.observation.labels import unit_label
from gcs.observation.values import (
    ObservedBattle,
    ObservedUnit,
    PreviewedUnit,
)
from gcs.tui.canvas import HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint import gauges
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.lanes import lane_places, paint_empty_lane
from gcs.tui.paint.layout import clip, join, restyle, wrap
from gcs.tui.paint.pictures import Sprite, draw, fitted, of_text
from gcs.tui.paint.scenery import landscape

_ART_ROWS: Final = 5
_NARROWEST_FIGURE: Final = 19
_DEFAULT_ART: Final = (" .-. ", "(· ·)", "/   \\", "^^^^^")
"""Stands in for a unit that has no art."""
_POINTERS: Final = {
    "aimed": ("► {} ◄", "accent"),
    "acting": ("► {} ◄", "danger"),
    "hinted": ("» {} «", "info"),
}


def paint_field(canvas: Canvas, area: Region, battle: ObservedBattle, focus: Focus) -> None:
    units = (*battle.own.minions, *battle.enemies)
    units = tuple(_as_drawn(battle, unit) for unit in units)
    changes = tuple(focus.change_to(unit.uid) for unit in units)
    struck = frozenset(one.uid for one in focus.floating if one.style == "danger" and not one.rise)
    marks = tuple(
        "struck"
        if unit.uid in struck
        else "acting"
        if unit.uid == focus.actor
        else "aimed"
        if unit.uid == focus.aim
        else "hinted"
        if unit.uid == focus.hinted
        else "watched"
        if unit.uid == focus.pointed and focus.aim is None
        else ""
        for unit in units
    )
    picture = _field(
        *area.size, battle.name, canvas.backdrop, battle.lanes, units, focus.ready, changes, marks
    )
    canvas.mark(area, Hotspot("field"))
    canvas.blit(area.x, area.y, picture)
    if focus.banner:
        rows = Region(area.x, area.y + area.height // 2 - 2, area.width, 3)
        canvas.fill(rows, "panel")
        canvas.put(rows.x, rows.y, "─" * rows.width, "frame")
        canvas.centre(
            rows, rows.y + 1, Content.styled(" ".join(focus.banner.upper()), "accent bold")
        )
        canvas.put(rows.x, rows.y + 2, "─" * rows.width, "frame")


def _as_drawn(battle: ObservedBattle, unit: ObservedUnit) -> ObservedUnit:
    """Drawings are kept by unit. An intent's events are not drawn, and are slow to compare."""
    intent = unit.intent and replace(unit.intent, effects=())
    return unit._replace(name=unit_label(battle, unit), intent=intent)


@lru_cache(32)
def _field(
    columns: int,
    rows: int,
    seed: str,
    backdrop: Backdrop,
    lanes: int,
    units: tuple[ObservedUnit, ...],
    ready: frozenset[int],
    changes: tuple[PreviewedUnit | None, ...],
    marks: tuple[str, ...],
) -> Canvas:
    canvas = Canvas(columns, rows)
    below = 3 if rows < 13 else 5
    horizon = rows - below
    usual = 32 if columns > 100 or len(units) < 2 else 28
    slot = min(
        usual + 14 * (len(units) < 3 and any(unit.text for unit in units)),
        columns // max(1, len(units)),
    )
    in_lanes = lane_places(canvas.area, lanes) if lanes else {}
    standing = (
        not lanes
        and slot >= _NARROWEST_FIGURE
        and all(gauges.badges(unit.statuses, slot - 2, below - 2)[1] for unit in units)
    )
    if lanes:
        places = [in_lanes.get((unit.side, unit.lane), Region()) for unit in units]
    elif standing:
        tallest = max([_ART_ROWS, *(_art(unit, slot - 2, horizon).height for unit in units)])
        left, top = (columns - slot * len(units)) // 2, max(0, horizon - tallest - 3)
        places = [Region(left + slot * n, top, slot, rows - top) for n in range(len(units))]
    else:
        places = _grid(canvas.area, len(units))
    busy = Region.from_union([*in_lanes.values()] or places or [Region()])
    canvas.blit(0, 0, landscape(columns, rows, horizon, seed, busy, backdrop))
    for (_, lane), place in in_lanes.items():
        paint_empty_lane(canvas, place, lane)
    for index, (unit, place) in enumerate(zip(units, places, strict=False)):
        ally = "" if unit.side else "ready" if unit.uid in ready else "ally"
        if not place:
            continue
        if standing:
            _figure(
                canvas, place, horizon, unit, ally, changes[index], marks[index], len(units) == 1
            )
        else:
            panel = _panel(*place.size, unit, ally, changes[index], marks[index])
            canvas.blit(place.x, place.y, panel)
        canvas.mark(place, Hotspot("unit", unit.uid))
    return canvas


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


def _name(unit: ObservedUnit, ally: str, mark: str, room: int) -> Content:
    # In lanes, its row says whose it is.
    name = f"{unit.name} ({ally})" if ally == "ready" or (ally and not unit.lane) else unit.name
    name += f" +{len(unit.enchantments)}" * bool(unit.enchantments)
    if mark in _POINTERS:
        form, colour = _POINTERS[mark]
        name = _shortened(name, unit.number, room - cell_len(form.format("")))
        return Content.styled(form.format(name), f"background on {colour} bold")
    style = "text bold underline" if mark == "watched" else "text bold" if unit.alive else "muted"
    return Content.styled(_shortened(name, unit.number, room), style)


def _shortened(name: str, number: int, room: int) -> str:
    """The number that tells a unit from its namesakes is the last thing to be cut."""
    stem = name.removesuffix(f" {number}")
    suffix = name[len(stem) :]
    return clip(Content(clip(Content(stem), room - len(suffix)).plain + suffix), room).plain


def _art(unit: ObservedUnit, room: int, horizon: int) -> Sprite:
    """It leaves two rows above it for the intent."""
    picture = unit.picture or of_text((unit.art or _DEFAULT_ART)[-_ART_ROWS:])
    assert picture is not None
    return fitted(picture, room, horizon - 2)


def _figure(
    canvas: Canvas,
    place: Region,
    horizon: int,
    unit: ObservedUnit,
    ally: str,
    change: PreviewedUnit | None,
    mark: str,
    is_alone: bool,
) -> None:
    room = place.width - 2
    art = _art(unit, room, horizon)
    tall = canvas.height - horizon > 3
    top = horizon - art.height
    style = {"struck": "danger bold", "acting": "accent bold", "aimed": "accent bold"}.get(
        mark, "border" if not unit.alive else "good" if ally else "heading"
    )
    x = place.x + (place.width - art.width) // 2 + (mark == "struck")
    mix = 100 if not unit.alive else {"struck": 70, "acting": 35, "aimed": 35}.get(mark, 0)
    draw(canvas, x, top, art, style, mix)

    headline, rest = gauges.intent(unit, change, room)
    lines = (headline, *wrap(rest, room, max(1, min(2, top - 1))))
    for y, line in enumerate(lines, max(0, top - max(2, len(lines)) - tall)):
        canvas.centre(place, y, line)

    canvas.centre(place, horizon, _name(unit, ally, mark, room))
    health = gauges.health(unit, change, min(room, 24), "good" if ally else "danger")
    canvas.centre(place, horizon + 1, health)
    statuses, _ = gauges.badges(unit.statuses, room, canvas.height - horizon - 2)
    spare = canvas.height - horizon - 2 - len(statuses)
    for y, line in enumerate(statuses, horizon + 2):
        canvas.centre(place, y, line)
    # A lone unit's text may run wider than its figure.
    across = min(canvas.width - 4, 96) if is_alone else room
    rules = wrap(Content.styled(unit.text, "muted italic"), across, spare) if unit.alive else ()
    for y, line in enumerate(rules, horizon + 2 + len(statuses)):
        canvas.centre(canvas.area if is_alone else place, y, line.pad(1, 1))


@lru_cache(128)
def _panel(
    columns: int, rows: int, unit: ObservedUnit, ally: str, change: PreviewedUnit | None, mark: str
) -> Canvas:
    canvas = Canvas(columns, rows, "highlight" if mark else "panel")
    edge = {"": "border", "watched": "heading", "aimed": "accent", "hinted": "info"}.get(
        mark, "danger"
    )
    room = columns - 2
    if rows >= 5:
        edges = HEAVY if mark in ("aimed", "acting") else ROUND
        name = _name(unit, ally, mark, room - 2)
        canvas.box(canvas.area, edge, "highlight" if mark else "panel", edges, name)
        health = gauges.health(unit, change, room - 2, "good" if ally else "danger")
        canvas.write(1, rows - 1, health.pad(1, 1))
        inside = rows - 2
    else:
        for y in range(rows):
            canvas.put(0, y, "▌" if mark else "▏", edge)
        health = clip(gauges.health_numbers(unit, change), room - 4)
        canvas.write(1, 0, join((_name(unit, ally, mark, room - health.cell_length), health)))
        inside = rows - 1
    headline, rest = gauges.intent(unit, change, room)
    rest = rest or Content.styled(unit.text, "muted italic")
    head = [headline] * bool(headline or not unit.lane)
    spare = inside - len(head)
    statuses, fitted = gauges.badges(unit.statuses, room, max(0, spare - bool(rest)))
    if not fitted:
        statuses, _ = gauges.badges(unit.statuses, room, spare)
    for y, line in enumerate((*head, *wrap(rest, room, spare - len(statuses))), 1):
        canvas.write(1, y, line if unit.alive else restyle(line, "muted"))
    for y, line in enumerate(statuses, 1 + inside - len(statuses)):
        canvas.write(1, y, line)
    return canvas
