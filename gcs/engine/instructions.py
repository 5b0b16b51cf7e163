"""The instructions and operands that most steps are made of. A `CodeBuilder` puts them together.

They are here, and not beside the steps, because this package is compiled and the steps are not.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import floor
from typing import TypeAlias

from gcs.engine.conditions import logged_test
from gcs.engine.damage import DamageKind, deal_damage
from gcs.engine.deck import obtain
from gcs.engine.piles import send
from gcs.engine.resources import gain_resource
from gcs.engine.statuses import apply_status
from gcs.engine.zones import create_card, draw
from gcs.events import Ref
from gcs.model.entities import DYING, NO_UNIT, Unit, clamp
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard
from gcs.model.mechanic_specs import ResourceSpec
from gcs.model.specs import Condition, Getter, Op
from gcs.model.state import State
from gcs.model.step_values import NO_RESULT

AmountGetter: TypeAlias = Callable[[State, Frame], int]
UnitsGetter: TypeAlias = Callable[[State, Frame], list[Unit]]
CardSource: TypeAlias = Callable[[State, Frame], str | None]
"""Gives a card's id, or `None` if its pool is empty."""
Effect: TypeAlias = Callable[[State, Frame, Unit, int], None]


class Instruction:
    """The commonest are objects, since a compiled method is quicker to call than a closure."""

    def run(self, state: State, frame: Frame) -> None:
        raise NotImplementedError

    def __call__(self, state: State, frame: Frame) -> None:
        self.run(state, frame)


# Operands


class FixedAmount:
    def __init__(self, amount: int) -> None:
        self.amount = amount

    def __call__(self, state: State, frame: Frame) -> int:
        return self.amount


def whole_amount(get: Getter) -> AmountGetter:
    def amount(state: State, frame: Frame) -> int:
        number = get(state, frame)
        return clamp(number if type(number) is int else floor(number))

    return amount


def the_performer(state: State, frame: Frame) -> list[Unit]:
    """A dying unit can be targeted by its own triggers alone, so that they can revive it."""
    me = frame.me
    return [me] if me.alive or (frame.triggered and me.fate == DYING) else []


def the_target(state: State, frame: Frame) -> list[Unit]:
    return [frame.target] if frame.target.alive else []


def living_of(get: Getter, is_one: bool) -> UnitsGetter:
    def units(state: State, frame: Frame) -> list[Unit]:
        found: Sequence[Unit] = [get(state, frame)] if is_one else get(state, frame)
        return [unit for unit in found if unit.alive]

    return units


# Effects on units


class OnEach(Instruction):
    """Does something to each target. The amount is worked out once, and only if there is one."""

    def __init__(self, targets: UnitsGetter, amount: AmountGetter) -> None:
        self._targets, self._amount = targets, amount
        self._is_on_target = targets is the_target
        self._is_on_performer = targets is the_performer
        self._fixed = amount.amount if isinstance(amount, FixedAmount) else None

    def run(self, state: State, frame: Frame) -> None:
        only = frame.target if self._is_on_target else frame.me if self._is_on_performer else None
        if only is not None and only.alive:
            self.affect(state, frame, only, self._size(state, frame))
        elif units := self._targets(state, frame):
            size = self._size(state, frame)
            for unit in units:
                self.affect(state, frame, unit, size)

    def _size(self, state: State, frame: Frame) -> int:
        return self._amount(state, frame) if self._fixed is None else self._fixed

    def affect(self, state: State, frame: Frame, unit: Unit, size: int) -> None:
        raise NotImplementedError


class Affect(OnEach):
    def __init__(self, targets: UnitsGetter, amount: AmountGetter, effect: Effect) -> None:
        super().__init__(targets, amount)
        self._effect = effect

    def affect(self, state: State, frame: Frame, unit: Unit, size: int) -> None:
        self._effect(state, frame, unit, size)


class Hit(OnEach):
    def __init__(
        self,
        targets: UnitsGetter,
        amount: AmountGetter,
        kind: DamageKind,
        element: str,
        exact: bool,
    ) -> None:
        super().__init__(targets, amount)
        self._kind: DamageKind = kind
        self._element, self._exact = element, exact

    def affect(self, state: State, frame: Frame, unit: Unit, size: int) -> None:
        deal_damage(state, frame, self._kind, unit, size, None, self._element, self._exact)


class Apply(OnEach):
    def __init__(
        self,
        targets: UnitsGetter,
        stacks: AmountGetter,
        id: str,
        turns: int,
        exact: bool,
        fresh: bool,
    ) -> None:
        super().__init__(targets, stacks)
        self._id, self._turns, self._exact, self._fresh = id, turns, exact, fresh

    def affect(self, state: State, frame: Frame, unit: Unit, size: int) -> None:
        status = state.content.statuses[self._id]
        apply_status(state, frame, unit, status, size, self._turns, self._exact, self._fresh)


# Effects on a seat


def drawing(amount: AmountGetter) -> Op:
    def run(state: State, frame: Frame) -> None:
        draw(state, state.seats[frame.me.side], amount(state, frame), frame)

    return run


def gaining(resource: ResourceSpec, amount: AmountGetter, exact: bool) -> Op:
    def run(state: State, frame: Frame) -> None:
        gain_resource(state, frame, resource, amount(state, frame), "", exact)

    return run


def adding_cards(source: CardSource, count: AmountGetter, pile: str, at: str, keeps: bool) -> Op:
    """With `keeps`, the cards stay in the run's deck."""

    def run(state: State, frame: Frame) -> None:
        seat = state.seats[frame.me.side]
        for _ in range(count(state, frame)):
            if state.budget < 0:
                state.busy = True
                return
            if (id := source(state, frame)) is None:
                return
            card = create_card(state, seat, state.content.cards[id])
            if keeps:
                obtain(state, frame, card, DeckCard(id), pile, at)
            else:
                send(state, frame, card, pile, at)
            if frame.result is not None:
                frame.record(1, card=card.uid)

    return run


# Flow


def jump(address: int) -> Op:
    def run(state: State, frame: Frame) -> None:
        frame.pc = address

    return run


def jump_unless(condition: Condition, address: int, owner: Ref, starts_step: bool) -> Op:
    holds = condition.holds

    def run(state: State, frame: Frame) -> None:
        if state.log is None:
            if holds(state, frame):
                return
        elif logged_test(state, frame, condition, owner, starts_step):
            return
        frame.pc = address

    return run


def begin_repeat(count: AmountGetter, end: int, cost: int) -> Op:
    def run(state: State, frame: Frame) -> None:
        times = count(state, frame)
        if times > 0:
            frame.loops += (times - 1,)
            state.budget -= cost
        else:
            frame.pc = end

    return run


def repeat_from(start: int, cost: int) -> Op:
    def run(state: State, frame: Frame) -> None:
        left: int = frame.loops[-1]
        frame.loops = frame.loops[:-1]
        if left:
            frame.loops += (left - 1,)
            frame.pc = start
            state.budget -= cost
            if state.budget < 0:
                state.busy = True

    return run


def begin_each(uids: Callable[[State, Frame], tuple[int, ...]]) -> Op:
    def run(state: State, frame: Frame) -> None:
        # The outer `it` goes last, to be put back when the loop ends.
        frame.loops += ((*uids(state, frame), frame.it.uid),)

    return run


def take_next(end: int) -> Op:
    def run(state: State, frame: Frame) -> None:
        uids: tuple[int, ...] = frame.loops[-1]
        frame.it = state.units.get(uids[0]) or state.cards.get(uids[0]) or NO_UNIT
        frame.loops = frame.loops[:-1]
        state.budget -= 1
        state.busy = True
        if len(uids) > 1:
            frame.loops += (uids[1:],)
        else:
            frame.pc = end

    return run


def open_result(name: str) -> Op:
    def run(state: State, frame: Frame) -> None:
        frame.result = name
        frame.results = {**frame.results, name: NO_RESULT}

    return run


def close_result(state: State, frame: Frame) -> None:
    frame.result = None
