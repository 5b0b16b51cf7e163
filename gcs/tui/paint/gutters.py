"""Beside the hand on a large screen: the energy, the piles, and the button that ends the turn."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Final

from textual.content import Content
from textual.geometry import Region

from gcs.base.looks import Game
from gcs.observation.values import ObservedBattle, ObservedSeat
from gcs.text.spans import capitalised
from gcs.tui.canvas import HEAVY, ROUND, Canvas, Hotspot
from gcs.tui.paint.pictures import draw, fitted

GUTTER: Final = 14
PILES: Final = ("Draw", "Discard", "Exhaust")


def pile_sizes(seat: ObservedSeat) -> tuple[int, int, int]:
    return seat.draw_size, len(seat.discard_pile), len(seat.exhaust_pile)


def paint_gutters(canvas: Canvas, hand: Region, battle: ObservedBattle) -> None:
    seat = battle.own
    is_spent = bool(battle.choice or (battle.forecast and all(card.refusal for card in seat.hand)))
    left, right = 1, hand.right + 1
    gauge = _gauge(canvas.game, seat.energy, seat.energy_per_turn, battle.energy_name)
    canvas.blit(left - 1, hand.y + 1, gauge)
    canvas.blit(right, hand.y + 1, _button(bool(battle.choice), is_spent))
    places = ((left, hand.bottom - 4), (right, hand.bottom - 7), (right, hand.bottom - 4))
    for index, (place, size) in enumerate(zip(places, pile_sizes(seat), strict=True)):
        canvas.blit(*place, _pile(index, size))


@lru_cache(32)
def _gauge(game: Game, energy: int, per_turn: int, name: str) -> Canvas:
    canvas = Canvas(GUTTER, 7)
    left = Region(1, 0, GUTTER - 2, canvas.height)
    has_energy = energy > 0
    iron = "frame" if has_energy else "border"
    glass = Region(left.x + 2, 2, 8, 3)
    if picture := game.screen_pictures.get("gauge"):
        for y, heat in zip(glass.line_range, (14, 30, 20), strict=True):
            canvas.fill(Region(glass.x + 1, y, 6, 1), f"background~accent~{heat * has_energy}")
        art = fitted(picture, left.width, 6)
        draw(canvas, left.x + (left.width - art.width) // 2, 0, art, iron)
    else:
        canvas.box(glass.grow((0, 1, 1, 1)), iron, "panel")
    canvas.centre(left, 3, Content.styled(f"{energy}/{per_turn}", "text bold"))
    canvas.centre(left, 4, Content.styled("●" * min(energy, 6), "accent"))
    canvas.centre(left, 6, Content.styled(capitalised(name), "muted"))
    return canvas


@cache
def _button(is_choice: bool, is_spent: bool) -> Canvas:
    canvas = Canvas(GUTTER - 2, 3)
    look = ("accent", "highlight", HEAVY) if is_spent else ("frame", "panel", ROUND)
    canvas.box(canvas.area, *look)
    label, key = ("Confirm", "enter") if is_choice else ("End turn", "e")
    canvas.centre(canvas.area, 1, Content.styled(label, "accent bold"))
    canvas.mark(canvas.area, Hotspot("key", key))
    return canvas


@lru_cache(128)
def _pile(index: int, size: int) -> Canvas:
    canvas = Canvas(GUTTER - 2, 3)
    canvas.box(canvas.area, "border", "panel", title=Content.styled(PILES[index], "muted"))
    canvas.put(2, 1, "▌" * min(5, (size + 1) // 2), "frame")
    canvas.put(canvas.width - 2 - len(str(size)), 1, str(size), "text bold")
    canvas.mark(canvas.area, Hotspot("pile", index))
    return canvas
