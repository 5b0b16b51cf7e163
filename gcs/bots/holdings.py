"""What a seat's resources, zones, items and extra turns are worth, in HP."""

from __future__ import annotations

from collections.abc import Mapping
from math import fsum
from statistics import median
from typing import Final

from gcs.bots.trials import Trials
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.entities import ITEMS, Card, Seat
from gcs.model.mechanic_specs import ALL_THERE_IS
from gcs.model.state import State

PRICE_VALUE: Final = 1.5
"""The usual price of a card in some resource. It is less than a card does, or bots hoard."""
POINT_VALUE: Final = 0.5
"""One point of a resource that no card costs."""
WORKING_CARD_VALUE: Final = 1.2
"""For each turn, a card with a trigger or a hook that is live in the zone where it lies."""
STORED_CARD_VALUE: Final = 1.0
EXTRA_TURN_VALUE: Final = 8.0
PATIENCE: Final = 1.25
"""An item is kept until using it gains this much more than it usually does."""
SPARE_ITEM_VALUE: Final = 1.0
"""An item against a boss, outside a campaign, or in the last free slot."""


@cached_in_content(8)
def resource_values(content: Content) -> Mapping[str, float]:
    """For one point of each. A hidden one is a variable, which is worth nothing in itself."""
    prices: dict[str, list[int]] = {id: [] for id in content.resources}
    for card in content.cards.values() if prices else ():
        for resource, amount in card.prices:
            if resource.id in prices and amount not in (0, ALL_THERE_IS):
                prices[resource.id].append(amount)
    return {
        id: PRICE_VALUE / median(prices[id]) if prices[id] else POINT_VALUE
        for id, resource in content.resources.items()
        if not resource.definition.hidden
    }


def resources_value(content: Content, amounts: Mapping[str, int], *lasting: str) -> float:
    """Only those whose `lasts` is one of `lasting`."""
    return fsum(
        [
            value * amounts.get(id, content.resources[id].start)
            for id, value in resource_values(content).items()
            if content.resources[id].definition.lasts in lasting
        ]
    )


def kept_value(state: State, seat: Seat, trials: Trials | None = None) -> float:
    """What outlives the battle."""
    items = seat.zones.get(ITEMS, ())
    is_final = state.run.stop == "boss" or not state.run.campaign
    last_slot = seat.hero.spec.definition.item_slots - 1
    value = fsum(
        [
            _item_value(seat, item, is_final or place >= last_slot, trials)
            for place, item in enumerate(items)
        ]
    )
    return value + resources_value(state.content, seat.resources, "run")


def _item_value(seat: Seat, item: Card, is_spare: bool, trials: Trials | None) -> float:
    if not item.spec.definition.do:
        # It may revive the hero, and spending it must never look like healing.
        return seat.hero.max_hp
    return SPARE_ITEM_VALUE if is_spare or trials is None else PATIENCE * trials.item(item.spec)


def battle_value(state: State, seat: Seat, horizon: int) -> float:
    """What is gone when the battle ends, which is about `horizon` turns away."""
    value = EXTRA_TURN_VALUE * seat.extra_turns
    for id in state.content.zones:
        for card in seat.zones.get(id, ()):
            is_working = id in card.spec.traits.zones
            value += WORKING_CARD_VALUE * max(horizon, 1) if is_working else STORED_CARD_VALUE
    return value + resources_value(state.content, seat.resources, "battle")
