"""The checks that a queued trigger must pass before it runs."""

from __future__ import annotations

from gcs.content.definitions.traits import TriggerDef
from gcs.engine.board import change_charges, is_face_down
from gcs.engine.conditions import logged_test
from gcs.engine.hooks import concerns
from gcs.engine.instructions import Instruction
from gcs.engine.items import spend_item
from gcs.engine.live_cards import live_zone
from gcs.engine.statuses import change_stacks
from gcs.events import Ref, TriggerFired
from gcs.model.entities import DEAD, DYING, FORECAST_DEAD, IN_PLAY
from gcs.model.frames import Frame
from gcs.model.specs import Condition
from gcs.model.state import State


class TriggerCheck(Instruction):
    """A trigger's first instruction. It jumps to the end unless the trigger really fires."""

    def __init__(
        self,
        trigger: TriggerDef,
        status: str | None,
        condition: Condition | None,
        outlives_holder: bool,
        is_trap: bool,
        zones: frozenset[str] | None,
    ) -> None:
        self._status, self._condition, self._zones = status, condition, zones
        self._outlives_holder = outlives_holder
        is_own_event = not {"obtained", "removed"}.isdisjoint(trigger.when)
        self._outlives_source = trigger.of == "this" or is_own_event
        self._by = "" if trigger.by == "any" else str(trigger.by)
        self._is_revive = "died" in trigger.before
        self._spend = int(trigger.spend or 0)
        self._charges = int(trigger.spend or is_trap) if status is None else 0
        self._every, self._per = int(trigger.every), str(trigger.per)
        self._limit = None if trigger.limit is None else int(trigger.limit)

    def run(self, state: State, frame: Frame) -> None:
        if not (self._is_live(state, frame) and self._passes(state, frame)):
            frame.pc = frame.code.exit
            return
        if state.log is not None:
            state.log.cause = frame.cause = state.log.add_at(
                frame.code.origin,
                TriggerFired,
                _owner(frame),
                frame.me.ref,
                frame.event.name,
                self._left(state, frame),
            )
        if self._spend and self._status is not None:
            change_stacks(state, frame.me, state.content.statuses[self._status], -self._spend)
        elif self._charges and frame.this.spec.type == "item":
            spend_item(state, frame)
        elif self._charges:
            change_charges(state, frame.this, -self._charges)

    def _is_live(self, state: State, frame: Frame) -> bool:
        """Whether its holder, and its status or card, are still there."""
        holder, name = frame.me, frame.event.name
        is_own_death = name == "died" and holder.fate in (DEAD, FORECAST_DEAD)
        is_gone = holder.gone or holder.fate == FORECAST_DEAD
        if is_gone and not (is_own_death or self._outlives_holder):
            return False
        if self._status is not None:
            if self._status not in holder.statuses:
                return self._outlives_source
            if name != "card_played":
                frame.stacks = holder.statuses[self._status]
        elif frame.this.uid:
            card = frame.this
            is_live = card.zone in self._zones if self._zones else card.zone == live_zone(card)
            may_fire = is_live or self._outlives_source or is_own_death
            return may_fire and card.charges >= self._charges
        return True

    def _passes(self, state: State, frame: Frame) -> bool:
        """Its `by`, its `if`, and then its count."""
        event, condition = frame.event, self._condition
        is_late = self._is_revive and event.name == "before died"
        if is_late and state.units[event.target].fate != DYING:
            return False
        if self._by and not (
            (source := state.units.get(event.source)) and concerns(self._by, frame.me, source)
        ):
            return False
        if condition is not None and not _holds(state, frame, condition):
            return False
        return (self._every == 1 and self._limit is None) or self._is_due(state, frame)

    def _counter(self, frame: Frame) -> tuple[str, int, str]:
        # A card's uid does not outlive the battle, so a `per: run` count is keyed by its hero.
        holder = frame.me.uid if self._per == "run" else frame.this.uid or frame.me.uid
        return self._per, holder, frame.code.path

    def _left(self, state: State, frame: Frame) -> int | None:
        if self._limit is None:
            return None
        return self._limit - state.counters[self._counter(frame)] // self._every

    def _is_due(self, state: State, frame: Frame) -> bool:
        key = self._counter(frame)
        count = state.counters.get(key, 0)
        if self._limit is not None and count >= self._limit * self._every:
            return False
        state.counters[key] = count + 1
        return (count + 1) % self._every == 0


def _owner(frame: Frame) -> Ref:
    return frame.this.ref if frame.this.uid else frame.code.owner


def _holds(state: State, frame: Frame, condition: Condition) -> bool:
    """A duel does not log the test of a hidden card, since even that would tell of the card."""
    card = frame.this
    if state.log is None or (
        state.is_duel and card.uid and (card.zone != IN_PLAY or is_face_down(card.spec.type))
    ):
        return bool(condition.holds(state, frame))
    return logged_test(state, frame, condition, _owner(frame))
