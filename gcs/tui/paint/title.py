"""The title screen: the name over the field, and the chosen hero standing in it."""

from __future__ import annotations

from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint.layout import BLANK, clip, is_large, wrap
from gcs.tui.paint.pixels import lettering, stamp
from gcs.tui.paint.scenery import backdrop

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


def paint_title(canvas: Canvas, hero: Portrait | None, items: int) -> Region:
    """Returns the room for the menu's items."""
    large = is_large(canvas)
    words = [lettering(word, 1 + large) for word in _NAME[large]]
    tall = sum(len(word) + large for word in words)
    y = 2 + max(0, canvas.height - tall - 21) // 3
    span = 98 if large else 78
    menu = Region((canvas.width - span) // 2, y + tall + 2, _MENU_COLUMNS + 2 * large, items + 2)
    horizon = menu.y + 5
    side = Region(menu.right + 2, menu.y, span - menu.width - 2, canvas.height - 1 - menu.y)
    busy = Region(menu.x - 1, y - 1, span + 2, canvas.height)
    backdrop(canvas, 1, horizon, busy)
    if not large:
        canvas.centre(canvas.area, y - 1, Content.styled("T H E", "moon bold"))
    for word in words:
        for down, row in enumerate(word):
            style = f"moon~accent~{100 * down // (len(word) - 1)}"
            stamp(canvas, (canvas.width - len(row)) // 2, y + down, (row,), style)
        y += len(word) + large
    canvas.centre(canvas.area, y, Content.styled(_MOTTO, "muted italic"))
    if hero:
        _hero(canvas, side, horizon, hero)
    return canvas.box(menu, "stubble", "panel").grow((0, 1, 0, 1))


def _hero(canvas: Canvas, area: Region, horizon: int, hero: Portrait) -> None:
    art = hero.art[-5:]
    x = area.x + max(0, area.width - max(map(cell_len, art), default=0)) // 2
    for y, row in enumerate(art, horizon - len(art)):
        canvas.write(x, y, clip(Content.styled(row, "heading bold"), area.width))
    name = Content.assemble((hero.name, "accent bold"), (f"  {hero.hp} HP", "good"))
    lines: list[Content] = [name, *wrap(Content.styled(hero.description, "text"), area.width, 5)]
    more: list[Content] = [
        Content.assemble((f"{relic}  ", "heading"), (text, "muted")) for relic, text in hero.relics
    ]
    for line in (*more, Content.assemble(("Deck  ", "heading"), (hero.deck, "muted"))):
        rows = wrap(line, area.width)
        spare = area.bottom - horizon - len(lines) - len(rows)
        lines += [*[BLANK] * (spare > 2), *rows] if spare >= 0 else []
    for y, line in enumerate(lines, horizon):
        canvas.centre(area, y, line)
