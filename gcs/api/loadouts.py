"""The hero, deck, HP and relics that a program gives a battle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from gcs.api.arguments import is_whole, require
from gcs.content.fields import LARGEST
from gcs.content.limits import DECK_SIZE
from gcs.model.content import Content, UnknownId
from gcs.model.loadout import DeckCard, Loadout, starting_loadout
from gcs.model.specs import EncounterSpec
from gcs.run.plan import hero_named


def given_loadout(
    content: Content,
    encounter: EncounterSpec,
    hero: str | None,
    deck: Sequence[str] | None,
    hp: int | None,
    relics: Sequence[str] | None,
) -> Loadout:
    require("The hero", "an id", hero, isinstance(hero, str | None))
    if hero is None:
        unit = content.hero_for(encounter)
    elif (id := content.id_for(hero)) in content.units and (deck or id == encounter.player):
        unit = content.units[id]
    else:
        unit = hero_named(content, id)
    loadout = starting_loadout(unit)
    if deck is not None:
        cards = _known(content, "The deck", deck, "card", content.cards)
        if len(cards) > DECK_SIZE:
            raise ValueError(f"a deck can have at most {DECK_SIZE:,} cards, not {len(cards):,}")
        loadout = loadout._replace(deck=tuple(map(DeckCard, cards)))
    if relics is not None:
        loadout = loadout._replace(
            relics=_known(content, "The relics", relics, "relic", content.relics)
        )
    if hp is not None:
        require("The HP", "a whole number", hp, is_whole(hp))
        if not 1 <= hp <= LARGEST:
            raise ValueError(f"the HP must be from 1 to {LARGEST:,}, not {hp}")
        loadout = loadout._replace(hp=int(hp), max_hp=max(int(hp), unit.max_hp or unit.hp[1]))
    return loadout


def _known(
    content: Content, name: str, given: object, kind: str, table: Mapping[str, object]
) -> tuple[str, ...]:
    is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    ids = [*given] if is_list and isinstance(given, Iterable) else [None]
    require(name, "a list of ids", given, all(isinstance(id, str) for id in ids))
    known = tuple(content.id_for(str(id)) for id in ids)
    for id in known:
        try:
            # A repeated upgrade is made as it is asked for, and an item is not a card.
            is_known = getattr(table[id], "type", "") != "item"
        except KeyError:
            is_known = False
        if not is_known:
            raise UnknownId.among(kind, id, table)
    return known
