"""A shop: cards, relics, items and services for gold, and the removal of one card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gcs.engine.pools import NEVER_OFFERED, item_pool, relic_pool
from gcs.model.campaign_specs import StopSpec
from gcs.model.entities import NO_CARD, Card
from gcs.model.loadout import DeckCard
from gcs.model.rng import Rng
from gcs.model.state import State
from gcs.run import steps
from gcs.run.faces import CardFace, item_face, relic_badge
from gcs.run.menu import LEAVE, Menu, MenuItem, distinct_cards
from gcs.run.options import offered_card, on_sale, option_item, options_at, why_barred
from gcs.run.out_of_battle import hero_of
from gcs.run.progress import ShopItem
from gcs.run.rewards import draw_different
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules
from gcs.text.grammar import join_list

SOLD = {"ware": "Sold.", "remove": "A shop removes only one card."}
_OBTAIN = {"card": steps.ADD_CARD, "relic": steps.GAIN_RELIC, "item": steps.GAIN_ITEM}


class ShopStop(StopRules):
    def on_map(self, run: RunState, stop: StopSpec, pool: Sequence[str]) -> tuple[str, str]:
        shop = stop.shop
        wares = [word for word in ("cards", "relics", "items") if getattr(shop, word)]
        wares += ["services"] * bool(stop.options)
        buying = f"Buy {join_list(wares) or 'what there is'}"
        return stop.name, stop.text or f"{buying}{', or remove a card' * shop.removes}."

    def enter(self, run: RunState, key: str) -> None:
        run.progress = run.progress._replace(stock=tuple(_roll_stock(run)))

    def menu(self, run: RunState) -> Menu:
        stop = run.stop
        text = f"Buy what you can afford{', or pay to be rid of a card' * stop.shop.removes}."
        items = (*_menu_items(run, hero_of(run)), LEAVE)
        return Menu(stop.name if stop.symbol else "A Shop", stop.text or text, items)

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        stock, stats, price = list(run.progress.stock), run.progress.stats, item.price or 0
        index = min(item.uid, len(stock)) - 1
        ware = stock[index] = stock[index]._replace(sold=True)
        if ware.kind == "remove":
            step = RunStep(steps.REMOVE_CARD, card=item.uid - len(stock))
            stats = stats._replace(cards_removed=stats.cards_removed + 1)
        elif ware.kind == "option":
            step = RunStep(options_at(run, "shop", run.stop.options)[ware.id].code)
        else:
            step = RunStep(_OBTAIN[ware.kind], (ware.id,))
        run.progress = run.progress._replace(stock=tuple(stock), stats=stats)
        option = ware.id if ware.kind == "option" else ware.kind
        bought = steps.announcing(run.content.heard, "bought", option, price)
        return [RunStep(steps.PAY_GOLD, (price,)), *steps.followed_by(step, bought)]


def _roll_stock(run: RunState) -> Iterator[ShopItem]:
    content, campaign = run.content, run.campaign.definition
    shop, rng, stream = run.stop.shop, Rng(run.seed), f"shop/{run.floor}"

    def price(rarity: str, markup: int = 0) -> int:
        usual: int = getattr(shop.prices, rarity, shop.prices.common) + markup
        return rng.between(stream, usual - usual // 10, usual + usual // 10)

    rarities = {id: content.cards[id].definition.rarity for id in run.reward_pool}
    cards = [id for id in run.reward_pool if rarities[id] not in NEVER_OFFERED]
    for id in draw_different(rng, stream, cards, shop.cards):
        yield ShopItem("card", id, price(rarities[id]))
    relics = relic_pool(content, shop.pool or campaign.relics, run.plan.hero, run.loadout.relics)
    for id in draw_different(rng, stream, relics, shop.relics):
        yield ShopItem("relic", id, price(content.relics[id].rarity, shop.relic_markup))
    for id in draw_different(rng, stream, item_pool(content, campaign.items), shop.items):
        yield ShopItem("item", id, price(content.items[id].definition.rarity))
    for id, option in options_at(run, "shop", run.stop.options).items():
        yield ShopItem("option", id, option.definition.price or 0)
    if shop.removes:
        removed = run.progress.stats.cards_removed
        yield ShopItem("remove", "", shop.removal + shop.removal_rise * removed)


def _menu_items(run: RunState, state: State) -> Iterator[MenuItem]:
    """An item's uid is its place in the stock from 1. The removal is last, once for each card."""
    content, deck = run.content, list(state.cards.values())
    options = options_at(run, "shop", run.stop.options)

    def priced(item: MenuItem, price: int, card: Card = NO_CARD) -> MenuItem:
        return on_sale(state, item, item.kind, price, card, why_barred(state, item.kind, card))

    for uid, (kind, id, price, sold) in enumerate(run.progress.stock, 1):
        word, why_not = f"{kind} {id}", SOLD["remove" if kind == "remove" else "ware"] * sold
        if kind in ("card", "item"):
            face = CardFace.of(content, DeckCard(id)) if kind == "card" else item_face(content, id)
            key = id if kind == "card" else content.items[id].key
            item = MenuItem(uid, kind, word, face.name, unavailable=why_not, card=face)
            yield priced(item, price, offered_card(state, key))
        elif kind == "relic":
            relic = relic_badge(content, id)
            why_not = why_not or "You already have it." * (id in run.loadout.relics)
            item = MenuItem(uid, kind, word, relic.name, relic.text, None, why_not, relic=relic)
            yield priced(item, price)
        elif kind == "remove":
            for place, held in distinct_cards(run.loadout):
                face, word = CardFace.of(content, held, place), f"remove {held.id}"
                item = MenuItem(uid + place, kind, word, face.name, unavailable=why_not, card=face)
                yield priced(item, price, deck[place])
        elif id in options:
            own = option_item(state, uid, options[id])
            yield replace(own, price=own.price or 0, unavailable=why_not or own.unavailable)
