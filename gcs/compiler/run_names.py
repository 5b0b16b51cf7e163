"""The names and fields that expressions have for the run, its items and its pools."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs.compiler.symbols import KeyedMember, Member, Symbol
from gcs.content.expression import Meaning
from gcs.engine.items import items_of
from gcs.engine.pools import card_pool
from gcs.model.entities import ASIDE, NO_CARD, Card, Unit
from gcs.model.frames import Frame
from gcs.model.specs import EncounterSpec
from gcs.model.state import State

BUILT_IN_POOLS: Final = ("hero", "heroes", "all")


def _encounter(state: State, frame: Frame) -> EncounterSpec:
    if state.encounter.key:
        return state.encounter
    return state.content.encounters.get(state.run.encounter, state.encounter)


def _pool(state: State, unit: Unit, id: str) -> list[Card]:
    content, seat = state.content, state.seats[unit.side]
    ids: Sequence[str] | None = content.decks.get(id)
    if ids is None:
        ids = card_pool(content, id, state.run.campaign, seat.hero.spec.id, state.encounter.key)
    return [Card(0, content.cards[card], seat.side, ASIDE) for card in dict.fromkeys(ids)]


def concerned(state: State, uid: int, is_item: bool) -> Card:
    """The card, or else the item, that an event or a hook concerns."""
    card = state.cards.get(uid, NO_CARD)
    return card if (card.spec.type == "item") == is_item else NO_CARD


def _worded(symbol: Symbol, words: str) -> Symbol:
    return symbol._replace(meaning=Meaning(symbol.type, words))


NAMES: Final = {
    "floor": _worded(
        Symbol("number", lambda s, f: s.run.floor, "How many stops have been entered."),
        "the floor number",
    ),
    "act": _worded(Symbol("number", lambda s, f: s.run.act, "The act, from 1."), "the act number"),
    "stop": _worded(
        Symbol("text", lambda s, f: s.run.stop, "The kind of the latest stop.", "stop"), "this stop"
    ),
    "encounter": _worded(
        Symbol("encounter", _encounter, "This battle's, until its reward is taken."), "this battle"
    ),
    "items": _worded(
        Symbol("cards", lambda s, f: items_of(s.seats[f.me.side]), "The items held, oldest first."),
        "item",
    ),
}

IN_HOOKS: Final = {
    "item": _worded(
        Symbol(
            "card", lambda s, f: concerned(s, f.event.card, True), "The item in use or on sale."
        ),
        "that item",
    ),
    "option": _worded(
        Symbol("text", lambda s, f: f.event.word, "In `price` and `can_choose`: its id."),
        "the option",
    ),
    "element": _worded(
        Symbol("text", lambda s, f: f.event.word, "In a hook on a hit: its element.", "element"),
        "the damage",
    ),
}

OF_ENCOUNTERS: Final[dict[str, Member | KeyedMember]] = {
    "id": Member("text", lambda s, encounter: encounter.key, "Its id.", "encounter"),
    "tag": KeyedMember(
        "flag", lambda s, one, tag: tag in one.definition.tags, "Whether it has it.", "tag"
    ),
}

OF_RELICS: Final[dict[str, Member | KeyedMember]] = {
    "id": Member("text", lambda s, id: id, "Its id.", "relic"),
    "rarity": Member("text", lambda s, id: s.content.relics[id].rarity, "Its rarity.", "rarity"),
    "tag": KeyedMember(
        "flag", lambda s, id, tag: tag in s.content.relics[id].tags, "Whether it has it.", "tag"
    ),
}

POOL: Final = KeyedMember(
    "cards",
    _pool,
    "One new copy of each different card in that deck. Unless a deck has the id, `hero` is the "
    "hero's reward pool, `heroes` those of all its campaign's heroes, and `all` every card.",
    "pool",
)
