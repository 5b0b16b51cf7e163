"""A question that takes yes or no."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.buttons import button_row
from gcs.tui.keys import bind


class Question(Dialog):
    """Only `y` agrees, so that a key typed twice or ahead cannot."""

    DEFAULT_CSS = """
    Question > #frame { width: 56; border: round $game-danger; border-title-color: $game-danger; }
    Question #text { margin: 1; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind("y", "agree", "yes"), bind("n", "close", "no")]

    def __init__(
        self, heading: str, text: str, yes: str, no: str, then: Callable[[], None]
    ) -> None:
        super().__init__(heading)
        self._text, self._then = text, then
        self._answers = {"y": f"y  {yes}", "n": f"n  {no}"}

    def body(self) -> Iterable[Widget]:
        return Static(Content(self._text), id="text"), button_row(self._answers)

    def action_agree(self) -> None:
        self.action_close()
        self._then()
