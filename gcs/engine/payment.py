"""Costs: what a card costs, whether a seat can pay, and paying. Every price goes through here."""

from __future__ import annotations

from gcs.engine.damage import give_up_hp
from gcs.engine.hooks import hooked
from gcs.engine.resources import amount_of, change_resource
from gcs.events import Term
from gcs.model.entities import NO_CARD, Card, Seat
from gcs.model.mechanic_specs import ALL_THERE_IS, GOLD, HP, Prices, ResourceSpec
from gcs.model.state import State


def cost_of(state: State, card: Card, terms: list[Term] | None = None) -> int:
    """The energy that playing a card would take now. Its arithmetic is added to `terms`."""
    if terms is not None:
        terms.append(Term("base", card.spec.cost, card.spec.name, card.spec.code.origin))
        if card.cost != card.spec.cost:
            terms.append(Term("add", card.cost - card.spec.cost, "changes to this copy"))
    if card.spec.is_x:
        return state.seats[card.side].energy
    if state.hears.card_cost:
        return hooked(state, "card_cost", state.seats[card.side].hero, card.cost, terms, card)
    return card.cost if card.cost > 0 else 0


def prices_of(state: State, card: Card) -> Prices:
    """What it costs now besides energy. A hook can put a price on a card that has none."""
    prices = []
    for resource in (HP, GOLD, *state.content.resources.values()):
        price = price_in(state, card, resource)
        if price or any(resource is one for one, _ in card.spec.prices):
            prices.append((resource, price))
    return tuple(prices)


def price_in(
    state: State, card: Card, resource: ResourceSpec, terms: list[Term] | None = None
) -> int:
    printed = next((price for one, price in card.spec.prices if one is resource), 0)
    if printed == ALL_THERE_IS:
        return printed
    if terms is not None:
        terms.append(Term("base", printed, card.spec.name, card.spec.code.origin))
    return hooked(state, resource.cost_hook, state.seats[card.side].hero, printed, terms, card)


def spendable(seat: Seat, resource: ResourceSpec) -> int:
    """HP cannot be paid down to 0."""
    return max(seat.hero.hp - 1, 0) if resource is HP else amount_of(seat, resource)


def shortfall(seat: Seat, resource: ResourceSpec, cost: int) -> int:
    """How much more the seat would need to pay `cost`. 0 means that it can pay."""
    return max(cost - spendable(seat, resource), 0)


def lack_of(seat: Seat, prices: Prices) -> str:
    """Such as `3 more Bones`, for the first price that the seat cannot pay."""
    for resource, price in prices:
        if short := shortfall(seat, resource, price):
            return f"{short} more {resource.name}"
    return ""


def pay(
    state: State,
    seat: Seat,
    resource: ResourceSpec,
    cost: int,
    card: Card = NO_CARD,
    terms: list[Term] | None = None,
) -> int:
    """Take a cost for which there is no shortfall, and return it."""
    if cost == ALL_THERE_IS:
        cost = spendable(seat, resource)
    if resource is HP:
        give_up_hp(state, seat.hero, cost, card, terms)
    elif cost:
        spent = terms and [*terms, Term("multiply", -1, "paid")]
        change_resource(state, seat, resource, -cost, spent, seat.hero, card.uid)
    return cost
