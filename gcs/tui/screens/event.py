"""An event on the map, or a choice that is opened outside a battle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.observation.values import ObservedCard, ObservedMenuItem
from gcs.run.menu import LEAVE
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.details import meanings
from gcs.tui.dialogs.page import Page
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
        bind("space", "tick", "tick"),
        bind("pageup", "page(-1)"),
        bind("pagedown", "page(1)"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        menu = self.menu
        self.count = len(menu.items)
        self._takes_several = (menu.least, menu.most) != (1, 1)
        self._ticked: list[int] = []
        self._news = controller.news()
        self.index = 0 if [item.kind for item in menu.items] == [LEAVE.kind] else None

    def paint(self, canvas: Canvas) -> None:
        menu, news = self.menu, self._news
        story = [Content(menu.text), *[BLANK] * bool(news and menu.text)]
        story += (Content.styled(line, "good") for line in news)
        if self._takes_several:
            span = menu.most if menu.least == menu.most else f"{menu.least} to {menu.most}"
            count = f"{len(self._ticked)} chosen of {span}. Enter confirms."
            story.append(Content.styled(count, "heading"))
        choices = [
            EventChoice(
                item.name,
                _lines(item),
                not item.unavailable,
                index in self._ticked if self._takes_several else None,
            )
            for index, item in enumerate(menu.items)
        ]
        head = self.standing
        if self.notice:
            head = Content.styled(f" {self.notice} ", "background on heading bold")
        picture = menu.picture or of_text(menu.art[:8])
        paint_event(canvas, head, menu.title, picture, story, choices, self.index)
        self.paint_header(canvas)

    def footer(self) -> Sequence[FooterItem]:
        move, confirm = KeyHint("↑↓", "choose", "down"), KeyHint("enter", "confirm", "enter")
        return move, *["space"] * self._takes_several, confirm, *super().footer()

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
        self.host.open(Page(self.menu.title, lines, "i"))

    def action_digit(self, place: int) -> None:
        if self._takes_several and place < self.count:
            self.index = place
        super().action_digit(place)

    def action_tick(self) -> None:
        super().action_confirm()

    def action_confirm(self) -> None:
        if self._takes_several:
            self.choose(*(self.menu.items[index].uid for index in self._ticked))
        else:
            super().action_confirm()

    def take(self, index: int) -> None:
        if not self._takes_several:
            self.choose(self.menu.items[index].uid)
        elif index in self._ticked:
            self._ticked.remove(index)
        else:
            self._ticked = [*self._ticked, index][-self.menu.most :]


def _cost(card: ObservedCard, form: str) -> str:
    return form.format(cost_label(card.cost)) * shows_cost(card)


def _lines(item: ObservedMenuItem) -> list[Content]:
    if item.kind == "pick" and item.card:
        return [
            Content.styled("→ " * place + _cost(card, "●{} "), "accent") + rules_text(card)
            for place, card in enumerate(filter(None, (item.card, item.upgraded)))
        ]
    lines = [Content.styled(item.text, "info")] if item.text and item.kind != LEAVE.kind else []
    if card := item.card:
        cost = _cost(card, " ●{}")
        lines.append(Content.styled(f"{card.name}{cost}: ", "heading") + rules_text(card))
    if relic := item.relic:
        lines.append(Content.assemble((f"{relic.name}: ", "heading"), (relic.text, "muted")))
    return [*lines, Content.styled(item.unavailable, "danger")] if item.unavailable else lines
