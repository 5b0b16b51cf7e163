"""The screens between battles: the reward, a rest, and the end of the run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from textual.geometry import Region

from gcs.tui.canvas import DASHED, HEAVY, ROUND, Canvas, Spot
from gcs.tui.paint import cards, chrome
from gcs.tui.paint.pixels import lettering, picture, stamp
from gcs.tui.paint.scenery import backdrop
from gcs.tui.text import Line, clip, plain, repen, wrap
from gcs.tui.views import CardView, OfferView

_LOOKS: Final = {
    "card": ("frost", "cards"),
    "energy": ("lantern", "lamp"),
    "discount": ("moss", "coin"),
    "heal": ("moss", "crescent"),
    "upgrade": ("frost", "scythe"),
}


def offers(
    canvas: Canvas,
    act: int,
    head: Sequence[Line],
    offered: Sequence[OfferView],
    lit: int | None,
    buttons: Sequence[chrome.Hint],
    fire: bool = False,
) -> None:
    """Panels side by side. With `fire`, one burns between the two."""
    roomy = chrome.roomy(canvas)
    hearth = (30 if roomy else 18) * fire
    columns = min(38 - 6 * fire, (canvas.width - 2 - hearth) // max(1, len(offered)))
    span = columns * len(offered) + hearth
    lines = [row for line in head for row in wrap(line, min(canvas.width - 2, 112), 2)]
    rows = min(13 + 4 * roomy if fire else 21, canvas.height - len(lines) - (10 if roomy else 5))
    left, top = (canvas.width - span) // 2, (canvas.height - rows + len(lines)) // 2
    busy = Region(left, top - len(lines) - 2, span, rows + len(lines) + 4)
    horizon = top + rows - 3
    backdrop(canvas, act, horizon, busy, "embers" if fire else "")
    for y, line in enumerate(lines, top - len(lines) - 1 - roomy):
        canvas.centre(canvas.area, y, line)
    if fire:
        _fire(canvas, horizon, 1 + roomy)
    for index, offer in enumerate(offered):
        place = Region(left + index * (columns + hearth) + roomy, top, columns - 2 * roomy, rows)
        canvas.mark(place, Spot("offer", index))
        _offer(canvas, place.grow((index == lit, 0, 0, 0)), index, offer, index == lit)
    chrome.buttons(canvas, canvas.area, top + rows + roomy, buttons)


def _fire(canvas: Canvas, ground: int, scale: int) -> None:
    flame, logs = picture("flame", scale), picture("logs", scale)
    x, top = (canvas.width - len(flame[0])) // 2, ground + 1 - len(flame) - scale
    for down, row in enumerate(flame):
        stamp(canvas, x, top + down, (row,), f"blood~lantern~{100 * down // (len(flame) - 1)}")
    stamp(canvas, x, top + len(flame), logs, "stubble")


def _offer(canvas: Canvas, place: Region, index: int, offer: OfferView, lit: bool) -> None:
    colour, emblem = _LOOKS.get(offer.kind, ("straw", "coin"))
    edges = HEAVY if lit else DASHED if offer.unavailable else ROUND
    edge = "lantern" if lit else "edge" if offer.unavailable else f"{colour}~panel~35"
    title = ((f"{index + 1} ", "lantern bold"), (offer.title, "bone bold"))
    inside = canvas.box(place, edge, "lit" if lit else "panel", edges, title)
    if offer.unavailable:
        head = wrap(plain(f"Unavailable: {offer.unavailable}", "ash italic"), inside.width)
    else:
        head = wrap(plain(offer.text, colour), inside.width)
    room = inside.height - len(head) - 1
    listed = _options(offer.options, inside.width, room)
    y, spare = inside.y, room - len(listed)
    if spare >= 4:
        art = picture(emblem, 2 if spare - lit >= 8 and not listed else 1)
        y += min(max(0, spare - len(art) - 1) // 2, 1 if listed else 3)
        x = place.x + (place.width - len(art[0])) // 2
        stamp(canvas, x, y, art, "faint" if offer.unavailable else colour)
        y += len(art) + 1
    for line in head:
        canvas.centre(inside, y, line)
        y += 1
    for row, line in enumerate(listed, y + 1):
        canvas.write(inside.x, row, line)


def _options(options: Sequence[CardView], columns: int, rows: int) -> list[Line]:
    """Each card with as much of its text as there is room for."""
    for most, gap in ((4, 1), (3, 1), (3, 0), (2, 0), (1, 0), (0, 0)):
        lines: list[Line] = []
        for card in options:
            lines += [()] * (gap if lines else 0)
            lines.append(clip(((f"●{card.cost} ", "lantern"), (card.name, "bone bold")), columns))
            lines += wrap(repen(cards.rules_text(card), "ash"), columns, most)
        if len(lines) <= rows:
            return lines
    return [*lines[: rows - 1], plain(f"and {len(lines) - rows + 1} more", "ash")]


def ending(
    canvas: Canvas,
    won: bool,
    verdict: Sequence[Line],
    facts: Sequence[Line],
    figures: Sequence[tuple[int, str]],
    buttons: Sequence[chrome.Hint],
) -> None:
    roomy = chrome.roomy(canvas)
    word = lettering("VICTORY" if won else "DEFEAT", 2 if roomy else 1)
    horizon = canvas.height // 2 - (not roomy)
    top = max(2, horizon - len(word) - 5 - 2 * roomy)
    span = max(len(word[0]), 48)
    busy = Region((canvas.width - span) // 2, top - 1, span, canvas.height)
    backdrop(canvas, 1, horizon, busy, "dawn" if won else "embers")
    stamp(canvas, (canvas.width - len(word[0])) // 2, top, word, "lantern" if won else "blood")
    for y, line in enumerate(verdict, top + len(word) + 1):
        canvas.centre(canvas.area, y, line)

    columns = 98 if roomy else 80
    panel = Region((canvas.width - columns) // 2, horizon + 2 * roomy, columns, len(facts) + 5)
    inside = canvas.box(panel.grow((0, 0, 2 * roomy, 0)), "stubble", "panel")
    for y, line in enumerate(facts, inside.y + roomy):
        canvas.centre(inside, y, line)
    each, y = (columns - 2) // len(figures), inside.y + roomy + len(facts) + 1
    for index, (number, label) in enumerate(figures):
        cell = Region(panel.x + 1 + index * each, y, each, 2)
        canvas.centre(cell, y, plain(f"{number:,}", "lantern bold"))
        canvas.centre(cell, y + 1, plain(label, "ash"))
    chrome.buttons(canvas, canvas.area, inside.bottom + 2, buttons)
