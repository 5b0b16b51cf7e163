"""A card's face at any size, and the ways a hand of them is laid out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from textual.content import Content
from textual.geometry import Region

from gcs.observation.values import (
    ObservedBattle,
    ObservedCard,
    ObservedSeat,
)
from gcs.run.faces import Badge
from gcs.text.spans import Span
from gcs.tui.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.layout import clip, first_fit, restyle, wrap
from gcs.tui.paint.pictures import draw, fitted
from gcs.tui.symbols import RARITIES

PAGE: Final = 10
"""As many cards as there are digits."""

_COLOURS: Final = {
    "attack": "danger",
    "power": "secondary",
    "skill": "info",
    "unplayable": "muted",
    "minion": "good",
    "enchantment": "secondary",
    "ritual": "secondary",
    "equipment": "info",
    "trap": "danger",
    "relic": "heading",
    "modifier": "danger",
    "service": "good",
    "item": "good",
}
_MARKS: Final = {
    "better": ("good bold", "↑"),
    "worse": ("danger bold", "↓"),
    "keyword": ("heading", ""),
}
_NARROWEST: Final = 13


def plain_card(name: str, text: str, tag: str = "", uid: int = 0) -> ObservedCard:
    """Something that is drawn as a card but is not one. It has no id, and so no cost."""
    return ObservedCard(uid, "", name, (Span(text),), tags=(tag,) if tag else ())


def relic_card(relic: Badge) -> ObservedCard:
    text = f"{relic.text} ({relic.counter})" if relic.counter else relic.text
    return plain_card(relic.name, text, relic.kind)._replace(picture=relic.picture)


def slotted_cards(seat: ObservedSeat) -> list[ObservedCard]:
    """The cards in play that are not drawn as a unit, or on one."""
    return [card for card in seat.in_play if card.type not in ("minion", "enchantment")]


def held_cards(battle: ObservedBattle) -> tuple[ObservedCard, ...]:
    """The hand, or in its place the options of an open choice."""
    if (choice := battle.choice) is None:
        return battle.own.hand
    return tuple(one.card or plain_card(one.name, one.text, uid=one.uid) for one in choice.options)


def cost_label(cost: int | None) -> str:
    return "X" if cost is None else str(cost)


def shows_cost(card: ObservedCard) -> bool:
    return bool(card.id) and card.type != "item" and "unplayable" not in card.tags


def kinds_of(card: ObservedCard) -> tuple[str, ...]:
    """Its type, unless it is an ordinary spell, and its tags."""
    return card.tags if card.type == "spell" else (card.type, *card.tags)


@lru_cache(512)
def rules_text(card: ObservedCard) -> Content:
    marked = ((text, _MARKS.get(mark, ("text", ""))) for text, mark in card.spans)
    return Content.assemble(*((text + sign, style) for text, (style, sign) in marked))


@lru_cache(512)
def face(
    card: ObservedCard,
    columns: int,
    rows: int,
    key: str = "",
    highlighted: bool = False,
    ticked: bool = False,
) -> Canvas:
    # Copies of a card look alike, so one drawing serves them all.
    canvas = _face(card._replace(uid=0, targets=()), columns, rows, highlighted, ticked)
    dull = card.refusal and not highlighted
    return _titled(canvas, key, card.name, "muted" if dull else "text bold")


@lru_cache(512)
def _titled(untitled: Canvas, key: str, name: str, style: str) -> Canvas:
    canvas = Canvas(untitled.width, untitled.height)
    canvas.blit(0, 0, untitled)
    title = Content.styled(name, style)
    title = Content.assemble((key, "accent bold"), " ", title) if key else title
    canvas.write(1, 0, first_fit(canvas.width - 2, title.pad(1, 1), title))
    return canvas


@lru_cache(512)
def _face(card: ObservedCard, columns: int, rows: int, highlighted: bool, ticked: bool) -> Canvas:
    colour = next((one for tag, one in _COLOURS.items() if tag in kinds_of(card)), "heading")
    dull = bool(card.refusal)
    background = "highlight" if highlighted else "panel" if dull else "card"
    edge = (
        "accent" if highlighted else "good" if ticked else "border" if dull else f"{colour}~card~30"
    )
    edges = DOUBLE if ticked else HEAVY if highlighted else DASHED if dull else ROUND
    canvas = Canvas(columns, rows)
    canvas.box(canvas.area, edge, background, edges)

    _foot(canvas, card, colour, ticked)

    room = rows - 2
    has_margin = columns >= 18 and rows > 5 and len(wrap(rules_text(card), columns - 4)) <= room
    across = columns - 2 - 2 * has_margin
    text = restyle(rules_text(card), "muted") if dull and not highlighted else rules_text(card)
    body = wrap(text, across, room)
    # The reason gives way to the text here; it is always shown in full above the hand.
    why_not = "" if "unplayable" in card.tags else card.refusal
    reason = wrap(Content.styled(why_not, "danger italic"), across, room - len(body))
    spare = room - len(body) - len(reason)
    y = 1 + (spare > 1)
    if room >= 8 and spare >= 3 and card.picture:
        art = fitted(card.picture, columns - 2, max(3, spare - 1))
        tint = "faint" if dull else colour if highlighted else f"{colour}~card~45"
        top = 1 + (spare > art.height + 1)
        draw(canvas, (columns - art.width) // 2, top, art, tint, 70 * dull)
        y = top + art.height + (spare > art.height)
    for row in body:
        canvas.centre(canvas.area, y, row)
        y += 1
    for y, row in enumerate(reason, rows - 1 - len(reason)):
        canvas.centre(canvas.area, y, row)
    return canvas


def _foot(canvas: Canvas, card: ObservedCard, colour: str, ticked: bool) -> None:
    y, x = canvas.height - 1, 1
    if shows_cost(card):
        style = "muted bold" if card.refusal else "background on accent bold"
        x = canvas.put(x, y, f" ●{cost_label(card.cost)} ", style)
        if card.cost != card.printed_cost:
            cheaper = (card.cost or 0) < (card.printed_cost or 0)
            x = canvas.put(x, y, f" was {card.printed_cost} ", "good" if cheaper else "danger")
    kinds = kinds_of(card)
    kind = next((tag for tag in kinds if tag in _COLOURS), kinds[0] if kinds else "")
    kind = "▲{} ♥{}".format(*card.stats) if card.stats else kind
    rarity = RARITIES[card.rarity].glyph if card.rarity in RARITIES else ""
    label = "√ chosen" if ticked else rarity + kind
    line = Content.styled(label, "good bold" if ticked else "muted" if card.refusal else colour)
    if label and (ticked or line.cell_length <= canvas.width - x - 1):
        line = clip(line, canvas.width - 2)
        canvas.write(max(1, x * (not ticked), canvas.width - 2 - line.cell_length), y, line)


def page_start(index: int | None) -> int:
    return (index or 0) // PAGE * PAGE


def paint_hand(canvas: Canvas, area: Region, cards: Sequence[ObservedCard], focus: Focus) -> None:
    """Fans the cards out, or sets them in two rows when a fan would be too tight to read."""
    if focus.preview and focus.preview.card and (at := focus.card) is not None:
        cards = (*cards[:at], cards[at]._replace(spans=focus.preview.card.spans), *cards[at + 1 :])
    first = page_start(focus.card)
    shown = cards[first : first + PAGE]
    if not shown:
        return
    raised = None if focus.card is None else focus.card - first
    in_rows = area.width // len(shown) < _NARROWEST
    places = _two_rows(area, len(shown)) if in_rows else _fan(area, len(shown), raised)
    for index, (card, place) in enumerate(zip(shown, places, strict=True)):
        if index != raised:
            ticked = first + index in focus.ticked
            canvas.blit(*place.offset, face(card, *place.size, _digit(index), False, ticked))
        reach = place if in_rows else Region(place.x, area.y, place.width, area.height)
        canvas.mark(reach, Hotspot("card", first + index))
    if raised is not None:
        place = _grown(shown[raised], places[raised].grow((0, in_rows, 0, in_rows)), area)
        ticked = first + raised in focus.ticked
        canvas.blit(*place.offset, face(shown[raised], *place.size, _digit(raised), True, ticked))
    if len(cards) > PAGE:
        label = Content.styled(f"+{len(cards) - len(shown)} more▸", "background on heading")
        canvas.write(
            area.right - label.cell_length, area.bottom - 1, label, Hotspot("key", "pagedown")
        )


def _digit(index: int) -> str:
    return str((index + 1) % 10)


def _grown(card: ObservedCard, place: Region, area: Region) -> Region:
    """A raised card is as tall as its text needs, and then as wide."""
    columns = place.width
    while (rows := len(wrap(rules_text(card), columns - 4)) + 2) > area.height:
        if columns + 2 > area.width:
            break
        columns += 2
    rows = min(area.height, max(rows, place.height))
    x = place.x - (columns - place.width) // 2
    return Region(x, place.bottom - rows, columns, rows).translate_inside(area)


@lru_cache(64)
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


def _two_rows(area: Region, count: int) -> list[Region]:
    across = (count + 1) // 2
    columns, rows = min(22, area.width // across), area.height // 2
    left = area.x + (area.width - across * columns) // 2
    return [
        Region(left + index % across * columns, area.y + index // across * rows, columns, rows)
        for index in range(count)
    ]
