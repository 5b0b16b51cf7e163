"""What the scenes between battles share, and the reward."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gcs.model.commands import Choose, Refused, TakeReward
from gcs.tui import snapshot
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chrome, gauges, interlude
from gcs.tui.paint.chrome import HELP, MENU, MONITOR, Hint
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, Host, Scene, digit, step
from gcs.tui.scenes.dialogs import Page, Question
from gcs.tui.scenes.gallery import Gallery, Shelf, carried
from gcs.tui.text import Line, join, plain
from gcs.tui.views import UnitView

if TYPE_CHECKING:
    from gcs.model.commands import RunCommand
    from gcs.run.menu import Menu


class Interlude(Scene):
    """A scene outside a battle: how the hero stands, and `count` things to choose among."""

    spot = "offer"
    """The kind of spot that those things have."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.run = run = host.session.run
        self.count = 0
        self.index: int | None = None
        self.glossary = snapshot.glossary(run.content)
        health = gauges.health(UnitView(0, "", run.hp, run.max_hp), None, 20, "moss")
        facts = [plain("HP ", "ash") + health, fact(len(run.deck), "card")]
        facts += [fact(len(run.relics), "relic")] if run.relics else []
        facts += [((str(run.gold), "lantern bold"), (" gold", "ash"))] * bool(run.gold or run.map)
        self.standing = join(facts, "   ")
        self.news = join(plain(line, "moss") for line in run.news)

    @property
    def menu(self) -> Menu:
        menu = self.run.menu
        assert menu is not None
        return menu

    def paint_header(self, canvas: Canvas, *facts: str) -> None:
        run = self.run
        floor = [f"Floor {run.floor} of {run.floors}"] * (run.floor > 0)
        chrome.header(canvas, self.tab, run.name, *floor, *facts)

    def hints(self) -> Sequence[Hint]:
        view = [Hint("v", "map", "v")] * (self.run.stage != "map" and self.run.map is not None)
        return (Hint("d", "deck", "d"), *view, MONITOR, MENU, HELP)

    def key(self, key: str) -> None:
        self.notice = ""
        place = digit(key)
        if by := ACROSS.get(key) or ALONG.get(key):
            self.index = step(self.index, by, self.count)
        elif self.index is not None and (key in CONFIRM or place == self.index):
            self.take(self.index)
        elif key in CONFIRM:
            self.index = step(None, 1, self.count)
        elif place is not None and place < self.count:
            self.index = place
        elif key in ("d", "p"):
            self.host.open(Gallery(self.host, carried(self.run), self.glossary))
        elif key == "l":
            lines = [plain(line) for line in snapshot.log_so_far(self.host.session)]
            self.host.open(Page(self.host, "Log", lines, "l", at_end=True))

    def place_of(self, spot: Spot | None) -> int | None:
        return int(spot.value) if spot and spot.kind == self.spot else None

    def hover(self, spot: Spot | None) -> None:
        if (place := self.place_of(spot)) not in (None, self.index):
            self.index, self.notice = place, ""

    def click(self, spot: Spot) -> None:
        if (place := self.place_of(spot)) is not None:
            self.index = place
            self.take(place)

    def take(self, index: int) -> None:
        pass

    def pick_from(self, shelf: Shelf, take: Callable[[int], None]) -> None:
        self.host.open(Gallery(self.host, [shelf], self.glossary, take=take))

    def choose(self, *uids: int) -> None:
        self.send(Choose(uids))

    def send(self, command: RunCommand) -> None:
        try:
            self.host.session.send(command)
        except Refused as refusal:
            self.notice = refusal.reason
        else:
            self.host.route()


class RewardScene(Interlude):
    tab = "Reward"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.offers = snapshot.offers(self.run)
        self.count = len(self.offers)

    def paint(self, canvas: Canvas) -> None:
        headline = self.notice or f"{self.run.battle.name} is won. Take one thing with you."
        head = (plain(headline, "lantern bold"), self.standing, self.news)
        buttons = (Hint("d", "View deck", "d"), Hint("x", "Skip", "x"), Hint("m", "Monitor", "m"))
        interlude.offers(canvas, self.run.act, head, self.offers, self.index, buttons)
        self.paint_header(canvas, "Victory")

    def hints(self) -> Sequence[Hint]:
        pick = (Hint("1-3", "reward", "right"), Hint("enter", "take", "enter"))
        return (*pick, Hint("x", "skip", "x"), *super().hints())

    def key(self, key: str) -> None:
        if key == "x":
            text = "Walk on with nothing? These rewards will not be offered again."
            skip = TakeReward("skip")
            self.host.open(
                Question(self.host, "Skip", text, "skip", "go back", lambda: self.send(skip))
            )
        else:
            super().key(key)

    def take(self, index: int) -> None:
        offer, kind = self.offers[index], self.run.rewards[index].kind
        if offer.unavailable:
            self.notice = offer.unavailable
        elif offer.options:
            shelf = Shelf(offer.title, offer.options, offer.text)
            self.pick_from(shelf, lambda option: self.send(TakeReward(kind, option)))
        else:
            self.send(TakeReward(kind))


def fact(count: int, noun: str) -> Line:
    return ((str(count), "bone bold"), (f" {noun}{'s' * (count != 1)}", "ash"))
