"""What the screens between battles share: how the hero stands, and some things to choose among."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.model.commands import Choose, Refused, RunCommand
from gcs.observation.values import ObservedMenu
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.dialogs.gallery import Gallery, Pile, carried_piles
from gcs.tui.dialogs.page import log_page
from gcs.tui.keys import bind, bind_digits, step
from gcs.tui.paint import bars, gauges
from gcs.tui.paint.layout import join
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
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        run = self.run
        self.count = 0
        """How many things there are to choose among."""
        self.index: int | None = None
        hero = self.seen.battle.own.hero._replace(hp=run.hp, max_hp=run.max_hp, armor=0)
        health = gauges.health(hero._replace(attack=None), None, 20, "good")
        facts = [Content.styled("HP ", "muted") + health, _count(len(run.deck), "card")]
        if run.relics:
            facts.append(_count(len(run.relics), "relic"))
        if run.gold or run.map:
            facts.append(Content.assemble((str(run.gold), "accent bold"), (" gold", "muted")))
        self.standing = join(facts, "   ")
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
        return "d", *["v"] * has_map, "m", "o", "question_mark"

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
        self.host.open(Gallery(carried_piles(self.run), self.glossary))

    def action_log(self) -> None:
        self.host.open(log_page(self.controller.log()))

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
        self.host.open(Gallery([pile], self.glossary, take=take))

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
