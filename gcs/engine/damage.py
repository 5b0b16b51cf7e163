"""HP and armor."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

from gcs.content.fields import LARGEST
from gcs.engine.hooks import denial, fold, hooked, rounded
from gcs.engine.triggers import held_effect, intercept, raise_event
from gcs.events import ArmorChanged, DamageDealt, Healed, HpSet, Term
from gcs.model.entities import (
    DAMAGE_DEALT,
    DESTROYED,
    DYING,
    FORECAST_DEAD,
    HP_LOST,
    NO_CODE,
    NO_UNIT,
    TIMES_HURT,
    Card,
    Unit,
    clamp,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State

DamageKind: TypeAlias = Literal["attack", "damage", "lose_hp"]


def hit_size(
    state: State,
    kind: DamageKind,
    source: Unit,
    target: Unit,
    base: int,
    card: Card,
    terms: list[Term] | None,
    element: str = "",
) -> int:
    """The size of a hit before armor. Card text and the real hit both come from here."""
    hears = state.hears
    number = (base, 1)
    if kind == "attack":
        if hears.attack_dealt:
            number = fold(state, "attack_dealt", source, number, card, target, terms, element)
        if hears.attack_taken:
            number = fold(state, "attack_taken", target, number, card, source, terms, element)
    if hears.damage_taken and kind != "lose_hp":
        number = fold(state, "damage_taken", target, number, card, source, terms, element)
    return rounded(number, terms)


def deal_damage(
    state: State,
    frame: Frame,
    kind: DamageKind,
    unit: Unit,
    base: int,
    terms: list[Term] | None = None,
    element: str = "",
    exact: bool = False,
) -> None:
    """Deal one hit. `terms` explain `base`, if no step gives it. No hook sizes an `exact` one."""
    if state.log is not None:
        terms = terms or state.log.base(base)
        state.log.mark("attack" if unit.side != frame.me.side else "special")
    if exact:
        size = rounded((base, 1), terms)
    else:
        size = hit_size(state, kind, frame.me, unit, base, frame.this, terms, element)
    if state.hears.before_attacked and kind == "attack":
        event = _event_about("before attacked", frame, unit, size, element)
        if intercept(state, frame, _HELD_ATTACK, event, unit, terms):
            return
    _absorb(state, frame, kind, unit, size, terms, element)


def _absorb(
    state: State,
    frame: Frame,
    kind: DamageKind,
    unit: Unit,
    size: int,
    terms: list[Term] | None,
    element: str,
) -> None:
    absorbed = 0
    if unit.armor and kind != "lose_hp":
        absorbed = min(size, unit.armor)
        unit.armor -= absorbed
        if terms is not None and absorbed:
            terms.append(Term("armor", absorbed))
    loss = size - absorbed
    if loss:
        if state.hears.hp_lost:
            loss = hooked(state, "hp_lost", unit, loss, terms, frame.this, frame.me, element)
        if state.hears.before_damaged and loss:
            event = _event_about("before damaged", frame, unit, loss, element)
            if intercept(state, frame, _HELD_HP_LOSS, event, unit, terms, (kind, size, absorbed)):
                return
    _lose_hp(state, frame, unit, loss, terms, element, kind, size, absorbed)


def give_up_hp(state: State, hero: Unit, amount: int, card: Card, terms: list[Term] | None) -> None:
    """Pay HP as a cost, which no armor, hook or `before` trigger lessens."""
    if amount:
        frame = Frame(NO_CODE, hero, NO_UNIT, card)
        _lose_hp(state, frame, hero, amount, terms, "", "lose_hp", amount, 0)
        raise_event(state, _event_about("hp_spent", frame, hero, amount), hero)


def _lose_hp(
    state: State,
    frame: Frame,
    unit: Unit,
    loss: int,
    terms: list[Term] | None,
    element: str,
    kind: DamageKind,
    size: int,
    absorbed: int,
) -> None:
    lost = loss if loss < unit.hp else unit.hp
    if lost:
        unit.hp -= lost
        unit.count(HP_LOST, lost)
        unit.count(TIMES_HURT, 1)
        if frame.me is not unit:
            frame.me.count(DAMAGE_DEALT, lost)
    if frame.result is not None:
        frame.record(size, lost, unit.uid, excess=loss - lost)
    cause = None
    if state.log is not None:
        cause = state.log.add(
            DamageDealt,
            kind,
            frame.me.ref,
            unit.ref,
            size,
            absorbed,
            lost,
            loss - lost,
            unit.hp,
            tuple(terms or ()),
            element,
        )
        if lost:
            state.log.last_harm[unit.uid] = cause
    if state.hears.attacked and kind == "attack":
        raise_event(state, _event_about("attacked", frame, unit, lost, element), unit, cause)
    if absorbed and not unit.armor and "armor_broken" in state.listened:
        raise_event(
            state, _event_about("armor_broken", frame, unit, absorbed, element), unit, cause
        )
    if lost:
        if state.hears.damaged:
            raise_event(state, _event_about("damaged", frame, unit, lost, element), unit, cause)
        if not unit.hp:
            unit.overkill = loss - lost
            mark_dying(state, unit, frame.me.uid)
            if "before died" in state.listened:
                intercept(
                    state, frame, _HELD_DEATH, _event_about("before died", frame, unit, 0), unit
                )


def mark_dying(state: State, unit: Unit, killer: int, fate: str = DYING) -> None:
    """Make a unit dying. It dies when the outermost step is done."""
    unit.alive, unit.fate, unit.killer = False, fate, killer
    state.dying = state.busy = True


def set_hp(state: State, unit: Unit, hp: int) -> None:
    """Change HP from outside the rules. No trigger fires."""
    if unit.gone:
        return
    unit.hp, unit.overkill = clamp(hp, 0, unit.max_hp), 0
    if state.log is not None:
        state.log.add(HpSet, unit.ref, unit.hp, unit.max_hp)
    state.outcome_dirty = True
    if unit.hp:
        unit.alive, unit.fate = True, ""
    else:
        mark_dying(state, unit, 0)


def heal(
    state: State, frame: Frame, unit: Unit, base: int, label: str = "", exact: bool = False
) -> None:
    """`label` says where `base` comes from, if no authored step gives it."""
    terms = None
    if state.log is not None:
        terms = state.log.base(base, label)
        state.log.mark("heal")
    amount = max(base, 0)
    if not exact:
        amount = hooked(state, "healing", unit, base, terms, frame.this, frame.me)
    if "before healed" in state.listened and amount and unit.hp < unit.max_hp:
        event = _event_about("before healed", frame, unit, amount)
        if intercept(state, frame, _HELD_HEAL, event, unit, terms):
            return
    _regain_hp(state, frame, unit, amount, terms)


def _regain_hp(
    state: State, frame: Frame, unit: Unit, amount: int, terms: list[Term] | None
) -> None:
    regained = min(amount, unit.max_hp - unit.hp)
    if regained <= 0 or unit.fate in (DESTROYED, FORECAST_DEAD):
        return
    unit.hp += regained
    unit.alive, unit.fate = True, ""
    if frame.result is not None:
        frame.record(regained, unit=unit.uid)
    cause = None
    if state.log is not None:
        if terms and regained < amount:
            terms.append(Term("at_most", regained, "missing HP"))
        cause = state.log.add(Healed, unit.ref, regained, unit.hp, tuple(terms or ()))
    if "healed" in state.listened:
        raise_event(state, _event_about("healed", frame, unit, regained), unit, cause)


def gain_armor(state: State, frame: Frame, unit: Unit, amount: int, exact: bool = False) -> None:
    terms = None
    if state.log is not None:
        terms = state.log.base(amount)
        state.log.mark("defend" if amount >= 0 else "special")
    if amount >= 0 and state.hears.armor_gained and not exact:
        amount = hooked(state, "armor_gained", unit, amount, terms, frame.this, frame.me)
    if state.hears.before_armor_gained and amount > 0:
        event = _event_about("before armor_gained", frame, unit, amount)
        if intercept(state, frame, _HELD_ARMOR, event, unit, terms):
            return
    _change_armor(state, frame, unit, amount, terms)


def _change_armor(
    state: State, frame: Frame, unit: Unit, amount: int, terms: list[Term] | None
) -> None:
    if not 0 <= unit.armor + amount <= LARGEST:
        amount = clamp(unit.armor + amount, 0) - unit.armor
    if not amount:
        return
    unit.armor += amount
    if frame.result is not None:
        frame.record(abs(amount), unit=unit.uid)
    cause = None
    if state.log is not None:
        cause = state.log.add(ArmorChanged, unit.ref, amount, unit.armor, tuple(terms or ()))
    if state.hears.armor_gained and amount > 0:
        raise_event(state, _event_about("armor_gained", frame, unit, amount), unit, cause)


def reset_armor(state: State, unit: Unit) -> None:
    if "armor_reset" in state.listened and denial(state, "armor_reset", unit):
        return
    lost = unit.armor
    terms = None if state.log is None else state.log.base(lost, "reset_armor")
    if "armor_lost" in state.listened:
        lost = min(lost, hooked(state, "armor_lost", unit, lost, terms))
    unit.armor -= lost
    if state.log is not None and lost:
        state.log.add(ArmorChanged, unit.ref, -lost, unit.armor, tuple(terms or ()))


def _event_about(name: str, frame: Frame, unit: Unit, amount: int, word: str = "") -> TriggerEvent:
    return TriggerEvent(name, frame.me.uid, unit.uid, amount, frame.this.uid, word)


def _finish_attack(state: State, frame: Frame, held: Frame) -> None:
    unit = state.units[held.event.target]
    if unit.alive and not held.cancelled:
        _absorb(state, frame, "attack", unit, held.event.amount, held.terms, held.event.word)


def _finish_hp_loss(state: State, frame: Frame, held: Frame) -> None:
    unit = state.units[held.event.target]
    if held.cancelled and held.terms is not None:
        held.terms.append(Term("at_most", 0, "cancelled"))
    if not unit.gone:
        loss = 0 if held.cancelled else held.event.amount
        _lose_hp(state, frame, unit, loss, held.terms, held.event.word, *held.extra)


def _finish_death(state: State, frame: Frame, held: Frame) -> None:
    unit = state.units[held.event.target]
    if held.cancelled and unit.fate == DYING:
        _regain_hp(state, held, unit, 1, None)


def _finish_heal(state: State, frame: Frame, held: Frame) -> None:
    unit = state.units[held.event.target]
    if not held.cancelled and not unit.gone:
        _regain_hp(state, frame, unit, held.event.amount, held.terms)


def _finish_armor(state: State, frame: Frame, held: Frame) -> None:
    unit = state.units[held.event.target]
    if not held.cancelled and not unit.gone:
        _change_armor(state, frame, unit, held.event.amount, held.terms)


_HELD_ATTACK: Final = held_effect("attacked", _finish_attack)
_HELD_HP_LOSS: Final = held_effect("damaged", _finish_hp_loss)
_HELD_DEATH: Final = held_effect("died", _finish_death)
_HELD_HEAL: Final = held_effect("healed", _finish_heal)
_HELD_ARMOR: Final = held_effect("armor_gained", _finish_armor)
