"""Raising events, finding their triggers, and holding an effect while `before` triggers run."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import Final, NamedTuple

from gcs.engine.hooks import concerns
from gcs.events import Cancelled, Term
from gcs.model.entities import (
    DEAD,
    FORECAST_DEAD,
    HAND,
    IN_PLAY,
    NO_CARD,
    NO_CODE,
    NO_UNIT,
    Card,
    Unit,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import Code, Op, Trigger
from gcs.model.state import State


class EventKind(NamedTuple):
    fields: tuple[str, ...]
    """What `event` has."""
    doc: str
    interceptable: bool = False


_UNITS: Final = ("source", "target")
_HIT: Final = (*_UNITS, "amount", "card")
_CARD: Final = (*_UNITS, "card")
_STATUS: Final = (*_UNITS, "amount", "status")

EVENTS: Final = {
    "battle_start": EventKind(_UNITS, "About a side, once the starting hand is drawn."),
    "turn_start": EventKind(_UNITS, "About a side, after its armor reset, energy and draw."),
    "turn_end": EventKind(_UNITS, "About a side, while its cards are still in hand."),
    "battle_won": EventKind(_UNITS, "About the winning side, just before BattleWon."),
    "card_played": EventKind(_HIT, "About the hero. `amount` is the energy paid.", True),
    "card_drawn": EventKind(_CARD, "About the hero. A burned card does not count."),
    "card_discarded": EventKind(_CARD, "About the hero, when a step discards a card."),
    "card_exhausted": EventKind(_CARD, "About the hero."),
    "left_play": EventKind(
        _CARD, "About the minion that left play, or for another card, its hero."
    ),
    "shuffled": EventKind(_UNITS, "About the hero, when the discard pile is shuffled in."),
    "attacks": EventKind(_UNITS, "About the unit that started a fight, after it.", True),
    "attacked": EventKind(_HIT, "About the unit hit by an `attack`, even if armor held.", True),
    "damaged": EventKind(_HIT, "About the unit that lost HP.", True),
    "healed": EventKind(_HIT, "About the unit that regained HP.", True),
    "armor_gained": EventKind(_HIT, "About the unit that gained armor.", True),
    "status_gained": EventKind(_STATUS, "About the unit that gained stacks.", True),
    "status_lost": EventKind(_STATUS, "About the unit whose status has gone."),
    "summoned": EventKind(_UNITS, "About the unit that joined."),
    "died": EventKind(_UNITS, "About the dead unit. `source` dealt the last blow.", True),
    "fled": EventKind(_UNITS, "About the unit that left."),
}
SIGNAL: Final = "signal."
SIGNAL_EVENT: Final = EventKind(_HIT, "An author's own event, sent by the step `signal`.")

ENGINE_CODE: Final[dict[str, Code]] = {}
"""The engine's own frames, by path, so that a saved stack can name them. Filled on import."""


def pop_frame(state: State, frame: Frame) -> None:
    state.stack.pop()
    state.busy = True


def engine_code(name: str, *ops: Op) -> Code:
    labels = (*(f"#{index}" for index in range(len(ops))), "#end")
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
        if state.log is not None:
            for frame in frames:
                frame.cause = state.log.cause if cause is None else cause
        state.pending += frames
        state.busy = True


def listeners(state: State, event: TriggerEvent, subject: Unit | int) -> list[Frame]:
    """A frame for each trigger on `event`, in the order in which they resolve."""
    name = event.name
    off_unit = name in state.off_unit
    found: list[tuple[Trigger, Unit, Card]] = []
    for side in (state.active, 1 - state.active):
        for unit in state.sides[side]:
            if name in unit.triggers and unit.fate != FORECAST_DEAD:
                found += [(trigger, unit, NO_CARD) for trigger in unit.triggers[name]]
        if off_unit:
            found += _card_triggers(state, side, event)
    if off_unit:
        player = state.seats[0].hero
        found += [(one, player, NO_CARD) for one in state.encounter.traits.triggers.get(name, ())]

    frames = []
    for trigger, holder, card in found:
        if trigger.of == "this":
            is_mine = card.uid == event.card if card.uid else trigger.status == event.status
            if not is_mine or (not card.uid and holder is not subject):
                continue
        elif not is_about(state, trigger.of, holder, subject):
            continue
        frame = Frame(trigger.code, holder, NO_UNIT, card)
        frame.event, frame.triggered = event, True
        if trigger.status is not None:
            frame.stacks = holder.statuses[trigger.status]
        frames.append(frame)
    state.budget -= len(frames)
    return frames if state.log is None else state.log.triggers_to_run(state, event, frames)


def live_zone(card: Card) -> str:
    """Where a card's triggers are live."""
    return IN_PLAY if "power" in card.tags or card.spec.type != "spell" else HAND


def _card_triggers(
    state: State, side: int, event: TriggerEvent
) -> list[tuple[Trigger, Unit, Card]]:
    seat = state.seats[side]
    if seat.side != side or seat.hero.fate == FORECAST_DEAD:
        return []
    # A dead hero's cards trigger on the deaths of its own batch, and on nothing after it.
    has_left = seat.hero.fate == DEAD and seat.hero not in state.sides[side]
    cards = [*seat.zones[IN_PLAY], *seat.hand]
    concerned = state.cards.get(event.card)
    if concerned is not None and concerned.side == side and concerned not in cards:
        cards.append(concerned)
    return [
        (trigger, state.holder_of(card), card)
        for card in cards
        for trigger in card.spec.traits.triggers.get(event.name, ())
        if trigger.of == "this" or card.zone == live_zone(card)
        if not (has_left and state.holder_of(card) is seat.hero)
    ]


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
    frames.append(held)
    if state.log is not None:
        for waiting in frames:
            waiting.cause = state.log.cause
    state.pending += frames
    state.busy = True
    return True


def _depth_of(stack: list[Frame], frame: Frame) -> int:
    """Its index, or -1. A running frame is near the top, and a loop's stack is thousands deep."""
    if frame.code is not NO_CODE:
        for depth in reversed(range(len(stack))):
            if stack[depth] is frame:
                return depth
    return -1


def cancel(state: State, frame: Frame) -> None:
    """Stop the effect that the running `before` trigger has intercepted."""
    for waiting in islice(reversed(state.stack), 1, None):
        if waiting.code.kind == "engine":
            if state.log is not None and not waiting.cancelled:
                state.log.add(Cancelled(frame.event.name.removeprefix("before ")))
            waiting.cancelled = True
            return
        # The later `before` triggers are skipped, so they spend no stacks or charges.
        waiting.pc = waiting.code.exit
