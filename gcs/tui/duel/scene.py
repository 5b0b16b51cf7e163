"""Playing a duel: whose hand is on show, the bots' pace, and the end."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Final

from gcs.duel.setup import seated_bots
from gcs.duel.story import story
from gcs.duel.table import MOST_TURNS, Table
from gcs.journal import Record
from gcs.model.commands import END_TURN, Command, Refused
from gcs.tui import playback, snapshot
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.duel import lookups, paint, views
from gcs.tui.duel.controls import Controls
from gcs.tui.duel.handover import curtain
from gcs.tui.paint import chrome
from gcs.tui.paint.chrome import HELP, MENU, MONITOR, Hint
from gcs.tui.scenes.base import Host, Scene
from gcs.tui.scenes.dialogs import Inspector, Page
from gcs.tui.scenes.gallery import Gallery
from gcs.tui.settings import SPEEDS
from gcs.tui.text import plain
from gcs.tui.views import Float

_BEAT: Final = 0.9
"""The seconds for which one move is shown, at the normal speed."""
_INSTANT: Final = 0.01
_CLOCK: Final = 0.25
_HURRY: Final = 10
_LIFT: Final = Hint("space", "show my hand", "space")
"""Not Enter, which the last player may press once too often."""
_LOG: Final = Hint("l", "log", "l")
_LEAVE: Final = (Hint("b", "title", "b"), Hint("q", "quit", "q"))


class DuelScene(Scene):
    tab = "Duel"
    manual = lookups.MANUAL

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        session, run = host.session, host.session.run
        if host.table is None or host.table.session is not session:
            host.table = Table(session, seated_bots(run))
        self.table = host.table
        self.log = [line for record in session.records for line in story(run.battle, record)]
        self.floats: tuple[Float, ...] = ()
        self.thinking = self.reviewing = False
        self.seated: int | None = None
        """Who last lifted the curtain."""
        duel = run.content.encounters[run.id]
        ruleset = run.content.rulesets.get(duel.definition.ruleset or "")
        self._names = (ruleset.name if ruleset else run.name, duel.energy_name)
        self._look()

    def _look(self) -> None:
        """Catches up with the table, and lets go of whatever was picked."""
        seen = self.table.view
        near = 0 if len(self.table.bots) == 2 else seen.seat
        self.view = views.read(seen, *self._names, near)
        self.controls = Controls(self.view, self._send, self.notify, self._refusal)
        self.notice = ""

    def _refusal(self, order: views.Order) -> str:
        return views.refusal(self.table.view, order)

    @property
    def ended(self) -> bool:
        return self.table.view.is_over or self.table.is_stalled

    @property
    def curtained(self) -> bool:
        return not (self.table.bots or self.ended) and self.seated != self.table.viewer

    @property
    def seat(self) -> int | None:
        return None if self.curtained else self.table.viewer

    @property
    def _bot_is_due(self) -> bool:
        return not (self.ended or self.thinking) and self.table.view.seat_to_act in self.table.bots

    @property
    def _shows_result(self) -> bool:
        return self.ended and not (self.reviewing or self.floats)

    def paint(self, canvas: Canvas) -> None:
        view, left = self.view, self.table.seconds_left
        sides = (view.near, view.far)
        acting = next((side.name for side in sides if side.acting), "")
        life = plain("  ·  ".join(f"{side.name} {side.hero.unit.hp} HP" for side in sides))
        if self.curtained:
            heading = f"Pass the keyboard to {acting}"
            curtain(canvas, "lamp", heading, [life], self.log, [_LIFT])
        elif self._shows_result:
            curtain(canvas, "sheaf", self._result(), [life], self.log, self.hints()[:3], "dawn")
        else:
            caption = self.controls.caption
            if self.notice:
                caption = plain(f" {self.notice} ", "night on straw bold")
            eye = self.controls.attention._replace(floats=self.floats)
            paint.table(canvas, view, eye, caption, self.log)
        facts = [f"Turn {view.turn}"] * bool(view.turn)
        facts.append("Over" if self.ended else f"{acting[:18]} to act")
        if left is not None:
            facts.append(f"{ceil(left)}s left")
        chrome.header(canvas, self.tab, view.title, *facts)
        if left is not None and left <= _HURRY:
            canvas.put(
                canvas.width - len(facts[-1]) - 2, 0, f" {facts[-1]} ", "night on blood bold"
            )

    def _result(self) -> str:
        seen = self.table.view
        if not seen.is_over:
            return f"Neither bot has won in {MOST_TURNS:,} turns"
        return "A tie" if seen.winner is None else f"{seen.seats[seen.winner].hero.name} wins"

    def hints(self) -> Sequence[Hint]:
        looks = (Hint("i", "inspect", "i"), Hint("p", "piles", "p"), _LOG)
        controls = self.controls
        if self.curtained:
            return (_LIFT, _LOG, MONITOR, MENU, HELP)
        if self.ended:
            other = Hint("enter", "the result" if self.reviewing else "the board", "enter")
            return (other, *_LEAVE, *looks, MONITOR, MENU, HELP)
        end = Hint("e", "end turn", "e")
        if self.table.view.seat_to_act in self.table.bots:
            first = []
        elif self.view.choice:
            first = [Hint("1-9", "choose"), Hint("enter", "confirm", "enter")]
        elif controls.order:
            aim = [Hint("←→", "target", "right")] * (len(controls.targets) > 1)
            back = Hint("esc", "put down", "escape")
            first = [Hint("enter", controls.order.verb, "enter"), *aim, back, end]
        else:
            acts = (Hint("a", "attack", "a"), Hint("u", "use", "u"))
            first = [Hint("1-9", "card", "tab"), *acts, end]
        return (*first, looks[0], MONITOR, *looks[1:], MENU, HELP)

    def key(self, key: str) -> None:
        self.notice = ""
        if key == "l":
            self.host.open(Page(self.host, "Log", [*map(plain, self.log)], "l", at_end=True))
        elif self.curtained:
            if key == _LIFT.key:
                self.seated = self.table.viewer
        elif key == "i":
            eye = self.controls.attention
            piece = Spot("piece", eye.watched or eye.actor or 0)
            self.inspect(piece if eye.card is None else Spot("card", eye.card))
        elif key == "p":
            self.inspect(Spot("pile", 0))
        elif self.ended and key == "b":
            self.host.play(None)
        elif self.ended and key in ("enter", "escape"):
            self.reviewing = not self.reviewing
        elif key == "e":
            self._send(END_TURN)
        else:
            self.controls.key(key)

    def hover(self, spot: Spot | None) -> None:
        self.controls.hover(spot)

    def click(self, spot: Spot) -> None:
        self.notice = ""
        if not self.controls.click(spot):
            self.inspect(spot)

    def drag(self, held: Spot, over: Spot | None, at: tuple[int, int]) -> None:
        self.controls.drag(held, over)

    def drop(self, held: Spot, over: Spot | None) -> None:
        self.controls.drop(held, over)

    def inspect(self, spot: Spot) -> None:
        if self.curtained:
            return
        glossary = snapshot.glossary(self.table.view.content)
        if spot.kind == "pile":
            shelves = lookups.shelves(self.view)
            self.host.open(Gallery(self.host, shelves, glossary, int(spot.value)))
        else:
            first = spot._replace(kind="piece") if spot.kind == "ability" else spot
            self.host.open(Inspector(self.host, lookups.entries(self.view, glossary), first))

    def _send(self, command: Command) -> None:
        try:
            self._show(self.table.send(command))
        except Refused as refusal:
            self.notice = refusal.reason

    def _show(self, record: Record | None) -> None:
        if record is None:
            return
        self.log += story(self.table.session.run.battle, record)
        self._look()
        animated = SPEEDS[self.host.settings.speed]
        self.floats = tuple(filter(None, map(playback._float, record.events))) if animated else ()
        if self.curtained:
            # Time may run out under a dialog that shows the last player's cards.
            del self.host.scenes[1:]

    @property
    def delay(self) -> float | None:
        if self.floats or self._bot_is_due:
            return _BEAT * SPEEDS[self.host.settings.speed] or _INSTANT
        return None if self.table.seconds_left is None else _CLOCK

    def tick(self) -> None:
        self.floats = ()
        if self._bot_is_due:
            self.thinking = True
            self.host.meanwhile(self.table.deliberation(), self._decided)
        elif not self.thinking:
            self._show(self.table.tick())

    def _decided(self, command: Command) -> None:
        self.thinking = False
        if self.host.scenes[0] is self:
            self._show(self.table.tick(command))

    def skip(self) -> None:
        self.tick()
