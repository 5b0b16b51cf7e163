"""Setting up a seat, the energy of its turn, and reading its loadout back."""

from __future__ import annotations

from gcs.engine.hooks import hooked
from gcs.engine.lineup import create_unit
from gcs.engine.statuses import index_traits
from gcs.events import Term
from gcs.model.entities import DRAW, ITEMS, UNKNOWN_CARD, ZONES, Card, Seat
from gcs.model.loadout import Boost, Loadout
from gcs.model.state import State


def seat_hero(state: State, side: int, loadout: Loadout) -> Seat:
    spec = state.content.units[loadout.hero]
    hero = create_unit(state, spec, side, 0, loadout.hp, loadout.max_hp, loadout.relics)
    seat = Seat(side, hero, {zone: [] for zone in ZONES})
    seat.gold, seat.boosts = loadout.gold, loadout.boosts
    if loadout.resources:
        seat.resources = dict(loadout.resources)
    if state.run.modifiers:
        index_traits(state, hero)
    for path, count in loadout.counters:
        state.counters["run", hero.uid, path] = count
    specs, pile, uid = state.content.cards, seat.zones[DRAW], state.last_uid
    printed = UNKNOWN_CARD
    for kept in loadout.deck:
        uid += 1
        if kept.id != printed.id:  # Copies mostly come in a row.
            printed = specs[kept.id]
        card = state.cards[uid] = Card(uid, printed, side, DRAW, kept)
        pile.append(card)
        if kept.mods:
            card.become(card.spec, kept.mods)
        if card.spec.traits.names:
            state.register_traits(card.spec.traits)
    for id in loadout.items:
        uid += 1
        item = state.cards[uid] = Card(uid, state.content.items[id], side, ITEMS)
        item.charges = item.spec.charges
        seat.zones.setdefault(ITEMS, []).append(item)
        state.register_traits(item.spec.traits)
    state.last_uid = uid
    return seat


def loadout_of(state: State, seat: Seat) -> Loadout:
    """What outlives the battle."""
    hero = seat.hero
    deck = tuple(
        card.deck_card for card in state.cards.values() if card.deck_card and card.side == seat.side
    )
    counters = tuple(
        (path, count)
        for (per, holder, path), count in state.counters.items()
        if per == "run" and holder == hero.uid
    )
    resources = tuple(
        (id, amount)
        for id, amount in sorted(seat.resources.items())
        if state.content.resources[id].definition.lasts == "run"
    )
    items = tuple(item.spec.id for item in seat.zones.get(ITEMS, ()))
    return Loadout(
        *(hero.spec.key, hero.hp, hero.max_hp, deck, hero.relics, seat.gold, seat.boosts),
        *(counters, items, resources),
    )


def turn_energy(state: State, seat: Seat, terms: list[Term] | None = None) -> int:
    """The energy that the seat's current turn brings."""
    rules, turn = state.rules, seat.turns or 1
    ramps = rules.energy_mode == "ramp"
    energy = min(turn, rules.energy_cap) if ramps else rules.energy_per_turn
    if terms is not None:
        terms.append(Term("base", energy, "ramp" if ramps else "energy_per_turn"))
    for boost in seat.boosts:
        if _covers(boost, turn):
            energy += boost.amount
            if terms is not None:
                terms.append(Term("add", boost.amount, "energy reward"))
    if state.hears.energy_gained:
        return hooked(state, "energy_gained", seat.hero, energy, terms)
    return energy


def boosted_draw(seat: Seat, turn: int) -> int:
    """The cards that energy rewards add to that turn's draw."""
    count = 0
    for boost in seat.boosts:
        if _covers(boost, turn):
            count += boost.draw
    return count


def _covers(boost: Boost, turn: int) -> bool:
    return (turn - 1) % boost.every == boost.offset
