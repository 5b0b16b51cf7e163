"""The title screen: the name over the backdrop, and the chosen hero standing in it."""

from __future__ import annotations

from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import Picture
from gcs.tui.canvas import Canvas
from gcs.tui.paint.layout import BLANK, is_large, wrap
from gcs.tui.paint.lettering import lettering
from gcs.tui.paint.pictures import Sprite, draw, fitted
from gcs.tui.paint.scenery import backdrop

_MENU_COLUMNS: Final = 38


class Portrait(NamedTuple):
    name: str
    picture: Picture | None
    description: str
    hp: str
    deck: str
    relics: tuple[tuple[str, str], ...]


def paint_title(canvas: Canvas, hero: Portrait | None, items: int, note: str) -> Region:
    """Returns the room for the menu's items. A `note` takes the tagline's place."""
    large = is_large(canvas)
    small, words = _name(canvas.game.title, canvas.width - 4, large)
    tall = sum(word.height + large for word in words)
    y = 2 + max(0, canvas.height - tall - max(21, items + 8)) // 3
    span = 98 if large else 78
    menu = Region((canvas.width - span) // 2, y + tall + 2, _MENU_COLUMNS + 2 * large, items + 2)
    menu = menu.intersection(Region(0, 0, canvas.width, canvas.height - 1))
    horizon = menu.y + 5
    side = Region(menu.right + 2, menu.y, span - menu.width - 2, canvas.height - 1 - menu.y)
    busy = Region(menu.x - 1, y - 1, span + 2, canvas.height)
    backdrop(canvas, horizon, busy)
    canvas.centre(canvas.area, y - 1, Content.styled(small, "title bold"))
    for word in words:
        draw(canvas, (canvas.width - word.width) // 2, y, word, "title")
        y += word.height + large
    said = Content.styled(note, "heading") or Content.styled(canvas.game.tagline, "muted italic")
    for row, line in enumerate(wrap(said, canvas.width - 2, 2), y):
        canvas.centre(canvas.area, row, line)
    if hero:
        _hero(canvas, side, horizon, hero)
    return canvas.box(menu, "frame", "panel").grow((0, 1, 0, 1))


def _name(title: str, room: int, large: bool) -> tuple[str, list[Sprite]]:
    """As much of its end as fits is in large letters. What comes before is a line of text."""
    words = title.split()
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words))]
    even = sorted(splits[1:], key=lambda pair: max(map(len, pair)))
    layouts = [("", lines, 2) for lines in ((title,), *even[:1]) if large]
    layouts += [(first, (rest,), 1) for first, rest in splits]
    for small, lines, scale in layouts:
        drawn = [lettering(line, scale, ("title", "accent")) for line in lines]
        if all(one and one.width <= room for one in drawn):
            spaced = " ".join(small.upper())
            return spaced if len(spaced) <= room else small, [*filter(None, drawn)]
    return title, []


def _hero(canvas: Canvas, area: Region, horizon: int, hero: Portrait) -> None:
    if hero.picture:
        art = fitted(hero.picture, area.width, 5)
        x = area.x + (area.width - art.width) // 2
        draw(canvas, x, horizon - art.height, art, "heading bold")
    health = canvas.game.words(f"  {hero.hp} HP")
    name = Content.assemble((hero.name, "accent bold"), (health, "good"))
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
