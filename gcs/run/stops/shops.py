"""A shop: cards and relics for gold, and the removal of one card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gcs.engine.payment import GOLD, shortfall
from gcs.engine.relics import NEVER_OFFERED, relic_pool
from gcs.model.loadout import DeckCard
from gcs.model.rng import Rng
from gcs.run import steps
from gcs.run.faces import CardFace, relic_badge
from gcs.run.menu import LEAVE, Menu, MenuItem, distinct_cards
from gcs.run.out_of_battle import hero_state
from gcs.run.progress import ShopItem
from gcs.run.rewards import draw_different
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules

_OBTAIN = {"card": steps.ADD_CARD, "relic": steps.GAIN_RELIC}


class ShopStop(StopRules):
    def enter(self, run: RunState, key: str) -> None:
        run.progress = run.progress._replace(stock=tuple(_roll_stock(run)))

    def menu(self, run: RunState) -> Menu:
        text = "Buy what you can afford, or pay to be rid of a card."
        return Menu("A Shop", text, (*_menu_items(run), LEAVE))

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        stock, stats = list(run.progress.stock), run.progress.stats
        index = min(item.uid, len(stock)) - 1
        bought = stock[index] = stock[index]._replace(sold=True)
        if bought.kind == "remove":
            step = RunStep(steps.REMOVE_CARD, card=item.uid - len(stock))
            stats = stats._replace(cards_removed=stats.cards_removed + 1)
        else:
            step = RunStep(_OBTAIN[bought.kind], (bought.id,))
        run.progress = run.progress._replace(stock=tuple(stock), stats=stats)
        return [RunStep(steps.PAY_GOLD, (bought.price,)), step]


def _roll_stock(run: RunState) -> Iterator[ShopItem]:
    content, campaign = run.content, run.campaign.definition
    shop, rng, stream = campaign.shop, Rng(run.seed), f"shop/{run.floor}"

    def price(rarity: str, markup: int = 0) -> int:
        usual: int = getattr(shop.prices, rarity, shop.prices.common) + markup
        return rng.between(stream, usual - usual // 10, usual + usual // 10)

    rarities = {id: content.cards[id].definition.rarity for id in run.reward_pool}
    cards = [id for id in run.reward_pool if rarities[id] not in NEVER_OFFERED]
    for id in draw_different(rng, stream, cards, shop.cards):
        yield ShopItem("card", id, price(rarities[id]))
    relics = relic_pool(content, campaign.relics, run.loadout.relics)
    for id in draw_different(rng, stream, relics, shop.relics):
        yield ShopItem("relic", id, price(content.relics[id].definition.rarity, shop.relic_markup))
    removed = run.progress.stats.cards_removed
    yield ShopItem("remove", "", shop.removal + shop.removal_rise * removed)


def _menu_items(run: RunState) -> Iterator[MenuItem]:
    """An item's uid is its place in the stock from 1. The removal is last, once for each card."""
    content, seat = run.content, hero_state(run.content, run.loadout).seats[0]
    for uid, (kind, id, price, sold) in enumerate(run.progress.stock, 1):
        short = shortfall(seat, GOLD, price)
        why_not = "Sold." if sold else f"You need {short} more gold." if short else ""
        item = MenuItem(uid, kind, f"{kind} {id}", "", "", price, why_not)
        if kind == "card":
            card = CardFace.of(content, DeckCard(id))
            yield replace(item, name=card.name, card=card)
        elif kind == "relic":
            relic = relic_badge(content, id)
            yield replace(item, name=relic.name, text=relic.text, relic=relic)
        else:
            if sold:
                item = replace(item, unavailable="A shop removes only one card.")
            for place, held in distinct_cards(run.loadout):
                card, word = CardFace.of(content, held, place), f"remove {held.id}"
                yield replace(item, uid=uid + place, word=word, name=card.name, card=card)
