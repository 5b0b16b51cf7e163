"""The resources and zones of an author's own that a seat's screen shows."""

from __future__ import annotations

from collections.abc import Iterator

from gcs.engine.piles import slots_of
from gcs.engine.resources import amount_of
from gcs.model.entities import Seat
from gcs.model.mechanic_specs import ResourceSpec
from gcs.model.state import State
from gcs.observation.cards import observe_pile
from gcs.observation.values import ObservedResource, ObservedZone


def observe_resource(seat: Seat, resource: ResourceSpec) -> ObservedResource:
    amount = amount_of(seat, resource)
    return ObservedResource(resource.id, resource.name, amount, resource.definition.max)


def observe_holdings(
    state: State, seat: Seat
) -> tuple[tuple[ObservedResource, ...], tuple[ObservedZone, ...]]:
    """Those that something in the battle concerns, and any that holds something all the same."""
    content = state.content
    if not (content.resources or content.zones):
        return (), ()
    used = set[str]().union(*_uses(state))
    used = used.union(*(zone.uses for id, zone in content.zones.items() if id in used))
    resources = tuple(
        observe_resource(seat, one)
        for id, one in content.resources.items()
        if id in used or (seat.resources.get(id) and not one.definition.per_turn)
        if not one.definition.hidden
    )
    zones = tuple(
        ObservedZone(id, one.name, observe_pile(state, cards), slots_of(state, seat, one))
        for id, one in content.zones.items()
        if (cards := seat.zones.get(id, [])) or id in used
    )
    return resources, zones


def _uses(state: State) -> Iterator[frozenset[str]]:
    content = state.content
    yield state.encounter.traits.uses
    yield from (content.modifiers[id].traits.uses for id in state.run.modifiers)
    yield from (card.spec.traits.uses for card in state.cards.values())
    for unit in state.current_units():
        yield unit.spec.traits.uses
        yield from (content.relics[id].traits.uses for id in unit.relics)
        yield from (content.statuses[id].traits.uses for id in unit.statuses)
        if unit.plan_state is not None:
            yield unit.plan_state.graph.uses
