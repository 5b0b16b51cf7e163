"""A shop: cards and relics for gold, and the removal of one card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.battle.content import Content
from gcs.battle.dice import Dice
from gcs.battle.handles import CardFace, relic_badge
from gcs.battle.loadout import DeckCard, Loadout
from gcs.battle.relics import NEVER_OFFERED, relic_pool
from gcs.content.definitions.campaigns import CampaignDef
from gcs.run.camp import distinct
from gcs.run.journey import Journey, Ware
from gcs.run.menu import LEAVE, Item, Menu
from gcs.run.rewards import draw_different


def stock(
    content: Content,
    campaign: CampaignDef,
    pool: Sequence[str],
    loadout: Loadout,
    journey: Journey,
    dice: Dice,
) -> tuple[Ware, ...]:
    shop, stream = campaign.shop, f"shop/{len(journey.path)}"

    def price(rarity: str, markup: int = 0) -> int:
        usual: int = getattr(shop.prices, rarity, shop.prices.common) + markup
        return dice.between(stream, usual - usual // 10, usual + usual // 10)

    pool = [id for id in pool if content.cards[id].definition.rarity not in NEVER_OFFERED]
    cards = draw_different(dice, stream, pool, shop.cards)
    relics = relic_pool(content, campaign.relics, loadout.relics)
    return (
        *(Ware("card", id, price(content.cards[id].definition.rarity)) for id in cards),
        *(
            Ware("relic", id, price(content.relics[id].definition.rarity, shop.relic_markup))
            for id in draw_different(dice, stream, relics, shop.relics)
        ),
        Ware("remove", "", shop.removal + shop.removal_rise * journey.stats.cards_removed),
    )


def menu(content: Content, loadout: Loadout, journey: Journey) -> Menu:
    """A ware's uid is its place from 1. The removal is last, with one item for each card."""
    items = []
    for uid, ware in enumerate(journey.wares, 1):
        short = ware.price - loadout.gold
        why_not = "Sold." if ware.sold else f"You need {short} more gold." if short > 0 else ""
        item = Item(uid, ware.kind, f"{ware.kind} {ware.id}", "", "", ware.price, why_not)
        if ware.kind == "card":
            card = CardFace.of(content, DeckCard(ware.id))
            items.append(replace(item, name=card.name, card=card))
        elif ware.kind == "relic":
            relic = relic_badge(content, ware.id)
            items.append(replace(item, name=relic.name, text=relic.text, relic=relic))
        else:
            if ware.sold:
                item = replace(item, unavailable="A shop removes only one card.")
            for place, kept in distinct(loadout):
                card, word = CardFace.of(content, kept, place), f"remove {kept.id}"
                items.append(replace(item, uid=uid + place, word=word, name=card.name, card=card))
    return Menu("A Shop", "Buy what you can afford, or pay to be rid of a card.", (*items, LEAVE))


def buy(item: Item, loadout: Loadout, journey: Journey) -> tuple[Loadout, Journey]:
    wares, stats = list(journey.wares), journey.stats
    index = min(item.uid, len(wares)) - 1
    ware = wares[index] = wares[index]._replace(sold=True)
    deck, relics = list(loadout.deck), loadout.relics
    if ware.kind == "card":
        deck.append(DeckCard(ware.id))
    elif ware.kind == "relic":
        relics += (ware.id,)
    else:
        del deck[item.uid - len(wares)]
        stats = stats._replace(cards_removed=stats.cards_removed + 1)
    return (
        loadout._replace(deck=tuple(deck), relics=relics, gold=loadout.gold - ware.price),
        journey._replace(wares=tuple(wares), stats=stats),
    )
