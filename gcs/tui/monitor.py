"""The Monitor tab. It is imported when first opened, to keep it out of the start-up."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer

from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.surface import Surface
from gcs_monitor import Monitor

if TYPE_CHECKING:
    from gcs.journal import Session


class MonitorScreen(Screen[None]):
    DEFAULT_CSS = "MonitorScreen > Surface { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("m,escape", "back", "back to the game")]

    def __init__(self, session: Session, tab: str) -> None:
        super().__init__()
        self.session = session
        self.tab = tab
        self.bar = Surface()

    def compose(self) -> ComposeResult:
        yield self.bar
        yield Monitor(self.session)
        yield Footer()

    def on_resize(self, event: events.Resize) -> None:
        canvas = Canvas(event.size.width, 1)
        chrome.header(canvas, self.tab, "Game Card Monitor", monitor=True)
        self.bar.show(canvas, self.app.current_theme.dark)

    def on_click(self, event: events.Click) -> None:
        if self.bar.canvas.spot_at(event.screen_x, event.screen_y):
            self.action_back()

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()
