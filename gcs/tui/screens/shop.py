"""A shop."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.observation.values import ObservedMenuItem
from gcs.run.menu import LEAVE
from gcs.run.stops.shops import SOLD
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.details import card_lines
from gcs.tui.dialogs.entries import Pile, Topic
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.cards import plain_card, relic_card
from gcs.tui.paint.shop import PricedCard, paint_shop
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen


class ShopScreen(BetweenBattlesScreen):
    tab = "Shop"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("x", "leave", "leave"),
        bind("up,pageup", "row(-1)"),
        bind("down,pagedown", "row(1)"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        removals = [item for item in self.menu.items if item.kind == "remove"]
        self._removals = [item for item in removals if not item.unavailable]
        self._items = [item for item in self.menu.items if item.kind not in ("remove", LEAVE.kind)]
        self._items += sorted(self._removals or removals, key=lambda item: item.price or 0)[:1]
        self._priced = [*map(self._with_price, self._items)]
        self.count = len(self._items)
        self._across = 1

    def _with_price(self, item: ObservedMenuItem) -> PricedCard:
        if item.kind == "option":
            card = plain_card(item.name, item.text, "service")
        elif item.relic:
            card = relic_card(item.relic)
        elif item.card and item.kind != "remove":
            card = item.card
        else:
            card = plain_card("Removal", "Take one card out of your deck.", "service")
        cost = self.controller.content.game.words(f"{item.price} gold")
        if not item.unavailable:
            return PricedCard(card, Content.styled(cost, "accent bold"))
        price = Content.styled(cost, "danger strike")
        if item.unavailable in SOLD.values():
            price = Content.styled("sold", "muted italic")
        return PricedCard(card._replace(refusal=" "), price)

    def _about(self) -> list[Content]:
        if self.notice:
            return [Content.styled(f" {self.notice} ", "background on heading bold")]
        if self.index is None:
            return [self.news or Content.styled(self.menu.text, "muted italic")]
        return self._lines(self.index)[1:]

    def _lines(self, place: int) -> list[Content]:
        card = self._priced[place].card._replace(refusal=self._items[place].unavailable)
        return card_lines(card, self.word_help)

    def topics(self) -> list[Topic]:
        return [
            Topic(card.name, "text", self._lines(place), Hotspot("option", place))
            for place, (card, _) in enumerate(self._priced)
        ]

    def paint(self, canvas: Canvas) -> None:
        about = self._about()
        self._across = paint_shop(canvas, self.standing, self._priced, self.index, about)
        self.paint_header(canvas)

    def footer(self) -> Sequence[FooterItem]:
        pick = KeyHint("1-9", "look", "right"), KeyHint("enter", "buy", "enter")
        return *pick, "x", *super().footer()

    def action_leave(self) -> None:
        self.choose(LEAVE.uid)

    def action_row(self, by: int) -> None:
        if self.count:
            place = 0 if self.index is None else self.index + by * self._across
            self.index = max(0, min(place, self.count - 1))

    def wheel(self, by: int) -> None:
        self.action_row(by)

    def take(self, index: int) -> None:
        item, removals = self._items[index], self._removals
        if item.kind == "remove" and not item.unavailable:
            cards = [one.card for one in removals if one.card]
            prices = " or ".join(map(str, sorted({one.price or 0 for one in removals})))
            pile = Pile("Remove", cards, self.host.game.words(f"Be rid of one for {prices} gold."))
            self.pick_from(pile, lambda place: self.choose(removals[place].uid))
        else:
            self.choose(item.uid)
