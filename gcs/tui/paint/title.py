"""The title screen: the name over the field, and the chosen hero standing in it."""

from __future__ import annotations

from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.paint.pixels import lettering, stamp
from gcs.tui.paint.scenery import backdrop
from gcs.tui.text import Line, clip, plain, wrap

_MOTTO: Final = "Nothing out here can lie about what it means to do."
_NAME: Final = (("LONG HARVEST",), ("THE LONG", "HARVEST"))
_MENU_COLUMNS: Final = 38


class Portrait(NamedTuple):
    name: str
    art: tuple[str, ...]
    description: str
    hp: str
    deck: str
    relics: tuple[tuple[str, str], ...]


def title(canvas: Canvas, hero: Portrait | None, items: int) -> Region:
    """Returns the room for the menu's items."""
    roomy = chrome.roomy(canvas)
    words = [lettering(word, 1 + roomy) for word in _NAME[roomy]]
    tall = sum(len(word) + roomy for word in words)
    y = 2 + max(0, canvas.height - tall - 21) // 3
    span = 98 if roomy else 78
    menu = Region((canvas.width - span) // 2, y + tall + 2, _MENU_COLUMNS + 2 * roomy, items + 2)
    horizon = menu.y + 5
    side = Region(menu.right + 2, menu.y, span - menu.width - 2, canvas.height - 1 - menu.y)
    busy = Region(menu.x - 1, y - 1, span + 2, canvas.height)
    backdrop(canvas, 1, horizon, busy)
    if not roomy:
        canvas.centre(canvas.area, y - 1, plain("T H E", "moon bold"))
    for word in words:
        for down, row in enumerate(word):
            pen = f"moon~lantern~{100 * down // (len(word) - 1)}"
            stamp(canvas, (canvas.width - len(row)) // 2, y + down, (row,), pen)
        y += len(word) + roomy
    canvas.centre(canvas.area, y, plain(_MOTTO, "ash italic"))
    if hero:
        _hero(canvas, side, horizon, hero)
    return canvas.box(menu, "stubble", "panel").grow((0, 1, 0, 1))


def _hero(canvas: Canvas, area: Region, horizon: int, hero: Portrait) -> None:
    art = hero.art[-5:]
    x = area.x + max(0, area.width - max(map(cell_len, art), default=0)) // 2
    for y, row in enumerate(art, horizon - len(art)):
        canvas.write(x, y, clip(plain(row, "straw bold"), area.width))
    name = ((hero.name, "lantern bold"), (f"  {hero.hp} HP", "moss"))
    lines: list[Line] = [name, *wrap(plain(hero.description, "bone"), area.width, 5)]
    more: list[Line] = [((f"{relic}  ", "straw"), (text, "ash")) for relic, text in hero.relics]
    for line in (*more, (("Deck  ", "straw"), (hero.deck, "ash"))):
        rows = wrap(line, area.width)
        spare = area.bottom - horizon - len(lines) - len(rows)
        lines += [*[()] * (spare > 2), *rows] if spare >= 0 else []
    for y, line in enumerate(lines, horizon):
        canvas.centre(area, y, line)
