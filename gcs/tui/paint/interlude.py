"""The screens between battles: the reward, and the end of the run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from textual.geometry import Region

from gcs.tui.canvas import DASHED, HEAVY, ROUND, Canvas, Spot
from gcs.tui.paint import cards, chrome
from gcs.tui.paint.pixels import lettering, picture, stamp
from gcs.tui.paint.scenery import landscape
from gcs.tui.text import Line, clip, plain, repen, wrap
from gcs.tui.views import CardView, OfferView

_LOOKS: Final = {
    "card": ("frost", "sheaf"),
    "energy": ("lantern", "lamp"),
    "discount": ("moss", "coin"),
}


def reward(
    canvas: Canvas,
    seed: str,
    headline: str,
    standing: Line,
    offers: Sequence[OfferView],
    lit: int | None,
) -> None:
    roomy = chrome.roomy(canvas)
    columns = min(38, (canvas.width - 2) // max(1, len(offers)))
    rows = min(21, canvas.height - (12 if roomy else 7))
    left = (canvas.width - columns * len(offers)) // 2
    top = (canvas.height - rows) // 2 + 1
    busy = Region(left, top - 4, columns * len(offers), rows + 6)
    horizon = top + rows - 4
    canvas.blit(0, 1, landscape(canvas.width, canvas.height - 2, horizon, seed, busy))
    canvas.centre(canvas.area, top - 3 - roomy, plain(headline, "lantern bold"))
    canvas.centre(canvas.area, top - 2 - roomy, standing)
    for index, offer in enumerate(offers):
        place = Region(left + index * columns + roomy, top, columns - 2 * roomy, rows)
        canvas.mark(place, Spot("offer", index))
        _offer(canvas, place.grow((index == lit, 0, 0, 0)), index, offer, index == lit)
    keys = (("d", "View deck"), ("x", "Skip"), ("m", "Monitor"))
    hints = [chrome.Hint(key, label, key) for key, label in keys]
    chrome.buttons(canvas, canvas.area, top + rows + roomy, hints)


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
        art = picture(emblem, 2 if spare >= 9 and not listed else 1)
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


def ending(canvas: Canvas, won: bool, verdict: str, facts: Sequence[Line]) -> None:
    word = lettering("VICTORY" if won else "DEFEAT", 2 if chrome.roomy(canvas) else 1)
    horizon = canvas.height * 11 // 20
    top = max(2, horizon - len(word) - 5)
    span = max(len(word[0]), 44)
    busy = Region((canvas.width - span) // 2, top - 1, span, canvas.height)
    glow = "dawn" if won else "embers"
    canvas.blit(0, 1, landscape(canvas.width, canvas.height - 2, horizon, verdict, busy, glow))
    stamp(canvas, (canvas.width - len(word[0])) // 2, top, word, "lantern" if won else "blood")
    canvas.centre(canvas.area, top + len(word) + 1, plain(verdict, "bone italic"))
    for y, line in enumerate(facts, horizon + 2):
        canvas.centre(canvas.area, y, line)
    keys = (("d", "View deck"), ("m", "Monitor"), ("q", "Quit"))
    hints = [chrome.Hint(key, label, key) for key, label in keys]
    chrome.buttons(canvas, canvas.area, min(canvas.height - 3, horizon + len(facts) + 4), hints)
