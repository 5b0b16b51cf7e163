"""The menu behind `o`: all that the keys do on a screen, for a mouse, and the settings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import BindingType

from gcs.tui.dialogs.entries import MenuEntry
from gcs.tui.dialogs.menu import Picker
from gcs.tui.keys import bind


class MainMenu(Picker):
    DEFAULT_CSS = "MainMenu > #frame { width: 44; padding: 1; }"
    # The keys that work everywhere are entries here, and go to the list.
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(key, f"hotkey({key!r})") for key in "mtscgq"),
        bind("question_mark", "hotkey('?')"),
    ]

    def __init__(self, read: Callable[[], Sequence[MenuEntry]]) -> None:
        super().__init__("Menu", "o", read, first="t")

    def action_hotkey(self, key: str) -> None:
        self.menu.action_hotkey(key)
