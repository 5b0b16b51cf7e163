"""One unit in the field: standing over its name, beside it, or as a panel in a crowd."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from gcs.observation.values import ObservedUnit, PreviewedUnit
from gcs.tui import symbols
from gcs.tui.canvas import HEAVY, ROUND, Canvas
from gcs.tui.paint import gauges
from gcs.tui.paint.layout import clip, join, restyle, wrap
from gcs.tui.paint.pictures import Sprite, draw, fitted, of_text

ART_ROWS: Final = 5
_DEFAULT_ART: Final = (" .-. ", "(· ·)", "/   \\", "^^^^^")
"""Stands in for a unit that has no art."""
_POINTERS: Final = {
    "aimed": ("► {} ◄", "accent"),
    "acting": ("► {} ◄", "danger"),
    "hinted": ("» {} «", "info"),
}


class Figure(NamedTuple):
    unit: ObservedUnit
    ally: str
    """`ally`, `ready`, or empty for an enemy."""
    change: PreviewedUnit | None
    mark: str
    """`struck`, `acting`, `aimed`, `hinted`, `watched`, or empty."""

    @property
    def rule(self) -> Content:
        return Content.styled(self.unit.text * self.unit.alive, "muted italic")

    def health(self, room: int) -> Content:
        return gauges.health(self.unit, self.change, room, "good" if self.ally else "danger")

    def name(self, room: int) -> Content:
        unit, ally, mark = self.unit, self.ally, self.mark
        # In lanes, its row says whose it is.
        name = f"{unit.name} ({ally})" if ally == "ready" or (ally and not unit.lane) else unit.name
        if unit.enchantments:
            name += f" {symbols.IN_PLAY['enchantment'].glyph}{len(unit.enchantments)}"
        if mark in _POINTERS:
            form, colour = _POINTERS[mark]
            name = _shortened(name, unit.number, room - cell_len(form.format("")))
            return Content.styled(form.format(name), f"background on {colour} bold")
        style = "text bold underline" if mark == "watched" else "text bold"
        return Content.styled(_shortened(name, unit.number, room), style if unit.alive else "muted")

    def name_and_health(self, room: int) -> Content:
        health = clip(gauges.health_numbers(self.unit, self.change), room - 4)
        return join((self.name(room - health.cell_length - 1), health))

    def art(self, columns: int, rows: int, scale: int = 1) -> Sprite:
        picture = self.unit.picture or of_text((self.unit.art or _DEFAULT_ART)[-ART_ROWS:])
        assert picture is not None
        return fitted(picture, columns, rows, scale)

    def draw(self, canvas: Canvas, x: int, y: int, art: Sprite) -> None:
        unit, mark = self.unit, self.mark
        style = {"struck": "danger bold", "acting": "accent bold", "aimed": "accent bold"}.get(
            mark, "border" if not unit.alive else "good" if self.ally else "heading"
        )
        mix = 100 if not unit.alive else {"struck": 70, "acting": 25, "aimed": 25}.get(mark, 0)
        draw(canvas, x + (mark == "struck"), y, art, style, mix)


def _shortened(name: str, number: int, room: int) -> str:
    """The number that tells a unit from its namesakes is the last thing to be cut."""
    stem = name.removesuffix(f" {number}")
    suffix = name[len(stem) :]
    return clip(Content(clip(Content(stem), room - len(suffix)).plain + suffix), room).plain


def paint_standing(
    canvas: Canvas, place: Region, horizon: int, figure: Figure, art: Sprite
) -> None:
    """Its intent above it, and the rest below the horizon."""
    unit, room, below = figure.unit, place.width - 2, canvas.height - horizon
    top = horizon - art.height
    figure.draw(canvas, place.x + (place.width - art.width) // 2, top, art)
    headline, rest = gauges.intent(unit, figure.change, room)
    above = (headline, *wrap(rest, room, max(1, min(2, top - 1))))
    for y, line in enumerate(above, max(0, top - max(2, len(above)) - (below > 3))):
        canvas.centre(place, y, line)

    statuses, _ = gauges.badges(unit.statuses, room, max(1, below - 2 - bool(figure.rule)))
    lines = [figure.name(room), figure.health(min(room, 24)), *statuses]
    if figure.rule and len(lines) >= below:
        lines[:2] = [figure.name_and_health(room)]
    lines += (row.pad(1, 1) for row in wrap(figure.rule, room, below - len(lines)))
    for y, line in enumerate(lines, horizon):
        canvas.centre(place, y, line)


def paint_beside(canvas: Canvas, place: Region, foot: int, figure: Figure, art: Sprite) -> None:
    """Its picture at the left of `place`, down to row `foot`, and all else in a panel beside it."""
    figure.draw(canvas, place.x, foot - art.height, art)
    unit, columns = figure.unit, place.width - art.width - 2
    room = columns - 2
    headline, rest = gauges.intent(unit, figure.change, room)
    lines = [
        figure.name(room),
        figure.health(room),
        *filter(None, [headline]),
        *wrap(rest, room, 2),
    ]
    spare = place.height - len(lines)
    lines += gauges.badges(unit.statuses, room, max(1, min(3, spare - bool(figure.rule))))[0]
    lines += wrap(figure.rule, room, place.height - len(lines))
    has_margin = len(lines) + 2 <= place.height
    rows = len(lines) + 2 * has_margin
    panel = Region(place.right - columns, place.y + (place.height - rows) // 2, columns, rows)
    if has_margin:
        canvas.box(panel, "accent" if figure.mark == "aimed" else "border", "panel")
    else:
        canvas.fill(panel, "panel")
    for y, line in enumerate(lines, panel.y + has_margin):
        canvas.write(panel.x + 1, y, line)


@lru_cache(128)
def panel(columns: int, rows: int, figure: Figure) -> Canvas:
    unit, mark, room = figure.unit, figure.mark, columns - 2
    canvas = Canvas(columns, rows, "highlight" if mark else "panel")
    edge = {"": "border", "watched": "heading", "aimed": "accent", "hinted": "info"}.get(
        mark, "danger"
    )
    if rows >= 5:
        edges = HEAVY if mark in ("aimed", "acting") else ROUND
        name = figure.name(room - 2)
        canvas.box(canvas.area, edge, "highlight" if mark else "panel", edges, name)
        canvas.write(1, rows - 1, figure.health(room - 2).pad(1, 1))
        inside = rows - 2
    else:
        for y in range(rows):
            canvas.put(0, y, "▌" if mark else "▏", edge)
        canvas.write(1, 0, figure.name_and_health(room + 1))
        inside = rows - 1
    headline, rest = gauges.intent(unit, figure.change, room)
    head = [headline] * bool(headline or not unit.lane)
    spare = inside - len(head)
    about = join((rest, figure.rule), " · ")
    statuses, is_whole = gauges.badges(unit.statuses, room, max(0, spare - bool(about)))
    if not is_whole:
        statuses, _ = gauges.badges(
            unit.statuses, room, max(min(spare, 1), spare - bool(figure.rule))
        )
    for y, line in enumerate((*head, *wrap(about, room, spare - len(statuses))), 1):
        canvas.write(1, y, line if unit.alive else restyle(line, "muted"))
    for y, line in enumerate(statuses, 1 + inside - len(statuses)):
        canvas.write(1, y, line)
    return canvas
