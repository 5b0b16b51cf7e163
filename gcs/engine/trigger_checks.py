"""The checks that a queued trigger must pass before it runs."""

from __future__ import annotations

from gcs.content.definitions.traits import TriggerDef
from gcs.engine.board import change_charges, is_face_down
from gcs.engine.conditions import logged_test
from gcs.engine.hooks import concerns
from gcs.engine.items import spend_item
from gcs.engine.live_cards import live_zone
from gcs.engine.statuses import change_stacks
from gcs.events import Ref, TriggerFired
from gcs.model.entities import DEAD, DYING, FORECAST_DEAD, IN_PLAY
from gcs.model.frames import Frame
from gcs.model.specs import Condition, Op
from gcs.model.state import State


def trigger_check(
    trigger: TriggerDef,
    status: str | None,
    condition: Condition | None,
    outlives_holder: bool,
    is_trap: bool,
    zones: frozenset[str] | None,
) -> Op:
    """A trigger's first instruction. It jumps to the end unless the trigger really fires."""
    outlives_source = trigger.of == "this" or not {"obtained", "removed"}.isdisjoint(trigger.when)
    by = None if trigger.by == "any" else trigger.by
    counts = trigger.every > 1 or trigger.limit is not None
    charges = (trigger.spend or is_trap) if status is None else 0
    holds = None if condition is None else condition.holds
    is_revive = "died" in trigger.before

    def fires(state: State, frame: Frame) -> bool:
        holder, name = frame.me, frame.event.name
        is_own_death = name == "died" and holder.fate in (DEAD, FORECAST_DEAD)
        if (holder.gone or holder.fate == FORECAST_DEAD) and not (is_own_death or outlives_holder):
            return False
        if is_revive and name == "before died" and state.units[frame.event.target].fate != DYING:
            return False
        if by and not (
            (source := state.units.get(frame.event.source)) and concerns(by, holder, source)
        ):
            return False
        if status is not None:
            if status not in holder.statuses:
                if not outlives_source:
                    return False
            elif name != "card_played":
                frame.stacks = holder.statuses[status]
        elif frame.this.uid:
            card = frame.this
            is_live = card.zone in zones if zones else card.zone == live_zone(card)
            if not (is_live or outlives_source or is_own_death):
                return False
            if card.charges < charges:
                return False
        if holds is not None and not (
            holds(state, frame) if state.log is None else _logged_test(state, frame, condition)
        ):
            return False
        return not counts or _is_due(state, frame, trigger)

    def begin(state: State, frame: Frame) -> None:
        if not fires(state, frame):
            frame.pc = frame.code.exit
            return
        if state.log is not None:
            state.log.cause = frame.cause = state.log.add_at(
                frame.code.origin,
                TriggerFired,
                _owner(frame),
                frame.me.ref,
                frame.event.name,
                _left(state, frame, trigger),
            )
        if trigger.spend and status is not None:
            change_stacks(state, frame.me, state.content.statuses[status], -trigger.spend)
        elif charges and frame.this.spec.type == "item":
            spend_item(state, frame)
        elif charges:
            change_charges(state, frame.this, -charges)

    return begin


def _owner(frame: Frame) -> Ref:
    return frame.this.ref if frame.this.uid else frame.code.owner


def _logged_test(state: State, frame: Frame, condition: Condition | None) -> bool:
    """A duel does not log the test of a hidden card, since even that would tell of the card."""
    assert condition is not None
    card = frame.this
    if state.is_duel and card.uid and (card.zone != IN_PLAY or is_face_down(card.spec.type)):
        return bool(condition.holds(state, frame))
    return logged_test(state, frame, condition, _owner(frame))


def _counter(frame: Frame, trigger: TriggerDef) -> tuple[str, int, str]:
    # A card's uid does not outlive the battle, so a `per: run` count is keyed by its hero.
    holder = frame.me.uid if trigger.per == "run" else frame.this.uid or frame.me.uid
    return trigger.per, holder, frame.code.path


def _left(state: State, frame: Frame, trigger: TriggerDef) -> int | None:
    if trigger.limit is None:
        return None
    return trigger.limit - state.counters[_counter(frame, trigger)] // trigger.every


def _is_due(state: State, frame: Frame, trigger: TriggerDef) -> bool:
    key = _counter(frame, trigger)
    count = state.counters.get(key, 0)
    if trigger.limit is not None and count >= trigger.limit * trigger.every:
        return False
    state.counters[key] = count + 1
    return (count + 1) % trigger.every == 0
