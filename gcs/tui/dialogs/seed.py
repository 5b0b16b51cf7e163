"""Types a seed, by keyboard or by mouse."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Static

from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.buttons import button_row
from gcs.tui.keys import DIGITS, bind

_MOST_DIGITS: Final = 12
SEED_KEYS: Final = (
    *(bind(key, f"type_seed({key!r})") for key in DIGITS),
    bind("backspace", "type_seed('')", "erase"),
)


def typed(seed: str, digit: str) -> str:
    """With no digit, it erases one."""
    return (seed + digit)[:_MOST_DIGITS] if digit else seed[:-1]


class SeedDialog(Dialog):
    DEFAULT_CSS = """
    SeedDialog > #frame { width: 68; padding-top: 1; }
    SeedDialog #seed {
        margin: 1; text-align: center; color: $game-accent; text-style: bold underline;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*SEED_KEYS, bind("enter,space", "close")]

    def __init__(self, seed: str, changed: Callable[[str], None]) -> None:
        super().__init__("Seed")
        self._seed, self._changed = seed, changed
        self._shown = Static(seed or "any", id="seed")

    def body(self) -> Iterable[Widget]:
        yield Static("The same seed and the same choices make the same run.", classes="note")
        yield self._shown
        yield button_row({key: key for key in DIGITS})
        yield button_row({"backspace": "erase", "enter": "done"})

    def action_type_seed(self, digit: str) -> None:
        self._seed = typed(self._seed, digit)
        self._shown.update(self._seed or "any")
        self._changed(self._seed)
