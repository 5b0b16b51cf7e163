"""The names and fields that expressions have for boards and duels."""

from __future__ import annotations

from typing import Final

from gcs.compiler.symbols import KeyedMember, Member, Symbol
from gcs.engine.board import actions_of, attack_of, in_slot
from gcs.engine.lineup import room_on
from gcs.engine.places import neighbour, opposite, place_of
from gcs.model.entities import DISCARD, GRAVEYARD, HAND, IN_PLAY, NO_CARD, NO_UNIT, Card, Unit
from gcs.model.state import State


def _minions(state: State, *sides: int) -> list[Unit]:
    return [unit for side in sides for unit in state.sides[side] if unit.alive and unit.arrival]


def _only(state: State, side: int, type: str) -> Card:
    return next(iter(in_slot(state, side, type)), NO_CARD)


def _pile(zone: str, doc: str) -> Member:
    return Member("cards", lambda s, unit: s.seats[unit.side].zones[zone] if unit.uid else [], doc)


NAMES: Final = {
    "minions": Symbol(
        "units",
        lambda s, f: _minions(s, f.me.side),
        "The living on the side of `self`, but its hero.",
    ),
    "foe_minions": Symbol(
        "units",
        lambda s, f: _minions(s, 1 - f.me.side),
        "The living against `self`, but their hero.",
    ),
    "all_minions": Symbol(
        "units", lambda s, f: _minions(s, 0, 1), "Every living unit but the heroes."
    ),
    "room": Symbol(
        "number", lambda s, f: room_on(s, f.me.side), "How many more units the side can take."
    ),
    "graveyard": Symbol(
        "cards", lambda s, f: s.seats[f.me.side].zones[GRAVEYARD], "The dead minions, oldest first."
    ),
    "ritual": Symbol(
        "card", lambda s, f: _only(s, f.me.side, "ritual"), "The seat's ritual in play."
    ),
    "equipment": Symbol(
        "card", lambda s, f: _only(s, f.me.side, "equipment"), "The seat's equipment in play."
    ),
}

TARGET_CARD: Final = Symbol(
    "card",
    lambda s, f: s.cards.get(f.event.card, NO_CARD),
    "Where a target mode allows a card in play: that card, if one was chosen.",
)

OF_UNITS: Final[dict[str, Member | KeyedMember]] = {
    "attack": Member("number", attack_of, "Its attack in a fight."),
    "actions": Member("number", actions_of, "The actions that it has left."),
    "is_minion": Member("flag", lambda s, unit: unit.arrival > 0, "It is not a hero."),
    "place": Member("number", place_of, "Its place in its side, from 1. A hero's is 0."),
    "left": Member("unit", lambda s, unit: neighbour(s, unit, -1), "The unit one place before."),
    "right": Member("unit", lambda s, unit: neighbour(s, unit, 1), "The unit one place after."),
    "adjacent": Member(
        "units",
        lambda s, unit: [one for step in (-1, 1) if (one := neighbour(s, unit, step)).alive],
        "Its `left` and its `right`, where it has them.",
    ),
    "opposite": Member("unit", opposite, "The unit in the same place on the other side."),
    "card": Member("card", lambda s, unit: s.cards.get(unit.card, NO_CARD), "A minion's card."),
    "enchantments": Member(
        "cards", lambda s, unit: [s.cards[uid] for uid in unit.attachments], "Oldest first."
    ),
    "energy": Member("number", lambda s, unit: s.seats[unit.side].energy, "Its seat's energy."),
    "hand": _pile(HAND, "Its seat's hand."),
    "in_play": _pile(IN_PLAY, "Its seat's cards in play."),
    "discard_pile": _pile(DISCARD, "Its seat's discard pile."),
    "graveyard": _pile(GRAVEYARD, "Its seat's graveyard."),
}

OF_CARDS: Final[dict[str, Member | KeyedMember]] = {
    "type": Member("text", lambda s, card: card.spec.type, "Its type.", "card type"),
    "charges": Member("number", lambda s, card: card.charges, "The charges that it has in play."),
    "exists": Member("flag", lambda s, card: card is not NO_CARD, "False where there is no card."),
    "unit": Member(
        "unit",
        lambda s, card: s.units.get(card.host, NO_UNIT),
        "The minion that it is, or enchants.",
    ),
}
