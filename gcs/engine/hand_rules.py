"""What the rules do to a hand: the mulligan, the end of a turn, and the hand limit."""

from __future__ import annotations

from typing import Final

from gcs.engine.choices import ask_cards
from gcs.engine.hooks import denial
from gcs.engine.piles import exhaust
from gcs.engine.triggers import engine_code
from gcs.engine.zones import HAND_IS_FULL, deal, hand_limit, move_all, shuffle
from gcs.model.entities import DISCARD, DRAW
from gcs.model.frames import Frame
from gcs.model.log import Log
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


def exhaust_ethereal(state: State) -> None:
    seat = state.seats[state.active]
    if state.log is not None and state.log.hides_cards():
        _read_tag(state, state.log, "ethereal")
    for card in [card for card in seat.hand if "ethereal" in card.tags]:
        exhaust(state, state.frame_for(seat.hero), card)


def discard_hand(state: State) -> None:
    seat = state.seats[state.active]
    if state.rules.discard_hand:
        if state.log is not None and state.log.hides_cards():
            _read_tag(state, state.log, "retain")
        cards = [card for card in seat.hand if "retain" not in card.tags]
        if state.hears.hand_discard:
            if state.log is not None:
                state.log.before_using(state, cards, "read")
            cards = [card for card in cards if not denial(state, "hand_discard", seat.hero, card)]
        move_all(state, seat, cards, DISCARD)


def _read_tag(state: State, log: Log, tag: str) -> None:
    for card in state.seats[state.active].hand:
        log.before_reading(state, card, ("tag", tag), lambda _, one: tag in one.tags)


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
