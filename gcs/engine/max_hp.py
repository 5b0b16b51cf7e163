"""Changes to a unit's maximum HP. A minion's damage stays through all of them."""

from __future__ import annotations

from gcs.engine.damage import mark_dying
from gcs.engine.hooks import hooked
from gcs.events import MaxHpChanged, Term
from gcs.model.entities import DYING, Unit, clamp
from gcs.model.frames import Frame
from gcs.model.state import State


def update_max_hp(state: State) -> None:
    """Bring each maximum HP in line with its hooks. This can kill."""
    for side in state.sides:
        for unit in side:
            if unit.arrival and (unit.alive or unit.fate == DYING) and _apply_hooks(state, unit):
                _settle(state, unit, 0)


def change_max_hp(state: State, frame: Frame, unit: Unit, amount: int) -> None:
    """Raising the maximum adds as much HP. Lowering a hero's only caps its HP."""
    change = clamp(unit.max_hp + amount, 1) - unit.max_hp
    if unit.arrival or change > 0:
        shift_max_hp(state, unit, change)
    else:
        unit.max_hp += change
        unit.hp = min(unit.hp, unit.max_hp)
    if frame.result is not None:
        frame.record(change, unit=unit.uid)
    if state.log is not None:
        state.log.mark("special")
        state.log.add(MaxHpChanged, unit.ref, change, unit.max_hp, (), unit.hp)
    finish_shift(state, unit, frame.me.uid)


def shift_max_hp(state: State, unit: Unit, change: int) -> None:
    """Move the maximum and the HP together. A step then calls `finish_shift`."""
    unit.max_hp += change
    # Where all die at once, it is too late for a dying unit.
    if unit.hp or (unit.alive and not unit.fate) or _can_recover(state, unit):
        left = (unit.hp or -unit.overkill) + change
        unit.hp, unit.overkill = max(left, 0), max(-left, 0)


def finish_shift(state: State, unit: Unit, killer: int) -> None:
    """Hooks have their say on the new maximum before it can kill."""
    if unit.arrival and state.hears.max_hp:
        _apply_hooks(state, unit)
    _settle(state, unit, killer)


def _can_recover(state: State, unit: Unit) -> bool:
    return unit.fate == DYING and state.rules.deaths == "one_by_one"


def _apply_hooks(state: State, unit: Unit) -> int:
    """Returns the change."""
    if not (unit.alive or _can_recover(state, unit)):
        return 0
    base = unit.max_hp - unit.bonus_hp
    terms = None if state.log is None else [Term("base", base, unit.spec.name)]
    if change := hooked(state, "max_hp", unit, base, terms) - unit.max_hp:
        unit.bonus_hp += change
        shift_max_hp(state, unit, change)
        if state.log is not None:
            state.log.add(MaxHpChanged, unit.ref, change, unit.max_hp, tuple(terms or ()), unit.hp)
    return change


def _settle(state: State, unit: Unit, killer: int) -> None:
    if unit.hp and unit.fate == DYING:
        unit.alive, unit.fate = True, ""
    elif not (unit.hp or unit.fate):
        mark_dying(state, unit, killer)
