"""The Monitor tab. It is imported when first opened, to keep it out of the start-up."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer

from gcs.journal import Journal, JournalError, Session, latest, open_journal
from gcs.model.commands import Refused
from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.surface import Surface
from gcs_monitor import Monitor

if TYPE_CHECKING:
    from gcs.tui.app import GameApp

_SEAT_SECONDS: Final = 0.25


def open_monitor(game: GameApp) -> None:
    """On the run being played; from the title screen, on the latest journal."""
    journal: Journal | None = game.playing
    if journal is None and (path := latest()):
        try:
            journal = open_journal(path)
        except JournalError as error:
            game.warn(str(error))
            return
    if journal is None:
        game.warn("The Monitor shows a run, and there has been none yet.")
    else:
        game.push_screen(MonitorScreen(game, journal))


class MonitorScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("m,escape,q", "back", "game")]

    def __init__(self, game: GameApp, journal: Journal) -> None:
        super().__init__()
        self.game, self.journal = game, journal
        self.seat = game.scenes[0].seat
        self.bar = Surface()
        self.bar.styles.height = 1  # The app's CSS outranks a screen's, and would stretch it.

    def compose(self) -> ComposeResult:
        cheat = self._cheat if self.game.playing else None
        yield self.bar
        seat = self.seat
        yield Monitor(self.journal, dev=self.game.dev, fork=self._fork, cheat=cheat, seat=seat)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        if self.seat is not None:
            self.set_interval(_SEAT_SECONDS, self._mind_the_seat)

    def _mind_the_seat(self) -> None:
        """When time runs out, the next player must not find the last one's hand on show."""
        if self.game.scenes[0].seat is None:
            self.action_back()

    def _fork(self, index: int) -> None:
        game = self.game
        content = game.playing.run.content if game.playing else game.lobby.programme().content
        game.play(Session.fork(self.journal, index, vocabulary=content.library.vocabulary))
        self.call_later(self.action_back)

    def _cheat(self, line: str) -> None:
        try:
            self.game.session.cheat(line)
        except Refused as refusal:
            raise JournalError(refusal.reason) from None
        self.game.route()

    def on_resize(self, event: events.Resize) -> None:
        canvas = Canvas(event.size.width, 1)
        chrome.header(canvas, self.game.scenes[0].tab, "Game Card Monitor", monitor=True)
        self.bar.show(canvas, self.game.look)

    def on_click(self, event: events.Click) -> None:
        if self.bar.canvas.spot_at(event.screen_x, event.screen_y):
            self.action_back()

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.game.redraw()
