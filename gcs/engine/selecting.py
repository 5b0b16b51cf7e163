"""The instructions with which a step selects cards, and then does something with each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import floor
from typing import Any, TypeAlias

from gcs.content.fields import LARGEST
from gcs.engine.choices import ask_cards
from gcs.engine.zones import create_card
from gcs.model.entities import NO_CARD, Card
from gcs.model.frames import Frame
from gcs.model.log import CardUse
from gcs.model.rolls import roll
from gcs.model.specs import Getter, Op
from gcs.model.state import State

CardsGetter: TypeAlias = Callable[[State, Frame], Sequence[Card]]


def in_order(state: State, items: Sequence[Any], count: int | None = None) -> Sequence[Any]:
    """The first `count` items, or all. Any use of a list's order goes through here."""
    if state.log is not None:
        state.log.before_using_order(state, items, count)
    return items[:count]


def cards_of(get: Getter, is_one: bool) -> CardsGetter:
    """The cards that a step can take. An item is not one of them."""

    def cards(state: State, frame: Frame) -> list[Card]:
        found: list[Card] = (
            [get(state, frame)] if is_one else list(dict.fromkeys(get(state, frame)))
        )
        return [card for card in found if card is not NO_CARD and card.spec.type != "item"]

    return cards


def selecting(
    candidates: CardsGetter,
    how_many: Getter | None,
    optional: bool,
    pick: str,
    offer: int | None,
    use: CardUse,
    prompt: Callable[[State], str],
) -> Op:
    """It leaves the cards in `state.picked`, at once or after a choice. No `how_many` is all."""

    def select(state: State, frame: Frame) -> None:
        count: int = LARGEST if how_many is None else max(floor(how_many(state, frame)), 0)
        cards = candidates(state, frame)
        # This is 0 for normal piles. It cuts short a loop that keeps making cards.
        state.budget -= len(cards) // 100
        if offer is not None:
            cards = _sample(state, frame, cards, offer)
        if pick == "random":
            cards = _sample(state, frame, cards, count)
        elif pick != "choose":
            cards = in_order(state, cards[:: -1 if pick == "last" else 1], count)
        elif not optional and count >= len(cards) > 1:
            cards = in_order(state, cards)
        seat = state.seats[frame.me.side]
        real = [card if card.uid else create_card(state, seat, card.spec) for card in cards]
        if state.log is not None:
            state.log.before_using(state, real, use)
        asks = optional or count < len(real)
        ask_cards(state, seat, prompt(state) if asks else "", real, 0 if optional else count, count)

    return select


def on_picked(effect: Callable[[State, Frame, Card], Card | None], is_change: bool) -> Op:
    """`effect` may return another card for `as` to name."""

    def run(state: State, frame: Frame) -> None:
        for uid in state.picked:
            picked = state.cards[uid]
            card = effect(state, frame, picked) or picked
            if state.log is not None and is_change:
                state.log.after_changing(state, picked, card)
            if frame.result is not None:
                frame.record(1, card=card.uid)

    return run


def _sample(state: State, frame: Frame, cards: Sequence[Card], count: int) -> Sequence[Card]:
    if count >= len(cards):
        return cards
    left = list(in_order(state, cards))
    return [left.pop(roll(state, frame.stream, len(left))) for _ in range(count)]
