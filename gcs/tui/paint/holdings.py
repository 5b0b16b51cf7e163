"""A seat's resources, zones and items, as a row of labels that fits the room it has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from textual.content import Content

from gcs.events import ResourceChanged
from gcs.observation.labels import figure_of, fill_label
from gcs.observation.values import ObservedCard, ObservedSeat, ObservedZone
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.paint.cards import rules_text
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.layout import BLANK, clip, join
from gcs.tui.symbols import EMPTY_SLOT

ITEM_KEY: Final = "f"
_LETTERS: Final = (24, 10, 6, 3, 0)
"""How much of each card's name is shown, from the most room to the least. At 0 they are counted."""


class Label(NamedTuple):
    text: Content
    hotspot: Hotspot | None = None


def hotspot_of(seat: ObservedSeat, id: str) -> Hotspot:
    """For a resource or a zone."""
    return Hotspot("holding", f"{seat.side} {id}")


def needs_own_row(seat: ObservedSeat) -> bool:
    return bool(seat.resources or seat.zones)


def labels(seat: ObservedSeat, focus: Focus, room: int) -> list[Label]:
    for letters in _LETTERS:
        found = list(_labels(seat, focus, letters))
        if width(found) <= room:
            break
    return found


def width(row: Sequence[Label]) -> int:
    return sum(label.text.cell_length + 2 for label in row)


def paint_labels(canvas: Canvas, x: int, y: int, row: Sequence[Label], room: int) -> None:
    """The longest are cut first."""
    share = room
    while sum(min(one.text.cell_length, share) + 2 for one in row) > room and share > 2:
        share -= 1
    for text, hotspot in row:
        x = canvas.write(x, y, clip(text, share), hotspot) + 2


def item_caption(seat: ObservedSeat, focus: Focus) -> Content:
    """What the item that is picked would do, or why it cannot be used."""
    if (item := next((one for one in seat.items if one.uid == focus.actor), None)) is None:
        return BLANK
    about = rules_text((focus.preview and focus.preview.card) or item)
    why_not = Content.styled(focus.refusal, "danger")
    heading = Content.styled(f"{item.name}:", "accent bold")
    return join((heading, why_not, Content(" ").join(about.split())))


def _labels(seat: ObservedSeat, focus: Focus, letters: int) -> Iterator[Label]:
    if seat.extra_turns:
        turns = f"+{seat.extra_turns} turn{'s' * (seat.extra_turns > 1)}"
        yield Label(Content.styled(turns, "good bold"))
    coming = focus.preview.events if focus.preview else ()
    changes = (one for one in coming if isinstance(one, ResourceChanged) and one.side == seat.side)
    after = {change.resource.id: change.total for change in changes}
    for one in seat.resources:
        amount = fill_label(one.amount, one.most)
        if after.get(one.id, one.amount) != one.amount:
            amount += f"→{after[one.id]}"
        text = Content.assemble((f"{one.name} ", "heading"), (amount, "accent bold"))
        yield Label(text, hotspot_of(seat, one.id))
    for zone in seat.zones:
        yield Label(_zone(zone, letters), hotspot_of(seat, zone.id))
    yield from _items(seat, focus, letters)


def _zone(zone: ObservedZone, letters: int) -> Content:
    name = Content.styled(zone.name, "heading")
    if not (letters and (zone.cards or zone.slots)):
        return join((name, Content.styled(fill_label(len(zone.cards), zone.slots), "text bold")))
    names = (f" {_short(card, letters)}{figure_of(card)} " for card in zone.cards)
    cards = (Content.styled(one, "info on card") for one in names)
    empty = [Content.styled(EMPTY_SLOT.glyph, EMPTY_SLOT.style)] * (
        (zone.slots or 0) - len(zone.cards)
    )
    return join((name, *cards, *empty))


def _items(seat: ObservedSeat, focus: Focus, letters: int) -> Iterator[Label]:
    if not seat.items:
        return
    count = f" {fill_label(len(seat.items), seat.item_slots)}" * (letters in (0, _LETTERS[0]))
    heading = Content.assemble((ITEM_KEY, "accent bold"), (f" Items{count}", "muted"))
    yield Label(heading, Hotspot("key", ITEM_KEY))
    for item in seat.items if letters else ():
        is_picked = item.uid == focus.actor
        style = "background on accent bold" if is_picked else "muted" if item.refusal else "good"
        mark = Content.styled("►", style) if is_picked else BLANK
        yield Label(mark + Content.styled(_short(item, letters), style), Hotspot("item", item.uid))


def _short(card: ObservedCard, letters: int) -> str:
    return clip(Content(card.name), letters).plain
