"""What a plugin's step can read and do. Every action goes through the engine's rules."""

from __future__ import annotations

from enum import Enum, auto
from math import floor

from gcs.engine.damage import DamageKind, deal_damage, gain_armor, heal
from gcs.engine.seats import change_energy
from gcs.engine.statuses import apply_status
from gcs.engine.zones import draw
from gcs.model import entities
from gcs.model.content import UnknownId
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.model.unit_facts import UnitFacts


class FieldKind(Enum):
    """Marks a field whose meaning the engine knows."""

    AMOUNT = auto()
    UNITS = auto()
    STATUS = auto()


class Unit(UnitFacts):
    """A read-only, live view of a unit."""

    __slots__ = ()

    def __init__(self, unit: entities.Unit) -> None:
        self._unit = unit

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unit) and other._unit is self._unit

    def __hash__(self) -> int:
        return self._unit.uid


class Action:
    """Each method does what the built-in step of its name does, and skips dead units.

    Triggers, `before` ones included, and deaths wait until `run` has returned.
    """

    __slots__ = ("_frame", "_state")

    def __init__(self, state: State, frame: Frame) -> None:
        self._state = state
        self._frame = frame

    @property
    def me(self) -> Unit:
        """The performer: `self` in an expression."""
        return Unit(self._frame.me)

    def attack(self, unit: Unit, amount: int) -> None:
        self._deal("attack", unit, amount)

    def damage(self, unit: Unit, amount: int) -> None:
        self._deal("damage", unit, amount)

    def lose_hp(self, unit: Unit, amount: int) -> None:
        self._deal("lose_hp", unit, amount)

    def heal(self, unit: Unit, amount: int) -> None:
        if unit.alive:
            heal(self._state, self._frame, unit._unit, _whole(amount))

    def armor(self, unit: Unit, amount: int) -> None:
        if unit.alive:
            gain_armor(self._state, self._frame, unit._unit, _whole(amount))

    def apply(self, unit: Unit, status: str, stacks: int = 1) -> None:
        statuses = self._state.content.statuses
        if status not in statuses:
            raise UnknownId.among("status", status, statuses)
        if unit.alive:
            apply_status(self._state, self._frame, unit._unit, statuses[status], _whole(stacks), 0)

    def draw(self, count: int) -> None:
        state = self._state
        if state.log is not None:
            state.log.mark("cards")
        draw(state, state.seats[self._frame.me.side], _whole(count), self._frame)

    def energy(self, amount: int) -> None:
        state, size, terms = self._state, _whole(amount), None
        if state.log is not None:
            state.log.mark("special")
            terms = state.log.base(size)
        change_energy(state, state.seats[self._frame.me.side], size, terms)

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, from the battle's seeded random stream."""
        low, high = sorted((_whole(low), _whole(high)))
        return low + roll(self._state, self._frame.stream, high - low + 1)

    def _deal(self, kind: DamageKind, unit: Unit, amount: int) -> None:
        if unit.alive:
            deal_damage(self._state, self._frame, kind, unit._unit, _whole(amount))


def _whole(amount: int) -> int:
    return entities.clamp(floor(amount))
