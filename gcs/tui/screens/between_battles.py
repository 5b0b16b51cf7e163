"""What the screens between battles share: how the hero stands, and some things to choose among."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.model.commands import Choose, Refused, RunCommand, UseItem
from gcs.observation.labels import fill_label
from gcs.observation.values import ObservedMenu, ObservedMenuItem
from gcs.tui import dialogs
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.carried import carried_piles, items_pile
from gcs.tui.details import card_lines, text_lines
from gcs.tui.dialogs.entries import Pile, Topic
from gcs.tui.keys import bind, bind_digits, step
from gcs.tui.paint import bars, gauges
from gcs.tui.paint.cards import relic_card
from gcs.tui.paint.holdings import ITEM_KEY
from gcs.tui.paint.layout import BLANK, join
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.in_game import InGameScreen


class BetweenBattlesScreen(InGameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *bind_digits(),
        bind("left,up,shift+tab", "move(-1)"),
        bind("right,down,tab", "move(1)"),
        bind("enter,space", "confirm"),
        bind("d,p", "deck", "deck"),
        bind("l", "log", "log"),
        bind("i", "inspect", "inspect"),
        bind(ITEM_KEY, "items", "items"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        run = self.run
        self.count = 0
        """How many things there are to choose among."""
        self.index: int | None = None
        hero = self.seen.battle.own.hero._replace(hp=run.hp, max_hp=run.max_hp, armor=0)
        words = controller.content.game.words
        room = 21 + len(words.word_for("hp"))
        health = gauges.named_health(hero._replace(attack=None), None, room, words)
        facts = [health, _count(len(run.deck), "card")]
        relics = sum(relic.kind == "relic" for relic in run.relics)
        facts += (_count(n, noun) for n, noun in ((relics, "relic"), (len(run.items), "item")) if n)
        amounts = [(str(run.gold), words("gold"))] * bool(run.gold or run.map)
        amounts += ((fill_label(one.amount, one.most), one.name) for one in run.resources)
        facts += (Content.assemble((n, "accent bold"), (f" {of}", "muted")) for n, of in amounts)
        self.standing = join(facts, "   " if len(facts) < 5 else "  ")
        self.news = join(Content.styled(line, "good") for line in controller.news())

    @property
    def menu(self) -> ObservedMenu:
        assert self.run.menu is not None
        return self.run.menu

    def paint_header(self, canvas: Canvas, *facts: str) -> None:
        run = self.run
        floor = [f"Floor {run.floor} of {run.floors}"] * (run.floor > 0)
        bars.header(canvas, self.tab, run.name, *floor, *facts)

    def footer(self) -> Sequence[FooterItem]:
        has_map = self.seen.stage != "map" and self.run.map is not None
        items = [ITEM_KEY] * bool(self.run.items and not self.seen.is_over)
        looks = ["i"] * (self.seen.stage != "map" and not self.seen.is_over)
        return *looks, *items, "d", *["v"] * has_map, "m", "o", "question_mark"

    def action_move(self, by: int) -> None:
        self.index = step(self.index, by, self.count)

    def action_digit(self, place: int) -> None:
        if place == self.index:
            self.take(place)
        elif place < self.count:
            self.index = place

    def action_confirm(self) -> None:
        if self.index is None:
            self.action_move(1)
        else:
            self.take(self.index)

    def action_deck(self) -> None:
        self.host.open(dialogs.Gallery(carried_piles(self.run), self.word_help))

    def action_log(self) -> None:
        self.host.open(dialogs.log_page(self.controller.log()))

    def action_items(self) -> None:
        if not self.run.items:
            self.notice = "You have no items."
            return
        pile = items_pile(self.run)
        self.pick_from(pile, lambda place: self.send(UseItem(pile.cards[place].uid)))

    def topics(self) -> list[Topic]:
        """For the inspector: each thing on offer, with `Hotspot("option", place)`."""
        return []

    def option_topic(self, place: int, item: ObservedMenuItem) -> Topic:
        help = self.word_help
        faces = filter(None, (item.card, item.upgraded, item.relic and relic_card(item.relic)))
        lines = [line for face in faces for line in (*card_lines(face, help), BLANK)]
        if item.kind == "option" or not lines:
            lines = text_lines(item.name, item.text, help)
        lines.append(Content.styled(item.unavailable, "danger"))
        return Topic(item.name, "text", lines, Hotspot("option", place))

    def action_inspect(self) -> None:
        self.inspect(Hotspot("option", self.index or 0))

    def inspect(self, hotspot: Hotspot) -> None:
        help, topics = self.word_help, self.topics()
        held = (*self.run.items, *map(relic_card, self.run.relics))
        topics += (Topic(one.name, "good", card_lines(one, help)) for one in held)
        for one in self.run.resources:
            topics.append(Topic(one.name, "good", text_lines(one.name, help.word(one.name), help)))
        if topics:
            self.host.open(
                dialogs.Inspector(topics, Hotspot("option", self.place_of(hotspot) or 0))
            )

    def place_of(self, hotspot: Hotspot | None) -> int | None:
        return int(hotspot.value) if hotspot and hotspot.kind == "option" else None

    def hover_over(self, hotspot: Hotspot | None) -> None:
        if (place := self.place_of(hotspot)) not in (None, self.index):
            self.index, self.notice = place, ""

    def click_on(self, hotspot: Hotspot) -> None:
        if (place := self.place_of(hotspot)) is not None:
            self.index = place
            self.take(place)

    def take(self, index: int) -> None:
        pass

    def pick_from(self, pile: Pile, take: Callable[[int], None]) -> None:
        self.host.open(dialogs.Gallery([pile], self.word_help, take=take))

    def choose(self, *uids: int) -> None:
        self.send(Choose(uids))

    def send(self, command: RunCommand) -> None:
        try:
            self.controller.send(command)
        except Refused as refusal:
            self.notice = refusal.reason
        else:
            self.host.show_stage()


def _count(count: int, noun: str) -> Content:
    return Content.assemble((str(count), "text bold"), (f" {noun}{'s' * (count != 1)}", "muted"))
