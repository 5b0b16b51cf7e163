"""The choices that the rules open: the mulligan, and discarding down to the hand limit."""

from __future__ import annotations

from typing import Final

from gcs.engine.choices import ask_cards
from gcs.engine.triggers import engine_code
from gcs.engine.zones import HAND_IS_FULL, deal, hand_limit, move_all, shuffle
from gcs.model.entities import DISCARD, DRAW
from gcs.model.frames import Frame
from gcs.model.state import State


def _offer_mulligan(state: State, frame: Frame) -> None:
    seat = state.seats[frame.me.side]
    ask_cards(state, seat, "Choose cards to send back for new ones", seat.hand, 0, len(seat.hand))


def _redraw(state: State, frame: Frame) -> None:
    seat = state.seats[frame.me.side]
    if state.picked:
        move_all(state, seat, [state.cards[uid] for uid in state.picked], DRAW)
        shuffle(state, seat)
        deal(state, seat, len(state.picked))


def _pick_excess(state: State, frame: Frame) -> None:
    seat = state.seats[frame.me.side]
    limit = hand_limit(state, seat)
    excess = len(seat.hand) - limit
    if state.rules.overdraw == "choose":
        ask_cards(
            state, seat, f"Your hand is too full: discard {excess}", seat.hand, excess, excess
        )
    else:
        state.picked = tuple(card.uid for card in seat.hand[limit:])


def _discard_excess(state: State, frame: Frame) -> None:
    cards = [state.cards[uid] for uid in state.picked]
    move_all(state, state.seats[frame.me.side], cards, DISCARD, reason=HAND_IS_FULL)


MULLIGAN: Final = engine_code("mulligan", _offer_mulligan, _redraw)
TRIM: Final = engine_code("hand_limit", _pick_excess, _discard_excess)
