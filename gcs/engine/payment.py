"""Costs: what a card costs, whether a seat can pay, and paying. Every price goes through here."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

from gcs.engine.hooks import hooked
from gcs.events import EnergyChanged, GoldChanged, Term
from gcs.model.entities import Card, Seat
from gcs.model.state import State

Resource: TypeAlias = Literal["energy", "gold"]
"""Each is also the seat's attribute that holds it."""

ENERGY: Final = "energy"
GOLD: Final = "gold"
_CHANGED: Final = {ENERGY: EnergyChanged, GOLD: GoldChanged}


def cost_of(state: State, card: Card, terms: list[Term] | None = None) -> int:
    """The energy that playing a card would take now. Its arithmetic is added to `terms`."""
    if terms is not None:
        terms.append(Term("base", card.spec.cost, card.spec.name, card.spec.code.origin))
        if card.cost != card.spec.cost:
            terms.append(Term("add", card.cost - card.spec.cost, "changes to this copy"))
    if card.spec.is_x:
        return state.seats[card.side].energy
    if "card_cost" in state.listened:
        return hooked(state, "card_cost", state.seats[card.side].hero, card.cost, terms, card)
    return card.cost if card.cost > 0 else 0


def shortfall(seat: Seat, resource: Resource, cost: int) -> int:
    """How much more the seat would need to pay `cost`. 0 means that it can pay."""
    held: int = getattr(seat, resource)
    return cost - held if cost > held else 0


def pay(state: State, seat: Seat, resource: Resource, cost: int) -> None:
    """Take a cost for which there is no shortfall."""
    if cost:
        left = getattr(seat, resource) - cost
        setattr(seat, resource, left)
        if state.log is not None:
            state.log.add(_CHANGED[resource](-cost, left, side=seat.side))
