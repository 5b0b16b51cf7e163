"""The checks that a queued trigger must pass before it runs."""

from __future__ import annotations

from gcs.content.definitions.traits import TriggerDef
from gcs.engine.board import change_charges
from gcs.engine.statuses import change_stacks
from gcs.engine.triggers import live_zone
from gcs.events import TriggerFired
from gcs.model.entities import DEAD, DYING, FORECAST_DEAD
from gcs.model.frames import Frame
from gcs.model.specs import Getter, Op
from gcs.model.state import State


def trigger_check(
    trigger: TriggerDef,
    status: str | None,
    condition: Getter | None,
    outlives_holder: bool,
    is_trap: bool,
) -> Op:
    """A trigger's first instruction. It jumps to the end unless the trigger really fires."""
    outlives_source = trigger.of == "this"
    counts = trigger.every > 1 or trigger.limit is not None
    charges = (trigger.spend or is_trap) if status is None else 0
    is_revive = trigger.before == "died"

    def fires(state: State, frame: Frame) -> bool:
        holder, name = frame.me, frame.event.name
        is_own_death = name == "died" and holder.fate in (DEAD, FORECAST_DEAD)
        if (holder.gone or holder.fate == FORECAST_DEAD) and not (is_own_death or outlives_holder):
            return False
        if is_revive and state.units[frame.event.target].fate != DYING:
            return False
        if status is not None:
            if status not in holder.statuses:
                if not outlives_source:
                    return False
            elif name != "card_played":
                frame.stacks = holder.statuses[status]
        elif frame.this.uid:
            card = frame.this
            if card.zone != live_zone(card) and not (outlives_source or is_own_death):
                return False
            if card.charges < charges:
                return False
        if condition is not None and not condition(state, frame):
            return False
        return not counts or _is_due(state, frame, trigger)

    def begin(state: State, frame: Frame) -> None:
        if not fires(state, frame):
            frame.pc = frame.code.exit
            return
        if state.log is not None:
            owner = frame.this.ref if frame.this.uid else frame.code.owner
            fired = TriggerFired(owner, frame.me.ref, frame.event.name)
            state.log.cause = frame.cause = state.log.add(fired, frame.code.origin)
        if trigger.spend and status is not None:
            change_stacks(state, frame.me, state.content.statuses[status], -trigger.spend)
        elif charges:
            change_charges(state, frame.this, -charges)

    return begin


def _is_due(state: State, frame: Frame, trigger: TriggerDef) -> bool:
    # A card's uid does not outlive the battle, so a `per: run` count is keyed by its hero.
    holder = frame.me.uid if trigger.per == "run" else frame.this.uid or frame.me.uid
    key = (trigger.per, holder, frame.code.path)
    count = state.counters.get(key, 0)
    if trigger.limit is not None and count >= trigger.limit * trigger.every:
        return False
    state.counters[key] = count + 1
    return (count + 1) % trigger.every == 0
