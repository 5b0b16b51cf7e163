"""A few offers side by side: a reward, or what a rest gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from textual.content import Content
from textual.geometry import Region

from gcs.observation.values import ObservedCard
from gcs.tui.canvas import DASHED, HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint import bars, cards
from gcs.tui.paint.layout import BLANK, clip, is_large, restyle, wrap
from gcs.tui.paint.pictures import draw, fitted
from gcs.tui.paint.scenery import backdrop

_NARROWEST: Final = 19
_COLOURS: Final = {
    "card": "info",
    "energy": "accent",
    "discount": "good",
    "heal": "good",
    "upgrade": "info",
}


class OfferPanel(NamedTuple):
    kind: str
    title: str
    text: str
    unavailable: str
    options: Sequence[ObservedCard] = ()


def paint_offers(
    canvas: Canvas,
    head: Sequence[Content],
    offered: Sequence[OfferPanel],
    highlighted: int | None,
    buttons: Sequence[bars.KeyHint],
    is_rest: bool = False,
) -> None:
    """Panels side by side, as many as fit. A rest's picture stands between its two."""
    middle = canvas.game.screen_pictures.get("rest") if is_rest else None
    has_middle = middle is not None
    large = is_large(canvas)
    gap = (30 if large else 18) * has_middle
    count = max(1, min(len(offered), (canvas.width - 2) // _NARROWEST))
    first = max(0, (highlighted or 0) - count + 1)
    columns = min(38 - 6 * has_middle, (canvas.width - 2 - gap) // count)
    span = columns * count + gap
    lines = [row for line in head for row in wrap(line, min(canvas.width - 2, 112), 2)]
    rows = min(
        13 + 4 * large if has_middle else 21, canvas.height - len(lines) - (10 if large else 5)
    )
    left, top = (canvas.width - span) // 2, (canvas.height - rows + len(lines)) // 2
    busy = Region(left, top - len(lines) - 2, span, rows + len(lines) + 4)
    horizon = top + rows - 3
    backdrop(canvas, horizon, busy, "defeat" if has_middle else "")
    for y, line in enumerate(lines, top - len(lines) - 1 - large):
        canvas.centre(canvas.area, y, line)
    if middle is not None:
        art = fitted(middle, gap - 2, rows - 1, 1 + large)
        y = horizon + 2 + large - art.height
        draw(canvas, (canvas.width - art.width) // 2, y, art, "accent")
    for index, offer in enumerate(offered[first : first + count], first):
        x = left + (index - first) * (columns + gap)
        place = Region(x + large, top, columns - 2 * large, rows)
        canvas.mark(place, Hotspot("option", index))
        _offer(
            canvas, place.grow((index == highlighted, 0, 0, 0)), index, offer, index == highlighted
        )
    if out_of_sight := len(offered) - count:
        buttons = (*buttons, bars.KeyHint("→", f"{out_of_sight} more", "right"))
    bars.buttons(canvas, canvas.area, top + rows + large, buttons)


def _offer(canvas: Canvas, place: Region, index: int, offer: OfferPanel, highlighted: bool) -> None:
    colour = _COLOURS.get(offer.kind, "heading")
    emblem = canvas.game.screen_pictures.get(offer.kind if offer.kind in _COLOURS else "option")
    edges = HEAVY if highlighted else DASHED if offer.unavailable else ROUND
    edge = "accent" if highlighted else "border" if offer.unavailable else f"{colour}~panel~35"
    title = Content.assemble((f"{index + 1} ", "accent bold"), (offer.title, "text bold"))
    inside = canvas.box(place, edge, "highlight" if highlighted else "panel", edges, title)
    if offer.unavailable:
        head = wrap(
            Content.styled(f"Unavailable: {offer.unavailable}", "muted italic"), inside.width
        )
    else:
        head = wrap(Content.styled(offer.text, colour), inside.width)
    room = inside.height - len(head) - 1
    listed = _options(offer.options, inside.width, room)
    y, spare = inside.y, room - len(listed)
    if spare >= 4 and emblem:
        scale = 2 if spare - highlighted >= 8 and not listed else 1
        art = fitted(emblem, inside.width, spare - 1, scale)
        y += min(max(0, spare - art.height - 1) // 2, 1 if listed else 3)
        x, is_dull = place.x + (place.width - art.width) // 2, bool(offer.unavailable)
        draw(canvas, x, y, art, "faint" if is_dull else colour, 100 * is_dull)
        y += art.height + 1
    for line in head:
        canvas.centre(inside, y, line)
        y += 1
    for row, line in enumerate(listed, y + 1):
        canvas.write(inside.x, row, line)


def _options(options: Sequence[ObservedCard], columns: int, rows: int) -> list[Content]:
    """Each card with as much of its text as there is room for."""
    for most, gap in ((4, 1), (3, 1), (3, 0), (2, 0), (1, 0), (0, 0)):
        lines: list[Content] = []
        for card in options:
            lines += [BLANK] * (gap if lines else 0)
            lines.append(
                clip(
                    Content.assemble(
                        (f"●{cards.cost_label(card.cost)} ", "accent"), (card.name, "text bold")
                    ),
                    columns,
                )
            )
            lines += wrap(restyle(cards.rules_text(card), "muted"), columns, most)
        if len(lines) <= rows:
            return lines
    return [*lines[: rows - 1], Content.styled(f"and {len(lines) - rows + 1} more", "muted")]
