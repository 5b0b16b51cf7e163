"""The Monitor as a standalone app, on a journal that may still be growing."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.theme import Theme
from textual.widgets import Footer, Static

from gcs.journal import Journal
from gcs.terminal import TerminalApp
from gcs_monitor.monitor import Monitor
from gcs_monitor.styled_text import BADGE, HEADING, MUTED, line


class MonitorApp(TerminalApp):
    TITLE = "Game Card Monitor"
    ENABLE_COMMAND_PALETTE = False
    CSS = "#title { height: 1; background: $surface; text-wrap: nowrap; text-overflow: ellipsis; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "quit", "quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("t", "next_theme", show=False),
    ]

    def __init__(
        self,
        journal: Journal,
        *,
        dev: bool = False,
        fork: Callable[[int], object] | None = None,
        scenario: Callable[[int], str] | None = None,
        themes: tuple[Theme, ...] = (),
    ) -> None:
        super().__init__()
        self.monitor = Monitor(journal, dev=dev, fork=fork, scenario=scenario)
        self._own_themes = [theme.name for theme in themes] or ["textual-dark", "textual-light"]
        for theme in themes:
            self.register_theme(theme)
        self.theme = self._own_themes[0]

    def compose(self) -> ComposeResult:
        header = self.monitor.journal.header
        name, seed = (f"  {header.name}", HEADING), (f" · seed {header.seed}", MUTED)
        yield Static(line((f" {self.TITLE} ", BADGE), name, seed), id="title")
        yield self.monitor
        yield Footer()

    def action_next_theme(self) -> None:
        names = self._own_themes
        self.theme = names[(names.index(self.theme) + 1) % len(names)]
