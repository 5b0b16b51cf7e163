"""The units in the field: as figures where there is room, and as plaques in a crowd."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from gcs.tui.canvas import HEAVY, ROUND, Canvas, Spot
from gcs.tui.paint import gauges
from gcs.tui.paint.scenery import landscape
from gcs.tui.text import Line, clip, join, plain, repen, width, wrap
from gcs.tui.views import BattleView, Change, Focus, UnitView

_ART_ROWS: Final = 5
_NARROWEST_FIGURE: Final = 19
_SHROUD: Final = (" .-. ", "(· ·)", "/   \\", "^^^^^")
"""Stands in for a unit that has no art."""


def field(canvas: Canvas, area: Region, view: BattleView, focus: Focus) -> None:
    units = (*view.allies, *view.enemies)
    changes = tuple(focus.preview.of(unit.uid) if focus.preview else None for unit in units)
    struck = frozenset(f.uid for f in focus.floats if f.pen == "blood" and f.rise == 0)
    lights = tuple(
        "struck"
        if unit.uid in struck
        else "acting"
        if unit.uid == focus.actor
        else ("aimed" if focus.aiming else "watched")
        if unit.uid == focus.unit
        else ""
        for unit in units
    )
    picture = _field(*area.size, view.name, view.act, units, len(view.allies), changes, lights)
    canvas.mark(area, Spot("field"))
    canvas.blit(area.x, area.y, picture)
    if focus.banner:
        rows = Region(area.x, area.y + area.height // 2 - 2, area.width, 3)
        canvas.fill(rows, "panel")
        canvas.put(rows.x, rows.y, "─" * rows.width, "stubble")
        canvas.centre(rows, rows.y + 1, plain(" ".join(focus.banner.upper()), "lantern bold"))
        canvas.put(rows.x, rows.y + 2, "─" * rows.width, "stubble")


@lru_cache(32)
def _field(
    columns: int,
    rows: int,
    seed: str,
    act: int,
    units: tuple[UnitView, ...],
    allies: int,
    changes: tuple[Change | None, ...],
    lights: tuple[str, ...],
) -> Canvas:
    canvas = Canvas(columns, rows)
    below = 3 if rows < 13 else 5
    horizon = rows - below
    usual = 32 if columns > 100 or len(units) < 2 else 28
    slot = min(
        usual + 14 * (len(units) < 3 and any(unit.text for unit in units)),
        columns // max(1, len(units)),
    )
    standing = slot >= _NARROWEST_FIGURE and all(
        gauges.badges(unit.statuses, slot - 2, below - 2)[1] for unit in units
    )
    if standing:
        left, top = (columns - slot * len(units)) // 2, max(0, horizon - _ART_ROWS - 3)
        places = [Region(left + slot * n, top, slot, rows - top) for n in range(len(units))]
    else:
        places = _grid(canvas.area, len(units))
    busy = Region.from_union(places) if places else Region()
    canvas.blit(0, 0, landscape(columns, rows, horizon, seed, busy, act))
    for index, (unit, place) in enumerate(zip(units, places, strict=False)):
        ally = index < allies
        if standing:
            _figure(canvas, place, horizon, unit, ally, changes[index], lights[index])
        else:
            plaque = _plaque(*place.size, unit, ally, changes[index], lights[index])
            canvas.blit(place.x, place.y, plaque)
        canvas.mark(place, Spot("unit", unit.uid))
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


def _name(unit: UnitView, ally: bool, light: str, room: int) -> Line:
    name = f"{unit.name} (ally)" if ally and not unit.ready else unit.name + " (ready)" * ally
    name += f" +{len(unit.enchantments)}" * bool(unit.enchantments)
    if light in ("aimed", "acting"):
        pen = f"night on {'lantern' if light == 'aimed' else 'blood'} bold"
        return (("► ", pen), *clip(plain(name, pen), room - 4), (" ◄", pen))
    pen = "bone bold underline" if light == "watched" else "bone bold" if unit.alive else "ash"
    return clip(plain(name, pen), room)


def _figure(
    canvas: Canvas,
    place: Region,
    horizon: int,
    unit: UnitView,
    ally: bool,
    change: Change | None,
    light: str,
) -> None:
    room = place.width - 2
    art = (unit.art or _SHROUD)[-_ART_ROWS:]
    across = min(room, max(map(cell_len, art)))
    tall = canvas.height - horizon > 3
    top = horizon - len(art)
    pen = {"struck": "blood bold", "acting": "lantern bold", "aimed": "lantern bold"}.get(
        light, "edge" if not unit.alive else "moss" if ally else "straw"
    )
    x = place.x + (place.width - across) // 2 + (light == "struck")
    for y, row in enumerate(art, top):
        body = set_cell_size(row, across).rstrip()
        canvas.put(x + len(body) - len(body.lstrip()), y, body.lstrip(), pen)

    headline, rest = gauges.intent(unit.intent, change, room)
    lines = (headline, *wrap(rest, room, max(1, min(2, top - 1))))
    for y, line in enumerate(lines, max(0, top - max(2, len(lines)) - tall)):
        canvas.centre(place, y, line)

    canvas.centre(place, horizon, _name(unit, ally, light, room))
    health = gauges.health(unit, change, min(room, 24), "moss" if ally else "blood")
    canvas.centre(place, horizon + 1, health)
    statuses, _ = gauges.badges(unit.statuses, room, canvas.height - horizon - 2)
    spare = canvas.height - horizon - 2 - len(statuses)
    trick = wrap(plain(unit.text, "ash italic"), room, spare) if unit.alive else ()
    for y, line in enumerate((*statuses, *trick), horizon + 2):
        canvas.centre(place, y, line)


@lru_cache(128)
def _plaque(
    columns: int, rows: int, unit: UnitView, ally: bool, change: Change | None, light: str
) -> Canvas:
    canvas = Canvas(columns, rows, "lit" if light else "panel")
    edge = {"": "edge", "watched": "straw", "aimed": "lantern"}.get(light, "blood")
    room = columns - 2
    if rows >= 5:
        edges = HEAVY if light in ("aimed", "acting") else ROUND
        name = _name(unit, ally, light, room - 2)
        canvas.box(canvas.area, edge, "lit" if light else "panel", edges, name)
        health = gauges.health(unit, change, room - 2, "moss" if ally else "blood")
        canvas.write(1, rows - 1, ((" ", edge), *health, (" ", edge)))
        inside = rows - 2
    else:
        for y in range(rows):
            canvas.put(0, y, "▌" if light else "▏", edge)
        health = gauges.health(unit, change, min(room - 4, width(gauges.health(unit, change, 99))))
        health = tuple(piece for piece in health if piece[0].strip("━╍─ "))
        canvas.write(1, 0, join((_name(unit, ally, light, room - width(health)), health)))
        inside = rows - 1
    headline, rest = gauges.intent(unit.intent, change, room)
    rest = rest if width(rest) else plain(unit.text, "ash italic")
    spare = inside - 1
    statuses, fitted = gauges.badges(unit.statuses, room, max(0, spare - bool(width(rest))))
    if not fitted:
        statuses, _ = gauges.badges(unit.statuses, room, spare)
    for y, line in enumerate((headline, *wrap(rest, room, spare - len(statuses))), 1):
        canvas.write(1, y, line if unit.alive else repen(line, "ash"))
    for y, line in enumerate(statuses, 1 + inside - len(statuses)):
        canvas.write(1, y, line)
    return canvas
