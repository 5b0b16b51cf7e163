"""A rest: heal, or upgrade one card."""

from __future__ import annotations

from gcs.api.handles import CardFace
from gcs.content.definitions.campaigns import RestDef
from gcs.model.content import Content
from gcs.model.loadout import DeckCard, Loadout
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import distinct


def menu(content: Content, rest: RestDef, loadout: Loadout) -> Menu:
    healing = _healing(rest, loadout)
    why_not = "" if healing else "It would restore no HP."
    items = [MenuItem(1, "heal", "heal", "Sleep", f"Heal {healing} HP.", unavailable=why_not)]
    for place, kept in distinct(loadout):
        if better := content.cards[kept.id].upgrade:
            card = CardFace.of(content, kept, place)
            upgraded = CardFace.of(content, DeckCard(better, kept.mods), place)
            word, uid = f"upgrade {kept.id}", len(items) + 1
            items.append(MenuItem(uid, "upgrade", word, card.name, card=card, upgraded=upgraded))
    return Menu("A Rest", "There is time to sleep or to upgrade one card.", (*items, LEAVE))


def take(item: MenuItem, rest: RestDef, loadout: Loadout) -> Loadout:
    if item.kind == "heal":
        return loadout._replace(hp=loadout.hp + _healing(rest, loadout))
    deck = list(loadout.deck)
    if item.upgraded is not None:
        deck[item.upgraded.uid] = deck[item.upgraded.uid]._replace(id=item.upgraded.id)
    return loadout._replace(deck=tuple(deck))


def _healing(rest: RestDef, loadout: Loadout) -> int:
    return min(loadout.max_hp * rest.heal // 100, loadout.max_hp - loadout.hp)
