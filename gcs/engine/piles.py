"""Sending a card to a pile where something may come first: a `before` trigger, or a full zone."""

from __future__ import annotations

from typing import Final

from gcs.engine.hooks import hooked
from gcs.engine.triggers import engine_code, follow_up, held_effect, intercept, queue
from gcs.engine.zones import move, move_all, place
from gcs.model.entities import DISCARD, DISCARDED, EXHAUST, NO_UNIT, RESOLVING, Card, Seat
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.mechanic_specs import ZoneSpec
from gcs.model.specs import Code
from gcs.model.state import State


def exhaust(state: State, frame: Frame, card: Card) -> None:
    if not _is_held(state, frame, card, "before card_exhausted", _HELD_EXHAUST):
        move(state, state.seats[card.side], card, EXHAUST)


def discard(state: State, frame: Frame, card: Card) -> None:
    """Discard a card as a step does."""
    if not _is_held(state, frame, card, "before card_discarded", _HELD_DISCARD):
        _discard(state, card)


def _discard(state: State, card: Card) -> None:
    seat = state.seats[card.side]
    seat.hero.count(DISCARDED, 1)
    move(state, seat, card, DISCARD, "card_discarded")


def _is_held(state: State, frame: Frame, card: Card, name: str, code: Code) -> bool:
    if name not in state.listened:
        return False
    hero = state.seats[card.side].hero
    event = TriggerEvent(name, hero.uid, hero.uid, 0, card.uid)
    return intercept(state, frame, code, event, hero, None, (card.zone,))


def _finish_exhaust(state: State, frame: Frame, held: Frame) -> None:
    """A card that a trigger has moved stays there, and a played one that is spared is discarded."""
    card = state.cards[held.event.card]
    if card.zone == held.extra[0] and (card.zone == RESOLVING or not held.cancelled):
        move(state, state.seats[card.side], card, DISCARD if held.cancelled else EXHAUST)


def _finish_discard(state: State, frame: Frame, held: Frame) -> None:
    card = state.cards[held.event.card]
    if card.zone == held.extra[0] and not held.cancelled:
        _discard(state, card)


def send(state: State, frame: Frame, card: Card, pile: str, at: str) -> None:
    """Put a card in a pile or in an author's zone, as a step does."""
    if pile in state.content.zones:
        follow_up(state, frame, _ARRIVE, card, pile)
    else:
        place(state, state.seats[card.side], card, pile, at)


def slots_of(state: State, seat: Seat, zone: ZoneSpec) -> int | None:
    slots = zone.definition.slots
    return None if slots is None else hooked(state, f"{zone.id}_slots", seat.hero, slots)


def _is_full(state: State, card: Card, zone: ZoneSpec) -> bool:
    seat = state.seats[card.side]
    slots = slots_of(state, seat, zone)
    return slots is not None and card.zone != zone.id and len(seat.zones.get(zone.id, ())) >= slots


def _make_room(state: State, frame: Frame) -> None:
    card, zone = frame.this, state.content.zones[frame.extra[0]]
    if zone.when_full is not None and _is_full(state, card, zone):
        steps = Frame(zone.when_full, state.seats[card.side].hero, NO_UNIT, card, frame.stream)
        steps.triggered = True
        frame.extra += (card.zone,)
        queue(state, [steps])


def _arrive(state: State, frame: Frame) -> None:
    card, (id, *was) = frame.this, frame.extra
    seat, zone = state.seats[card.side], state.content.zones[id]
    if was and card.zone not in was:
        return  # `when_full` has sent it somewhere else.
    if _is_full(state, card, zone):
        move_all(state, seat, [card], DISCARD, reason=f"there is no room in {zone.name}")
    else:
        seat.zones.setdefault(id, [])
        move(state, seat, card, id)


_HELD_EXHAUST: Final = held_effect("card_exhausted", _finish_exhaust)
_HELD_DISCARD: Final = held_effect("card_discarded", _finish_discard)
_ARRIVE: Final = engine_code("enter_zone", _make_room, _arrive)
