"""Raising events, finding their triggers, and holding an effect while `before` triggers run."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import Final

from gcs.engine.hooks import concerns
from gcs.engine.live_cards import cards_live_elsewhere, holder_for, live_zone
from gcs.events import Cancelled, Term
from gcs.model.entities import (
    DEAD,
    FORECAST_DEAD,
    IN_PLAY,
    NO_CARD,
    NO_CODE,
    NO_UNIT,
    Card,
    Seat,
    Unit,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import Code, Op, Traits, Trigger
from gcs.model.state import State

ENGINE_CODE: Final[dict[str, Code]] = {}
"""The engine's own frames, by path, so that a saved stack can name them. Filled on import."""


def pop_frame(state: State, frame: Frame) -> None:
    state.stack.pop()
    state.busy = True


def engine_code(name: str, *ops: Op) -> Code:
    labels = (*[f"#{index}" for index in range(len(ops))], "#end")
    code = Code(
        f"engine.{name}", "engine", tuple((op, None) for op in (*ops, pop_frame)), labels, 0
    )
    return ENGINE_CODE.setdefault(code.path, code)


def raise_event(
    state: State,
    event: TriggerEvent,
    subject: Unit | int,
    cause: int | None = None,
) -> None:
    """Queue the triggers on `event`, which is about a unit or a whole side.

    Callers first test `name in state.listened`, so an event with no triggers is never built.
    """
    frames = listeners(state, event, subject)
    if frames:
        queue(state, frames, cause)


def raise_own(state: State, name: str, traits: Traits, hero: Unit, card: Card = NO_CARD) -> None:
    """Queue the triggers of one card, item or relic on an event that concerns it alone."""
    event = TriggerEvent(name, hero.uid, hero.uid, 0, card.uid)
    frames = [Frame(one.code, hero, NO_UNIT, card) for one in traits.triggers.get(name, ())]
    for frame in frames:
        frame.event, frame.triggered = event, True
    state.budget -= len(frames)
    queue(state, frames if state.log is None else state.log.triggers_to_run(state, event, frames))


def queue(state: State, frames: list[Frame], cause: int | None = None) -> None:
    """Have these run, in order, before the running step's next instruction."""
    if state.log is not None:
        for frame in frames:
            frame.cause = state.log.cause if cause is None else cause
    state.pending.extend(frames)
    state.busy = True


def follow_up(state: State, frame: Frame, code: Code, card: Card, *extra: int | str) -> None:
    """Queue a part of the running step that may have to wait for triggers or a choice."""
    later = Frame(code, frame.me, frame.target, card, frame.stream)
    later.triggered, later.extra = True, extra
    queue(state, [later])


def listeners(state: State, event: TriggerEvent, subject: Unit | int) -> list[Frame]:
    """A frame for each trigger on `event`, in the order in which they resolve."""
    name = event.name
    off_unit = name in state.off_unit
    whole_side = -1 if isinstance(subject, Unit) else subject
    frames: list[Frame] = []
    for turn in range(2):
        side = state.active ^ turn
        for unit in state.sides[side]:
            if unit.triggers and name in unit.triggers and unit.fate != FORECAST_DEAD:
                for trigger in unit.triggers[name]:
                    # Most triggers are about their own holder, and most holders are not it.
                    if trigger.of != "self" or unit is subject or side == whole_side:
                        _add_frame(state, frames, trigger, event, subject, unit, NO_CARD)
        if off_unit and state.seats[side].side == side:
            _add_card_frames(state, frames, event, subject, state.seats[side])
    if off_unit and name in state.encounter.traits.triggers:
        for trigger in state.encounter.traits.triggers[name]:
            _add_frame(state, frames, trigger, event, subject, state.seats[0].hero, NO_CARD)
    state.budget -= len(frames)
    return frames if state.log is None else state.log.triggers_to_run(state, event, frames)


def _add_frame(
    state: State,
    frames: list[Frame],
    trigger: Trigger,
    event: TriggerEvent,
    subject: Unit | int,
    holder: Unit,
    card: Card,
) -> None:
    """Only if the event is about what the trigger's `of` names."""
    if trigger.of == "this":
        is_mine = card.uid == event.card if card.uid else trigger.status == event.word
        if not is_mine or (not card.uid and holder is not subject):
            return
    elif not is_about(state, trigger.of, holder, subject):
        return
    frame = Frame(trigger.code, holder, NO_UNIT, card)
    frame.event, frame.triggered = event, True
    if trigger.status is not None:
        frame.stacks = holder.statuses[trigger.status]
    frames.append(frame)


def _add_card_frames(
    state: State, frames: list[Frame], event: TriggerEvent, subject: Unit | int, seat: Seat
) -> None:
    if seat.hero.fate == FORECAST_DEAD:
        return
    # A dead hero's cards trigger on the deaths of its own batch, and on nothing after it.
    has_left = seat.hero.fate == DEAD and seat.hero not in state.sides[seat.side]
    cards = seat.zones[IN_PLAY] + seat.hand
    if state.hears.zoned:
        cards += cards_live_elsewhere(seat)
    concerned = state.cards.get(event.card, NO_CARD) if event.card else NO_CARD
    if concerned.spec.traits.triggers and concerned.side == seat.side and concerned not in cards:
        cards.append(concerned)
    for card in cards:
        triggers = card.spec.traits.triggers
        if not triggers or event.name not in triggers:
            continue
        for trigger in triggers[event.name]:
            holder = holder_for(state, card, trigger) if _is_live(card, trigger) else None
            if holder is not None and not (has_left and holder is seat.hero):
                _add_frame(state, frames, trigger, event, subject, holder, card)


def _is_live(card: Card, trigger: Trigger) -> bool:
    if trigger.zones:
        return card.zone in trigger.zones
    return trigger.of == "this" or card.zone == live_zone(card)


def is_about(state: State, of: str, holder: Unit, subject: Unit | int) -> bool:
    if isinstance(subject, Unit):
        return concerns(of, holder, subject)
    if holder.side != subject:
        return of in ("foes", "any")
    if of == "allies":
        return any(unit.alive and unit is not holder for unit in state.sides[subject])
    return of != "foes"


def held_effect(name: str, finish: Callable[[State, Frame, Frame], None]) -> Code:
    """The code that finishes an intercepted effect: `finish(state, performer's frame, held)`."""

    def commit(state: State, held: Frame) -> None:
        finish(state, state.stack[held.x] if held.x >= 0 else held, held)

    return engine_code(f"held.{name}", commit)


def intercept(
    state: State,
    frame: Frame,
    code: Code,
    event: TriggerEvent,
    subject: Unit,
    terms: list[Term] | None = None,
    extra: tuple[object, ...] = (),
) -> bool:
    """If `event` has `before` triggers, queue them and then `code`, and return true."""
    frames = listeners(state, event, subject)
    if not frames:
        return False
    held = Frame(code, frame.me, NO_UNIT, frame.this)
    held.event, held.triggered, held.terms, held.extra = event, True, terms, extra
    held.x = _depth_of(state.stack, frame)
    queue(state, [*frames, held])
    return True


def _depth_of(stack: list[Frame], frame: Frame) -> int:
    """Its index, or -1. A running frame is near the top, and a loop's stack is thousands deep."""
    if frame.code is not NO_CODE:
        for depth in range(len(stack) - 1, -1, -1):
            if stack[depth] is frame:
                return depth
    return -1


def cancel(state: State, frame: Frame) -> None:
    """Stop the effect that the running `before` trigger has intercepted."""
    for waiting in islice(reversed(state.stack), 1, None):
        if waiting.code.kind == "engine":
            if state.log is not None and not waiting.cancelled:
                state.log.add(Cancelled, frame.event.name.removeprefix("before "))
            waiting.cancelled = True
            return
        # The later `before` triggers are skipped, so they spend no stacks or charges.
        waiting.pc = waiting.code.exit
