"""What a seat's units do with their actions: attack, or use an ability."""

from __future__ import annotations

from typing import Final

from gcs.engine.board import actions_of, attack_of
from gcs.engine.damage import deal_damage
from gcs.engine.hooks import denial, hooked, why_denied
from gcs.engine.payment import lack_of, pay, shortfall
from gcs.engine.targeting import TARGET_MODES, aim, as_unit, targets_in
from gcs.engine.triggers import engine_code, held_effect, intercept, raise_event
from gcs.events import AbilityUsed, AttackDeclared, Term
from gcs.model.commands import ALLOWED, Attack, Command, Use, Verdict
from gcs.model.entities import NO_CARD, NO_UNIT, Card, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.mechanic_specs import ENERGY
from gcs.model.specs import Ability, Hook
from gcs.model.state import State

_NO_UNIT: Final = Verdict("target", "You have no such unit in play.")


def ability_of(unit: Unit) -> Ability | None:
    return None if unit.silenced else unit.spec.ability


def ability_cost(state: State, unit: Unit, terms: list[Term] | None = None) -> int:
    assert unit.spec.ability is not None
    return hooked(state, "ability_cost", unit, unit.spec.ability.cost, terms)


def check_attack(state: State, unit: Unit, target: Unit | Card) -> Verdict:
    """The checklist of an attack, in a battle that waits in PlayerPhase."""
    name = unit.spec.name
    if not unit.alive or unit.side != state.active:
        return _NO_UNIT
    if unit.spec.attack is None and not attack_of(state, unit):
        return Verdict("cancelled", f"{name} has no attack.")
    if not actions_of(state, unit):
        return Verdict("no_actions", f"{name} has no action left this turn.")
    if not isinstance(target, Unit) or not target.alive or target.side == unit.side:
        return Verdict("target", f"{name} needs a living enemy to attack.")
    if hook := denial(state, "can_be_attacked", target, NO_CARD, unit):
        why = why_denied(state, hook, "can_be_attacked", target, NO_CARD, unit)
        reason = f"{target.spec.name} cannot be attacked, because of {hook.owner.name}{why}"
        return Verdict("target", reason)
    if hook := denial(state, "can_attack", unit, NO_CARD, target):
        why = _because(state, hook, "can_attack", unit, target)
        return Verdict("cancelled", f"{name} cannot attack{why}")
    return ALLOWED


def check_use(state: State, unit: Unit, target: Unit | Card) -> Verdict:
    """The checklist of an ability, in a battle that waits in PlayerPhase."""
    name, ability = unit.spec.name, ability_of(unit)
    if not unit.alive or unit.side != state.active:
        return _NO_UNIT
    if ability is None:
        return Verdict("cancelled", f"{name} has no ability.")
    if not actions_of(state, unit):
        return Verdict("no_actions", f"{name} has no action left this turn.")
    if short := shortfall(state.seats[unit.side], ENERGY, ability_cost(state, unit)):
        energy = state.encounter.energy_name
        return Verdict("energy", f"{name}'s ability needs {short} more {energy}.")
    if lack := lack_of(state.seats[unit.side], ability.prices):
        return Verdict("resource", f"{name}'s ability needs {lack}.")
    if ability.target != "none" and target not in targets_in(state, ability.target, unit):
        aimed = as_unit(target)
        if hook := aimed.alive and denial(state, "can_be_targeted", aimed, NO_CARD, unit):
            why = _because(state, hook, "can_be_targeted", aimed, unit)
            return Verdict("target", f"{aimed.spec.name} cannot be targeted{why}")
        return Verdict("target", f"{name}'s ability needs {TARGET_MODES[ability.target].noun}.")
    if hook := denial(state, "can_use", unit):
        why = _because(state, hook, "can_use", unit, NO_UNIT)
        return Verdict("cancelled", f"{name} cannot use its ability{why}")
    return ALLOWED


def _because(state: State, hook: Hook, name: str, unit: Unit, other: Unit) -> str:
    owner = "" if hook.owner.name == unit.spec.name else f", because of {hook.owner.name}"
    return owner + why_denied(state, hook, name, unit, NO_CARD, other)


def legal_unit_actions(state: State) -> list[Command]:
    actions: list[Command] = []
    for unit in state.sides[state.active]:
        if not actions_of(state, unit):
            continue
        foes = state.sides[1 - state.active]
        actions += [Attack(unit.uid, foe.uid) for foe in foes if check_attack(state, unit, foe)]
        if (ability := ability_of(unit)) is not None:
            aims = (
                targets_in(state, ability.target, unit) if ability.target != "none" else [NO_UNIT]
            )
            actions += [
                Use(unit.uid, one.uid or None) for one in aims if check_use(state, unit, one)
            ]
    return actions


def start_attack(state: State, unit: Unit, target: Unit | Card) -> None:
    assert isinstance(target, Unit)
    unit.spent += 1
    frame = Frame(_FIGHT, unit, target, NO_CARD, "cards")
    if state.log is not None:
        frame.cause = state.log.add(AttackDeclared, unit.ref, target.ref)
    state.stack.append(frame)
    state.busy = True


def start_ability(state: State, unit: Unit, target: Unit | Card) -> None:
    ability, seat, log = unit.spec.ability, state.seats[unit.side], state.log
    assert ability is not None
    terms = None if log is None else [Term("base", ability.cost, "", ability.code.origin)]
    cost = ability_cost(state, unit, terms)
    unit.spent += 1
    frame = Frame(ability.code, unit, NO_UNIT, NO_CARD, "cards")
    if ability.target != "none":
        aim(frame, target)
    if log is not None:
        aimed = target.ref if ability.target != "none" else None
        log.cause = frame.cause = log.add_at(
            ability.code.origin, AbilityUsed, unit.ref, aimed, cost, tuple(terms or ())
        )
    for resource, price in ((ENERGY, cost), *ability.prices):
        pay(state, seat, resource, price)
    state.stack.append(frame)
    state.busy = True


def _declare(state: State, frame: Frame) -> None:
    if "before attacks" in state.listened:
        event = TriggerEvent("before attacks", frame.me.uid, frame.target.uid)
        intercept(state, frame, _HELD_FIGHT, event, frame.me)


def _exchange(state: State, frame: Frame) -> None:
    """Both hits are computed before either is dealt. A hero does not strike back."""
    attacker, defender, log = frame.me, frame.target, state.log
    if frame.cancelled or not (attacker.alive and defender.alive):
        return
    terms: list[Term] | None = None if log is None else []
    counter_terms: list[Term] | None = None if log is None else []
    hit = attack_of(state, attacker, terms)
    counter = attack_of(state, defender, counter_terms) if defender.arrival else 0
    deal_damage(state, frame, "attack", defender, hit, terms)
    if counter:
        deal_damage(state, state.frame_for(defender), "damage", attacker, counter, counter_terms)
    if "attacks" in state.listened:
        raise_event(state, TriggerEvent("attacks", attacker.uid, defender.uid), attacker)


def _finish_declaring(state: State, frame: Frame, held: Frame) -> None:
    frame.cancelled = held.cancelled


_FIGHT: Final = engine_code("fight", _declare, _exchange)
_HELD_FIGHT: Final = held_effect("attacks", _finish_declaring)
