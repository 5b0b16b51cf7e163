"""Taking a reward, and looking back on a finished run."""

from __future__ import annotations

from collections.abc import Sequence

from gcs import events
from gcs.battle.commands import Refused
from gcs.run.rewards import RewardKind, TakeReward
from gcs.tui import snapshot
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chrome, gauges, interlude
from gcs.tui.paint.chrome import HELP, MONITOR, Hint
from gcs.tui.scenes.base import ACROSS, ALONG, CONFIRM, Host, Scene, digit, step
from gcs.tui.scenes.dialogs import Page, Question
from gcs.tui.scenes.gallery import Gallery, Shelf
from gcs.tui.text import Line, join, plain
from gcs.tui.views import UnitView


class Interlude(Scene):
    """Any scene outside a battle: it shows how the hero stands, the deck and the last log."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        run = host.session.run
        health = gauges.health(UnitView(0, "", run.hp, run.max_hp), None, 20, "moss")
        facts = [plain("HP ", "ash") + health, _fact(len(run.deck), "card")]
        facts += [_fact(len(run.relics), "relic")] if run.relics else []
        facts += [((str(run.gold), "bone bold"), (" gold", "ash"))] if run.gold else []
        self.standing = join(facts, "   ")

    def key(self, key: str) -> None:
        run = self.host.session.run
        if key in ("d", "p"):
            deck = Shelf("Deck", snapshot.cards(run.deck))
            self.host.open(Gallery(self.host, [deck], snapshot.glossary(run.content)))
        elif key == "l":
            lines = [plain(line) for line in snapshot.log_so_far(self.host.session)]
            self.host.open(Page(self.host, "Log", lines, "l", at_end=True))


class RewardScene(Interlude):
    tab = "Reward"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.offers = snapshot.offers(host.session.run)
        self.index: int | None = None
        self.notice = ""

    def paint(self, canvas: Canvas) -> None:
        run = self.host.session.run
        headline = self.notice or f"{run.battle.name} is won. Take one thing with you."
        interlude.reward(canvas, run.battle.name, headline, self.standing, self.offers, self.index)
        chrome.header(canvas, self.tab, run.name, f"Floor {run.floor}", "Victory")

    def hints(self) -> Sequence[Hint]:
        pick = (Hint("1-3", "reward", "right"), Hint("enter", "take", "enter"))
        return (*pick, Hint("d", "deck", "d"), Hint("x", "skip", "x"), MONITOR, HELP)

    def key(self, key: str) -> None:
        self.notice = ""
        place = digit(key)
        if by := ACROSS.get(key) or ALONG.get(key):
            self.index = step(self.index, by, len(self.offers))
        elif self.index is not None and (key in CONFIRM or place == self.index):
            self.click(Spot("offer", self.index))
        elif place is not None and place < len(self.offers):
            self.index = place
        elif key == "x":
            text = "Walk on with nothing? These rewards will not be offered again."
            self.host.open(
                Question(self.host, "Skip", text, "skip", "go back", lambda: self._take("skip"))
            )
        else:
            super().key(key)

    def hover(self, spot: Spot | None) -> None:
        if spot and spot.kind == "offer":
            self.index = int(spot.value)

    def click(self, spot: Spot) -> None:
        if spot.kind != "offer":
            return
        self.index = int(spot.value)
        offer = self.offers[self.index]
        if offer.unavailable:
            self.notice = offer.unavailable
        elif offer.options:
            shelf = Shelf(offer.title, offer.options, offer.text)
            glossary = snapshot.glossary(self.host.session.run.content)
            self.host.open(
                Gallery(self.host, [shelf], glossary, take=lambda n: self._take(offer.kind, n))
            )
        else:
            self._take(offer.kind)

    def _take(self, kind: RewardKind, option: int = 0) -> None:
        try:
            self.host.session.send(TakeReward(kind, option))
        except Refused as refusal:
            self.notice = refusal.reason
        else:
            self.host.route()

    def notify(self, text: str) -> None:
        self.notice = text


class EndingScene(Interlude):
    tab = "Run"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        run = host.session.run
        self.won = run.stage == "victory"
        self.verdict = (
            "The harvest is in, and the lantern still burns."
            if self.won
            else f"The lantern goes out at {run.battle.name}."
        )
        reached = (
            (("Floor ", "ash"), (str(run.floor), "bone bold")),
            _fact(run.battle.turn_number, "turn"),
        )
        self.facts = [self.standing, (), (*join(reached, " · "), (" in the last battle", "ash"))]
        if not self.won:
            self.facts.append(self._last_blow())

    def _last_blow(self) -> Line:
        hero = self.host.session.run.battle.player.uid
        for record in self.host.session.records[-1:]:
            for event in reversed(record.events):
                if isinstance(event, events.DamageDealt) and (event.target.uid, event.hp) == (
                    hero,
                    0,
                ):
                    source = f" from {event.source.name}" if event.source else ""
                    return plain(f"The last blow: {event.amount}{source}.", "blood")
        return ()

    def paint(self, canvas: Canvas) -> None:
        interlude.ending(canvas, self.won, self.verdict, self.facts)
        run = self.host.session.run
        chrome.header(canvas, self.tab, run.name, "Victory" if self.won else "Defeat")

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("d", "deck", "d"),
            Hint("l", "log", "l"),
            MONITOR,
            Hint("q", "quit", "q"),
            HELP,
        )


def _fact(count: int, noun: str) -> Line:
    return ((str(count), "bone bold"), (f" {noun}{'s' * (count != 1)}", "ash"))
