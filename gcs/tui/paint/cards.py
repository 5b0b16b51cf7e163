"""A card's face at any size, and the ways a hand of them is laid out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from textual.geometry import Region

from gcs.tui.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas, Spot
from gcs.tui.paint.pixels import picture, stamp
from gcs.tui.text import Line, clip, first_fit, plain, repen, width, wrap
from gcs.tui.views import CardView, Focus

PAGE: Final = 10
"""As many cards as there are digits."""

_SUITS: Final = {
    "attack": ("blood", "scythe", "fork", "axe"),
    "power": ("plum", "lamp", "crescent"),
    "skill": ("frost", "sheaf", "gate", "lamp"),
    "unplayable": ("ash", "crow"),
    "minion": ("moss", "crow", "fork", "stook", "sheaf"),
    "enchantment": ("plum", "crescent"),
    "ritual": ("plum", "fire"),
    "equipment": ("frost", "axe", "scythe"),
    "trap": ("blood", "gate"),
    "relic": ("straw", "coin", "lamp", "crescent"),
    "service": ("moss", "fire"),
}
_EMBLEMS: Final = {"armor": "shield", "draw": "cards", "all enemies": "scythe"}
_MARKS: Final = {
    "better": ("moss bold", "↑"),
    "worse": ("blood bold", "↓"),
    "keyword": ("straw", ""),
}
_RARITIES: Final = {"uncommon": "◇", "rare": "◆"}
_NARROWEST: Final = 13


@lru_cache(512)
def rules_text(card: CardView) -> Line:
    marked = ((text, _MARKS.get(mark, ("bone", ""))) for text, mark in card.spans)
    return tuple((text + sign, pen) for text, (pen, sign) in marked)


def suit(card: CardView) -> tuple[str, str]:
    """Its colour, and an emblem for what it does, or else one that its name picks."""
    looks = (look for tag, look in _SUITS.items() if tag in card.tags)
    colour, *emblems = next(looks, ("straw", "sheaf"))
    text = "".join(words for words, _ in card.spans).lower()
    fitting = [emblem for word, emblem in _EMBLEMS.items() if word in text]
    if fitting and card.cost and (fitting[0] in emblems or "skill" in card.tags):
        return colour, fitting[0]
    return colour, emblems[sum(map(ord, card.name.rstrip("+"))) % len(emblems)]


@lru_cache(512)
def face(
    card: CardView, columns: int, rows: int, key: str = "", lit: bool = False, ticked: bool = False
) -> Canvas:
    colour, emblem = suit(card)
    dull = bool(card.refusal)
    paper = "lit" if lit else "panel" if dull else "card"
    edge = "lantern" if lit else "moss" if ticked else "edge" if dull else f"{colour}~card~30"
    edges = DOUBLE if ticked else HEAVY if lit else DASHED if dull else ROUND
    canvas = Canvas(columns, rows)
    canvas.box(canvas.area, edge, paper, edges)

    name = plain(card.name, "ash" if dull and not lit else "bone bold")
    title = ((key, "lantern bold"), (" ", edge), *name) if key else name
    canvas.write(1, 0, first_fit(columns - 2, ((" ", edge), *title, (" ", edge)), title))
    _foot(canvas, card, colour, ticked)

    room = rows - 2
    margin = 2 if columns >= 18 and rows > 5 else 1
    across = columns - 2 * margin
    text = repen(rules_text(card), "ash") if dull and not lit else rules_text(card)
    body = wrap(text, across, room)
    # The reason gives way to the text here; it is always shown in full above the hand.
    why_not = "" if "unplayable" in card.tags else card.refusal
    reason = wrap(plain(why_not, "blood italic"), across, room - len(body))
    spare = room - len(body) - len(reason)
    y = 1 + (spare > 1)
    if room >= 8 and spare >= 3:
        art = picture(emblem)
        tint = "faint" if dull else colour if lit else f"{colour}~card~45"
        top = 1 + (spare > 4)
        stamp(canvas, (columns - len(art[0])) // 2, top, art, tint)
        y = top + 3 + (spare > 3)
    for row in body:
        canvas.centre(canvas.area, y, row)
        y += 1
    for y, row in enumerate(reason, rows - 1 - len(reason)):
        canvas.centre(canvas.area, y, row)
    return canvas


def _foot(canvas: Canvas, card: CardView, colour: str, ticked: bool) -> None:
    y, x = canvas.height - 1, 1
    if card.cost and "unplayable" not in card.tags:
        pen = "ash bold" if card.refusal else "night on lantern bold"
        x = canvas.put(x, y, f" ●{card.cost} ", pen)
        if card.cost != card.printed_cost:
            cheaper = (len(card.cost), card.cost) < (len(card.printed_cost), card.printed_cost)
            x = canvas.put(x, y, f" was {card.printed_cost} ", "moss" if cheaper else "blood")
    kind = next((tag for tag in card.tags if tag in _SUITS), card.tags[0] if card.tags else "")
    kind = "▲{} ♥{}".format(*card.stats) if card.stats else kind
    label = "√ chosen" if ticked else f"{_RARITIES.get(card.rarity, '')}{kind}"
    line = plain(label, "moss bold" if ticked else "ash" if card.refusal else colour)
    if label and (ticked or width(line) <= canvas.width - x - 1):
        line = clip(line, canvas.width - 2)
        canvas.write(max(1, x * (not ticked), canvas.width - 2 - width(line)), y, line)


def page_start(index: int | None) -> int:
    return (index or 0) // PAGE * PAGE


def hand(canvas: Canvas, area: Region, cards: Sequence[CardView], focus: Focus) -> None:
    """Fans the cards out, or racks them in two rows when a fan would be too tight to read."""
    first = page_start(focus.card)
    shown = cards[first : first + PAGE]
    if not shown:
        return
    raised = None if focus.card is None else focus.card - first
    racked = area.width // len(shown) < _NARROWEST
    places = _rack(area, len(shown)) if racked else _fan(area, len(shown), raised)
    for index, (card, place) in enumerate(zip(shown, places, strict=True)):
        if index != raised:
            ticked = first + index in focus.ticked
            canvas.blit(*place.offset, face(card, *place.size, _digit(index), False, ticked))
        reach = place if racked else Region(place.x, area.y, place.width, area.height)
        canvas.mark(reach, Spot("card", first + index))
    if raised is not None:
        place = places[raised]
        if racked:
            rows = min(area.height, max(place.height, _rows_for(shown[raised], place.width + 2)))
            place = Region(place.x - 1, place.bottom - rows, place.width + 2, rows)
        place = place.translate_inside(area)
        ticked = first + raised in focus.ticked
        canvas.blit(*place.offset, face(shown[raised], *place.size, _digit(raised), True, ticked))
    if len(cards) > PAGE:
        label = plain(f"+{len(cards) - len(shown)} more▸", "night on straw")
        canvas.write(area.right - width(label), area.bottom - 1, label, Spot("key", "pagedown"))


def _digit(index: int) -> str:
    return str((index + 1) % 10)


def _rows_for(card: CardView, columns: int) -> int:
    return len(wrap(rules_text(card), columns - 4)) + 2


def _fan(area: Region, count: int, raised: int | None) -> list[Region]:
    tall = area.height >= 12
    usual = min(18 if tall else 16, area.width // count)
    widths = [usual] * count
    if raised is not None:
        large = max(usual + 4, 20)
        widths = [min(usual, (area.width - large) // max(1, count - 1))] * count
        widths[raised] = large
    gap = int(sum(widths) + count <= area.width)
    x = area.x + (area.width - sum(widths) - gap * (count - 1)) // 2
    droop = 2 if tall else 0
    rows = area.height - 1 - droop
    places = []
    for index, columns in enumerate(widths):
        from_middle = abs(index - (count - 1) / 2) / max(2, (count - 1) / 2)
        y = area.y + 1 + round(droop * from_middle**1.5)
        if index == raised:
            places.append(Region(x, area.y, columns, rows + 1))
        else:
            places.append(Region(x, y, columns, rows))
        x += columns + gap
    return places


def _rack(area: Region, count: int) -> list[Region]:
    across = (count + 1) // 2
    columns, rows = min(22, area.width // across), area.height // 2
    left = area.x + (area.width - across * columns) // 2
    return [
        Region(left + index % across * columns, area.y + index // across * rows, columns, rows)
        for index in range(count)
    ]
