"""Playing a card: from the hand, through the stack, to a pile."""

from __future__ import annotations

from typing import Final

from gcs.engine.board import put_in_slot
from gcs.engine.card_changes import expire_mods
from gcs.engine.hooks import hooked
from gcs.engine.payment import cost_of, pay, price_in, prices_of
from gcs.engine.piles import exhaust
from gcs.engine.resources import change_resource
from gcs.engine.targeting import aim
from gcs.engine.triggers import held_effect, intercept, listeners
from gcs.engine.zones import move
from gcs.events import CardPlayed, Term
from gcs.model.entities import (
    DISCARD,
    IN_PLAY,
    NO_UNIT,
    PLAYED,
    RESOLVING,
    Card,
    Seat,
    Unit,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.mechanic_specs import ALL_THERE_IS, ENERGY, ResourceSpec
from gcs.model.state import State


def play_from_hand(state: State, card: Card, target: Unit | Card) -> None:
    """Start a card that has passed the checklist, and pay for it."""
    seat, log = state.seats[card.side], state.log
    terms: list[Term] | None = None if log is None else []
    cost = cost_of(state, card, terms)
    prices = _explained_prices(state, card) if state.hears.prices else None
    frame = begin_play(state, seat, card, target, cost, None, terms)
    if log is not None:
        log.cause = frame.cause
    if cost:
        change_resource(state, seat, ENERGY, -cost, None, seat.hero, card.uid)
    if prices is not None:
        for resource, price, explained in prices:
            paid = pay(state, seat, resource, price, card, explained)
            if price == ALL_THERE_IS:
                frame.x = paid
    if state.hears.x_value:
        frame.x = hooked(state, "x_value", seat.hero, frame.x, None, card)


def _explained_prices(state: State, card: Card) -> list[tuple[ResourceSpec, int, list[Term]]]:
    prices = []
    for resource, _ in prices_of(state, card):
        terms: list[Term] = []
        prices.append((resource, price_in(state, card, resource, terms), terms))
    return prices


def begin_play(
    state: State,
    seat: Seat,
    card: Card,
    target: Unit | Card,
    paid: int,
    outer: Frame | None,
    terms: list[Term] | None = None,
) -> Frame:
    """Put a card on the stack. `outer` is the frame of the step that plays it, if one does."""
    spec, hero, log = card.spec, seat.hero, state.log
    frame = Frame(spec.code, hero, NO_UNIT, card, "cards")
    if spec.target == "none":
        target = NO_UNIT
    else:
        aim(frame, target)
    frame.x = paid
    if outer is not None:
        frame.triggered, frame.stream, frame.pc = outer.triggered, outer.stream, spec.after_pay
    if log is not None:
        aimed = target.ref if target.uid else None
        explained = () if spec.is_x else tuple(terms or ())
        log.cause = frame.cause = log.add_at(
            spec.code.origin, CardPlayed, card.ref, aimed, paid, explained
        )
    move(state, seat, card, RESOLVING)
    if state.hears.card_played:
        # The triggers are found now, and wait under the card on the stack until it has finished.
        event = TriggerEvent("card_played", hero.uid, target.uid, paid, card.uid)
        waiting = listeners(state, event, hero)
        for trigger in waiting:
            trigger.cause = frame.cause
        state.stack += reversed(waiting)
        frame.extra = (len(waiting),)
    state.stack.append(frame)
    state.busy = True
    if state.hears.before_card_played:
        event = TriggerEvent("before card_played", hero.uid, target.uid, paid, card.uid)
        intercept(state, frame, _HELD_PLAY, event, hero)
    return frame


def replay(state: State, card: Card, target: Unit | Card, outer: Frame) -> None:
    """Run a card's steps again. The card stays where it is, and no `card_played` is raised."""
    frame = Frame(card.spec.code, state.seats[card.side].hero, NO_UNIT, card, outer.stream)
    frame.triggered, frame.event, frame.pc = outer.triggered, _REPLAY, card.spec.after_pay
    aim(frame, target)
    frame.x = outer.event.amount if outer.event.card == card.uid else 0
    frame.cause = None if state.log is None else state.log.cause
    state.stack.append(frame)
    state.busy = True


def finish_card(state: State, frame: Frame) -> None:
    """The last instruction but one of every card."""
    if frame.event.name == _REPLAY.name:
        return
    card = frame.this
    seat = state.seats[card.side]
    if state.log is not None:
        state.log.under(frame.cause)
    if not frame.cancelled:
        seat.hero.count(PLAYED, 1)
        seat.played += (card.uid,)
    # Its own steps may have sent it somewhere already.
    if card.spec.type != "spell" and card.zone == RESOLVING and not frame.cancelled:
        put_in_slot(state, card, frame.target)
    if card.zone == RESOLVING:
        tags = card.tags
        if "power" in tags and not frame.cancelled:
            move(state, seat, card, IN_PLAY)
        elif "exhaust" in tags:
            exhaust(state, frame, card)
        else:
            move(state, seat, card, DISCARD)
    if card.mods:
        expire_mods(state, card, "played")


def _finish_play(state: State, frame: Frame, held: Frame) -> None:
    if not held.cancelled:
        return
    frame.pc, frame.cancelled = frame.code.exit, True
    waiting = frame.extra[0] if frame.extra else 0
    for trigger in state.stack[held.x - waiting : held.x]:
        trigger.pc = trigger.code.exit


_REPLAY: Final = TriggerEvent("echo")
_HELD_PLAY: Final = held_effect("card_played", _finish_play)
