"""Gaining, losing and decaying stacks, and keeping a unit's index of traits up to date."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import ENEMY_PHASE, PLAYER_TURN_END
from gcs.engine.delays import postpone
from gcs.engine.hooks import hooked
from gcs.engine.triggers import engine_code, held_effect, intercept, raise_event
from gcs.events import StatusChanged, Term
from gcs.model.entities import Unit, clamp
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import StatusSpec, Traits, join
from gcs.model.state import State

_NO_TRAITS: Final = Traits()
_REVERSED: Final = {"buff": "debuff", "debuff": "buff"}


def apply_status(
    state: State,
    frame: Frame,
    unit: Unit,
    status: StatusSpec,
    stacks: int,
    turns: int = 0,
    exact: bool = False,
    fresh: bool = False,
) -> None:
    """Add stacks as a step does. With `turns`, they expire after that many turns."""
    terms = None
    if state.log is not None:
        terms = state.log.base(stacks)
        if status.kind == "neutral" or status.definition.hidden:
            state.log.mark("special")
        elif stacks:
            state.log.mark(status.kind if stacks > 0 else _REVERSED[status.kind])
    if stacks > 0:
        if "stacks_gained" in state.listened and not exact:
            card, source = frame.this, frame.me
            stacks = hooked(state, "stacks_gained", unit, stacks, terms, card, source, status.id)
        if "before status_gained" in state.listened and stacks:
            event = TriggerEvent(
                "before status_gained", frame.me.uid, unit.uid, stacks, 0, status.id
            )
            if intercept(state, frame, _HELD_STATUS, event, unit, terms, (turns, int(fresh))):
                return
    if state.hears.good_or_bad:
        _give_unless_held(state, frame, unit, status, stacks, terms, turns, fresh)
    else:
        _give(state, frame, unit, status, stacks, terms, turns, fresh)


def _good_or_bad(status: StatusSpec, stacks: int) -> str:
    """`buffed`, `debuffed`, or nothing."""
    if status.kind == "neutral" or not stacks:
        return ""
    return f"{status.kind if stacks > 0 else _REVERSED[status.kind]}ed"


def _give_unless_held(
    state: State,
    frame: Frame,
    unit: Unit,
    status: StatusSpec,
    stacks: int,
    terms: list[Term] | None,
    turns: int,
    fresh: int = 0,
) -> None:
    has_effect = stacks > 0 or unit.statuses.get(status.id, 0) > status.lowest
    name = f"before {_good_or_bad(status, stacks)}"
    event = TriggerEvent(name, frame.me.uid, unit.uid, abs(stacks), 0, status.id)
    extra = (stacks, turns, int(fresh))
    if not (has_effect and intercept(state, frame, _HELD_CHANGE, event, unit, terms, extra)):
        _give(state, frame, unit, status, stacks, terms, turns, fresh)


def _give(
    state: State,
    frame: Frame,
    unit: Unit,
    status: StatusSpec,
    stacks: int,
    terms: list[Term] | None,
    turns: int,
    fresh: int,
) -> None:
    if fresh and (status.id not in unit.statuses or status.decays_at_once):
        state.fresh += ((unit.uid, status.id),)
    # Temporary stacks and signed statuses can pass through zero, so their expiries must stay.
    cancels_expiries = not (turns or status.lowest)
    change = change_stacks(state, unit, status, stacks, frame.me.uid, terms, cancels_expiries)
    if frame.result is not None and change:
        frame.record(abs(change), unit=unit.uid)
    if state.hears.good_or_bad and (name := _good_or_bad(status, change)):
        event = TriggerEvent(name, frame.me.uid, unit.uid, abs(change), 0, status.id)
        raise_event(state, event, unit)
    if turns and change:
        expiry = Frame(_EXPIRE, unit)
        expiry.event = TriggerEvent(amount=-change, word=status.id)
        # The turn is its holder's, and an enemy's is over only when the player's next one starts.
        has_seat = state.seats[unit.side].side == unit.side
        if state.is_duel:
            # Every other PlayerTurnEnd is the holder's.
            ends_next = state.active ^ (state.phase is PLAYER_TURN_END)
            turns = 2 * turns - (unit.side == ends_next)
        postpone(state, expiry, turns, "turn_end" if has_seat else "turn_start")


def remove_status(state: State, unit: Unit, status: StatusSpec, source: int) -> None:
    """Remove every stack, and cancel the expiries of the temporary ones."""
    change_stacks(state, unit, status, -unit.statuses.get(status.id, 0), source)
    _cancel_expiries(state, unit, status)


def _cancel_expiries(state: State, unit: Unit, status: StatusSpec, direction: int = 0) -> None:
    """Cancel the expiries of temporary stacks, except those whose sign opposes `direction`."""
    state.delayed = tuple(
        one
        for one in state.delayed
        if (one.frame.code, one.frame.me, one.frame.event.word) != (_EXPIRE, unit, status.id)
        or one.frame.event.amount * direction < 0
    )


def change_stacks(
    state: State,
    unit: Unit,
    status: StatusSpec,
    amount: int,
    source: int = 0,
    terms: list[Term] | None = None,
    cancels_expiries: bool = True,
) -> int:
    """The one place where stacks change. Returns the change that was really made.

    With `cancels_expiries`, a status that reaches 0 loses its pending expiries too.
    """
    before = unit.statuses.get(status.id, 0)
    after = clamp(before + amount, status.lowest, status.highest)
    change = after - before
    if not change:
        return 0
    if "max_hp" in status.traits.names or state.hears.max_hp:
        state.busy = True
    if not before and status.slot is not None:
        for id in list(unit.statuses):
            if state.content.statuses[id].slot == status.slot:
                remove_status(state, unit, state.content.statuses[id], source)
    cause = None
    if state.log is not None:
        explained = tuple(terms or ())
        cause = state.log.add(StatusChanged, unit.ref, status.ref, change, after, explained)
    if not after:
        # Raised while the status is still there, so that its own triggers on this can fire.
        if "status_lost" in state.listened:
            event = TriggerEvent("status_lost", source, unit.uid, abs(change), 0, status.id)
            raise_event(state, event, unit, cause)
        del unit.statuses[status.id]
        if state.delayed and cancels_expiries:
            _cancel_expiries(state, unit, status, change)
        if status.traits.names:
            index_traits(state, unit)
        return change
    if before:
        unit.statuses[status.id] = after
    else:
        add_status(state, unit, status, after)
    if "status_gained" in state.listened and change > 0:
        event = TriggerEvent("status_gained", source, unit.uid, change, 0, status.id)
        raise_event(state, event, unit, cause)
    return change


def add_status(state: State, unit: Unit, status: StatusSpec, stacks: int) -> None:
    """Give a unit a status that it does not have. No event is raised."""
    unit.statuses[status.id] = stacks
    if state.phase is ENEMY_PHASE:
        state.fresh += ((unit.uid, status.id),)
    if status.traits.names:
        _index(state, unit, status.traits)


def index_traits(state: State, unit: Unit) -> None:
    """Rebuild a unit's index in resolving order: its own, modifiers', relics', then statuses'."""
    own = _NO_TRAITS if unit.silenced else unit.spec.traits
    unit.triggers, unit.hooks, unit.auras = own.triggers, own.hooks, own.auras
    if own.names:
        state.register_traits(own)
    if not (unit.side or unit.arrival):
        for id in state.run.modifiers:
            _index(state, unit, state.content.modifiers[id].traits)
    for id in unit.relics:
        _index(state, unit, state.content.relics[id].traits)
    for id in unit.statuses:
        _index(state, unit, state.content.statuses[id].traits)


def _index(state: State, unit: Unit, traits: Traits) -> None:
    if not traits.names:
        return
    state.register_traits(traits)
    if traits.triggers:
        unit.triggers = join(unit.triggers, traits.triggers)
    if traits.hooks:
        unit.hooks = join(unit.hooks, traits.hooks)
    if traits.auras:
        unit.auras = join(unit.auras, traits.auras)


def decay(state: State, units: list[Unit], moment: str) -> None:
    for unit in units:
        if not unit.statuses:
            continue
        statuses = state.content.statuses
        for id in list(unit.statuses):
            status = statuses[id]
            if status.decay != moment:
                continue
            if moment != "turn_start" and (unit.uid, id) in state.fresh:
                continue
            stacks = unit.statuses[id]
            step = stacks if status.decays_at_once else 1 if stacks > 0 else -1
            terms = None if state.log is None else state.log.base(-step, f"decay: {moment}")
            if "stacks_decayed" in state.listened:
                step, terms = _hooked_decay(state, unit, id, step, terms)
            change_stacks(state, unit, status, -step, 0, terms)


def _hooked_decay(
    state: State, unit: Unit, id: str, step: int, terms: list[Term] | None
) -> tuple[int, list[Term] | None]:
    """Hooks see the number of stacks, which never takes the status past 0."""
    sign, changes = 1 if step > 0 else -1, list[Term]()
    size = hooked(state, "stacks_decayed", unit, abs(step), changes, word=id)
    if terms is not None and changes:
        terms = [terms[0]._replace(value=abs(step)), *changes, Term("multiply", -sign, "lost")]
    return sign * min(size, abs(unit.statuses.get(id, 0))), terms


def _finish_status(state: State, frame: Frame, held: Frame) -> None:
    unit, status = state.units[held.event.target], state.content.statuses[held.event.word]
    if not held.cancelled and not unit.gone:
        _give_unless_held(state, frame, unit, status, held.event.amount, held.terms, *held.extra)


def _finish_change(state: State, frame: Frame, held: Frame) -> None:
    unit, status = state.units[held.event.target], state.content.statuses[held.event.word]
    if not held.cancelled and not unit.gone:
        _give(state, frame, unit, status, held.extra[0], held.terms, *held.extra[1:])


def _expire(state: State, frame: Frame) -> None:
    if frame.me.alive:
        status, amount = state.content.statuses[frame.event.word], frame.event.amount
        terms = None if state.log is None else state.log.base(amount, "its time is up")
        change_stacks(state, frame.me, status, amount, 0, terms, cancels_expiries=False)


_HELD_STATUS: Final = held_effect("status_gained", _finish_status)
_HELD_CHANGE: Final = held_effect("buffed", _finish_change)
_EXPIRE: Final = engine_code("expire", _expire)
