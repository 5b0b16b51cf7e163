"""What a seat holds of each resource, and every change to it."""

from __future__ import annotations

from gcs.engine.hooks import hooked
from gcs.engine.triggers import raise_event
from gcs.events import EnergyChanged, GoldChanged, ResourceChanged, Term
from gcs.model.entities import Seat, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.log import Log, routine_log
from gcs.model.mechanic_specs import BUILT_IN_RESOURCES, ENERGY, GOLD, ResourceSpec
from gcs.model.specs import UnitSpec
from gcs.model.state import State


def resource_named(state: State, id: str) -> ResourceSpec:
    return BUILT_IN_RESOURCES.get(id) or state.content.resources[id]


def amount_of(seat: Seat, resource: ResourceSpec) -> int:
    # Energy and gold have slots of their own, since every battle reads them all the time.
    if resource is ENERGY:
        return seat.energy
    if resource is GOLD:
        return seat.gold
    held = seat.resources.get(resource.id)
    return starting_amount(seat.hero.spec, resource) if held is None else held


def starting_amount(hero: UnitSpec, resource: ResourceSpec) -> int:
    return max(min(hero.definition.resources.get(resource.id, resource.start), resource.most), 0)


def change_resource(
    state: State,
    seat: Seat,
    resource: ResourceSpec,
    amount: int,
    terms: list[Term] | None = None,
    source: Unit | None = None,
    card: int = 0,
) -> int:
    """Returns the change that was really made. With no `source`, no trigger hears it."""
    held = seat.energy if resource is ENERGY else amount_of(seat, resource)
    if not 0 <= (total := held + amount) <= resource.most:
        total = 0 if total < 0 else resource.most
    if not (change := total - held):
        return 0
    if resource is ENERGY:
        seat.energy = total
    elif resource is GOLD:
        seat.gold = total
    else:
        seat.resources = {**seat.resources, resource.id: total}
    cause = None
    if log := routine_log(state):
        if terms and change < amount:
            terms.append(Term("at_most", change, "its maximum"))
        cause = _log_change(log, resource, change, total, tuple(terms or ()), seat.side)
    name = resource.gained if change > 0 else resource.spent
    # What a foe takes away has not been spent.
    if name in state.listened and source is not None and (change > 0 or source.side == seat.side):
        event = TriggerEvent(name, source.uid, seat.hero.uid, abs(change), card)
        raise_event(state, event, seat.hero, cause)
    return change


def _log_change(
    log: Log, resource: ResourceSpec, change: int, total: int, terms: tuple[Term, ...], side: int
) -> int:
    if resource is ENERGY:
        return log.add(EnergyChanged, change, total, terms, side)
    if resource is GOLD:
        return log.add(GoldChanged, change, total, side, terms)
    return log.add(ResourceChanged, resource.ref, change, total, terms, side)


def gain_resource(
    state: State,
    frame: Frame,
    resource: ResourceSpec,
    amount: int,
    label: str = "",
    exact: bool = False,
) -> None:
    """Gain or lose some, as a step does. `label` explains `amount`, if no step gives it."""
    seat = state.seats[frame.me.side]
    terms = None if state.log is None else state.log.base(amount, label)
    # The hook `energy_gained` is for the energy of PlayerTurnStart alone.
    if amount > 0 and resource.gained in state.listened and not (exact or resource is ENERGY):
        amount = hooked(state, resource.gained, seat.hero, amount, terms, frame.this, frame.me)
    change = change_resource(state, seat, resource, amount, terms, frame.me, frame.this.uid)
    if frame.result is not None:
        frame.record(abs(change))


def renew_resources(state: State, seat: Seat) -> None:
    """As a seat's turn starts. Its first keeps what `battle_start` gave."""
    for resource in state.content.resources.values():
        written = resource.definition
        if written.lasts == "turn" and seat.turns > 1:
            back = starting_amount(seat.hero.spec, resource) - amount_of(seat, resource)
            terms = None if state.log is None else state.log.base(back, "unspent")
            change_resource(state, seat, resource, back, terms)
        if written.per_turn:
            gain_resource(state, state.frame_for(seat.hero), resource, written.per_turn, "per_turn")
