"""The Monitor tab. It is imported when first opened, to keep it out of the start-up."""

from __future__ import annotations

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.widgets import Footer

from gcs.controller import Controller
from gcs.journal import Journal, JournalError, Session, latest, open_journal
from gcs.model.commands import Refused
from gcs.tui.canvas import Canvas
from gcs.tui.canvas_widget import CanvasWidget
from gcs.tui.host import Host
from gcs.tui.keys import bind
from gcs.tui.paint import bars
from gcs_monitor import Monitor


def open_monitor(host: Host, tab: str, seat: int | None) -> None:
    """On the game being played; from the title screen, on the latest journal."""
    journal: Journal | None = host.playing.session if host.playing else None
    if journal is None and (path := latest(host.launcher().files)):
        try:
            journal = open_journal(path)
        except JournalError as error:
            host.warn(str(error))
            return
    if journal is None:
        host.warn("The Monitor shows a run, and there has been none yet.")
    else:
        host.open(MonitorScreen(host, journal, tab, seat))


class MonitorScreen(Screen[None]):
    DEFAULT_CSS = "MonitorScreen > CanvasWidget { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [bind("m,escape,q", "back", "game")]

    def __init__(self, host: Host, journal: Journal, tab: str, seat: int | None) -> None:
        super().__init__()
        self._host, self._journal, self._tab, self._seat = host, journal, tab, seat
        self._bar = CanvasWidget()
        self._has_cheated = False

    def compose(self) -> ComposeResult:
        cheat = self._cheat if self._host.playing else None
        yield self._bar
        yield Monitor(
            self._journal, dev=self._host.dev, fork=self._fork, cheat=cheat, seat=self._seat
        )
        yield Footer(compact=True, show_command_palette=False)

    def _fork(self, index: int) -> None:
        host = self._host
        content = host.playing.content if host.playing else host.launcher().content
        session = Session.fork(self._journal, index, vocabulary=content.library.vocabulary)
        self.app.call_later(host.play, Controller(session))

    def _cheat(self, line: str) -> None:
        assert self._host.playing is not None
        try:
            self._host.playing.session.cheat(line)
        except Refused as refusal:
            raise JournalError(refusal.reason) from None
        self._has_cheated = True

    def on_resize(self, event: events.Resize) -> None:
        canvas = Canvas(event.size.width, 1)
        bars.header(canvas, self._tab, "Game Card Monitor", monitor=True)
        self._bar.show(canvas, self._host.look)

    def on_click(self, event: events.Click) -> None:
        if self._bar.canvas.hotspot_at(event.screen_x, event.screen_y):
            self.action_back()

    def action_back(self) -> None:
        if self._has_cheated:
            self._has_cheated = False
            self._host.show_stage()
        elif self.is_active:
            self.app.pop_screen()
