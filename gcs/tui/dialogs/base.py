"""A framed dialog over the game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Footer

from gcs.tui.keys import EVERYWHERE, bind

_OPENERS: Final = {key: key for key in "acdegiklopruvy"} | {"question_mark": "?"}


class Dialog(ModalScreen[None]):
    """Esc closes it, and so do a click outside it and the key that opened it."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 75%; }
    Dialog > #frame {
        width: 78; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        background: $game-panel; color: $game-text; border: round $game-heading;
        border-title-color: $game-heading; border-title-style: bold;
    }
    Dialog * { scrollbar-size-vertical: 1; }
    Dialog Footer.-compact FooterKey { margin: 0 0 0 1; padding-right: 1; }
    Dialog .note { color: $game-muted; text-style: italic; text-align: center; }
    Dialog .buttons { height: 1; margin-bottom: 1; align-horizontal: center; }
    Dialog .buttons Button { min-width: 3; margin: 0 1; background: $game-highlight; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(key, f"close_by({shown!r})") for key, shown in _OPENERS.items()),
        *EVERYWHERE,
        bind("escape,q", "close", "close"),
    ]

    def __init__(self, heading: str, openers: str = "") -> None:
        super().__init__()
        self.heading, self.openers = heading, openers

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        frame = Vertical(*self.body(), id="frame")
        frame.border_title = Content(self.heading)
        yield frame
        yield Footer(compact=True, show_command_palette=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "close_by" or str(parameters[0]) in self.openers

    def action_close_by(self, key: str) -> None:
        self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def on_click(self, event: events.Click) -> None:
        if (
            not self.query_one("#frame").region.contains_point(event.screen_offset)
            and event.screen_y < self.size.height - 1
        ):
            self.action_close()
