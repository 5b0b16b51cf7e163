"""An event on the map, or a choice that is opened outside a battle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.observation.values import ObservedMenuItem
from gcs.run.menu import LEAVE
from gcs.tui import dialogs
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.details import meanings
from gcs.tui.dialogs.entries import Pile
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.cards import cost_label, rules_text, shows_cost
from gcs.tui.paint.event import EventChoice, paint_event
from gcs.tui.paint.layout import BLANK
from gcs.tui.paint.pictures import of_text
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen


class EventScreen(BetweenBattlesScreen):
    tab = "Event"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("i", "inspect", "read"),
        bind("pageup", "page(-1)"),
        bind("pagedown", "page(1)"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        menu = self.menu
        self._cards = [item.card for item in menu.items if item.kind == "pick" and item.card]
        self.count = 1 if self._cards else len(menu.items)
        self._news = controller.news()
        is_leaving = [item.kind for item in menu.items] == [LEAVE.kind]
        self.index = 0 if self._cards or is_leaving else None

    def paint(self, canvas: Canvas) -> None:
        menu, news = self.menu, self._news
        story = [Content(menu.text), *[BLANK] * bool(news and menu.text)]
        story += (Content.styled(line, "good") for line in news)
        choices = [EventChoice(one.name, _lines(one), not one.unavailable) for one in menu.items]
        if self._cards:
            choices = [EventChoice("Look at the cards", (), True)]
        head = self.standing
        if self.notice:
            head = Content.styled(f" {self.notice} ", "background on heading bold")
        picture = menu.picture or of_text(menu.art[:8])
        paint_event(canvas, head, menu.title, picture, story, choices, self.index)
        self.paint_header(canvas)

    def footer(self) -> Sequence[FooterItem]:
        move, confirm = KeyHint("↑↓", "choose", "down"), KeyHint("enter", "confirm", "enter")
        return move, confirm, *super().footer()

    def action_page(self, by: int) -> None:
        self.index = max(0, min((self.index or 0) + 3 * by, self.count - 1))

    def wheel(self, by: int) -> None:
        self.action_page(by)

    def inspect(self, hotspot: Hotspot) -> None:
        lines = [Content(self.menu.text)]
        for item in self.menu.items:
            lines += [BLANK, Content.styled(item.name, "text bold"), *_lines(item)]
            faces = (item.card, item.upgraded, item.relic)
            texts = " ".join(one.text for one in (item, *faces) if one)
            lines += meanings(texts, self.word_help, *(one.name for one in faces if one))
        self.host.open(dialogs.Page(self.menu.title, lines, "i"))

    def ask(self) -> None:
        if not self._cards:
            return
        menu = self.menu

        def answer(places: Sequence[int]) -> None:
            self.choose(*(menu.items[place].uid for place in places))

        becomes = [
            item.upgraded or card for item, card in zip(menu.items, self._cards, strict=True)
        ]
        pile = Pile(menu.title, self._cards, menu.text, becomes)
        self.host.open(dialogs.CardChoice(pile, self.word_help, menu.least, menu.most, answer))

    def take(self, index: int) -> None:
        if self._cards:
            self.ask()
        else:
            self.choose(self.menu.items[index].uid)


def _lines(item: ObservedMenuItem) -> list[Content]:
    lines = [Content.styled(item.text, "info")] if item.text and item.kind != LEAVE.kind else []
    if card := item.card:
        cost = f" ●{cost_label(card.cost)}" * shows_cost(card)
        lines.append(Content.styled(f"{card.name}{cost}: ", "heading") + rules_text(card))
    if relic := item.relic:
        lines.append(Content.assemble((f"{relic.name}: ", "heading"), (relic.text, "muted")))
    return [*lines, Content.styled(item.unavailable, "danger")] if item.unavailable else lines
