"""A shop: cards and relics for gold, and the removal of one card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.api.handles import CardFace, relic_badge
from gcs.content.definitions.campaigns import CampaignDef
from gcs.engine.relics import NEVER_OFFERED, relic_pool
from gcs.model.content import Content
from gcs.model.loadout import DeckCard, Loadout
from gcs.model.rng import Rng
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import distinct
from gcs.run.progress import RunProgress, ShopItem
from gcs.run.rewards import draw_different


def stock(
    content: Content,
    campaign: CampaignDef,
    pool: Sequence[str],
    loadout: Loadout,
    progress: RunProgress,
    rng: Rng,
) -> tuple[ShopItem, ...]:
    shop, stream = campaign.shop, f"shop/{len(progress.path)}"

    def price(rarity: str, markup: int = 0) -> int:
        usual: int = getattr(shop.prices, rarity, shop.prices.common) + markup
        return rng.between(stream, usual - usual // 10, usual + usual // 10)

    pool = [id for id in pool if content.cards[id].definition.rarity not in NEVER_OFFERED]
    cards = draw_different(rng, stream, pool, shop.cards)
    relics = relic_pool(content, campaign.relics, loadout.relics)
    return (
        *(ShopItem("card", id, price(content.cards[id].definition.rarity)) for id in cards),
        *(
            ShopItem("relic", id, price(content.relics[id].definition.rarity, shop.relic_markup))
            for id in draw_different(rng, stream, relics, shop.relics)
        ),
        ShopItem("remove", "", shop.removal + shop.removal_rise * progress.stats.cards_removed),
    )


def menu(content: Content, loadout: Loadout, progress: RunProgress) -> Menu:
    """A ware's uid is its place from 1. The removal is last, with one item for each card."""
    items = []
    for uid, ware in enumerate(progress.stock, 1):
        short = ware.price - loadout.gold
        why_not = "Sold." if ware.sold else f"You need {short} more gold." if short > 0 else ""
        item = MenuItem(uid, ware.kind, f"{ware.kind} {ware.id}", "", "", ware.price, why_not)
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


def buy(item: MenuItem, loadout: Loadout, progress: RunProgress) -> tuple[Loadout, RunProgress]:
    wares, stats = list(progress.stock), progress.stats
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
        progress._replace(stock=tuple(wares), stats=stats),
    )
