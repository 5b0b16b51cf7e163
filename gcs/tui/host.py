"""What screens and dialogs may ask of the app."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from textual.dom import DOMNode
from textual.screen import Screen

from gcs.base.looks import Game
from gcs.tui.palette import Look
from gcs.tui.settings import Settings

if TYPE_CHECKING:
    from gcs.controller import Controller
    from gcs.tui.launcher import Launcher

T = TypeVar("T")


class Host(Protocol):
    playing: Controller | None
    """`None` on the title screen."""
    settings: Settings
    dev: bool
    game: Game
    """The one whose look is on the screen."""

    @property
    def look(self) -> Look: ...

    def launcher(self) -> Launcher:
        """Loads the content, or waits for the thread that is doing so."""

    def open(self, dialog: Screen[None]) -> None:
        """Shows a dialog. The next key waits until it is ready."""

    def close_dialogs(self) -> None:
        """Closes all that covers the stage's screen, the Monitor included."""

    def show_stage(self) -> None:
        """Shows the screen for the game's present stage."""

    def play(self, controller: Controller | None) -> None:
        """Leaves the present game for another, or for the title screen."""

    def leave(self) -> None:
        """Ends the program."""

    def warn(self, text: str) -> None:
        """Shows a message for a while, over whatever screens come and go."""

    def change_setting(self, name: str, value: str) -> None:
        """Changes a setting and saves it."""

    def in_background(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Does `work` on another thread if there can be one, and hands `then` its result."""

    def simulate_key(self, key: str) -> None: ...


def host_of(node: DOMNode) -> Host:
    return cast(Host, node.app)
