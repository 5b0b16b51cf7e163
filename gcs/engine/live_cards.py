"""Where a card's triggers and hooks are live, and who holds them."""

from __future__ import annotations

from operator import attrgetter

from gcs.model.entities import DRAW, HAND, IN_PLAY, Card, Seat, Unit
from gcs.model.specs import Hook, Trigger
from gcs.model.state import State


def live_zone(card: Card) -> str:
    """Where a card's triggers are live, unless they say."""
    return IN_PLAY if "power" in card.tags or card.spec.type != "spell" else HAND


def cards_live_elsewhere(seat: Seat) -> list[Card]:
    """Those that name their zone, but for the hand and play. The draw order has no say."""
    cards: list[Card] = []
    for zone in sorted(seat.zones.keys() - {HAND, IN_PLAY}):
        live = [card for card in seat.zones[zone] if zone in card.spec.traits.zones]
        cards += sorted(live, key=attrgetter("uid")) if zone == DRAW else live
    return cards


def holder_for(state: State, card: Card, trait: Hook | Trigger) -> Unit | None:
    """The `self` of a card's trigger or hook. `None` if that is a silenced minion."""
    if trait.on_minion and card.host:
        minion = state.units[card.host]
        return None if minion.silenced else minion
    return state.holder_of(card)
