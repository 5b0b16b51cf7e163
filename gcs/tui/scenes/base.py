"""The contract between a scene and the app."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Protocol

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint.chrome import Hint
from gcs.tui.settings import Settings

if TYPE_CHECKING:
    from gcs.journal import Session

ACROSS: Final = {"left": -1, "right": 1}
ALONG: Final = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
CONFIRM: Final = ("enter", "space")


class Host(Protocol):
    session: Session
    settings: Settings

    def open(self, dialog: Scene) -> None:
        """Lays a dialog over what is showing."""

    def close(self) -> None:
        """Takes the top dialog away."""

    def route(self) -> None:
        """Shows the scene for the run's present stage."""

    def leave(self) -> None:
        """Ends the program."""


class Scene:
    """A screen or a dialog. Input is handled at once and in order, and the app then repaints."""

    tab = ""
    """Its label beside the Monitor's."""
    opener = ""
    """The key that opened this dialog, and so closes it."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        return ()

    def key(self, key: str) -> None:
        pass

    def hover(self, spot: Spot | None) -> None:
        pass

    def click(self, spot: Spot) -> None:
        pass

    def inspect(self, spot: Spot) -> None:
        """A click with the other button."""

    def drag(self, held: Spot, over: Spot | None, at: tuple[int, int]) -> None:
        pass

    def drop(self, held: Spot, over: Spot | None) -> None:
        pass

    def notify(self, text: str) -> None:
        pass

    @property
    def delay(self) -> float | None:
        """While it is animating, the seconds until `tick` is due."""
        return None

    def tick(self) -> None:
        pass

    def skip(self) -> None:
        """Brings any animation to its end."""


def digit(key: str) -> int | None:
    """The place, from 0, that a digit key names: `1` is the first and `0` the tenth."""
    return "1234567890".index(key) if len(key) == 1 and key in "1234567890" else None


def step(index: int | None, by: int, count: int) -> int | None:
    """Moves round a ring of `count` places, entering it at the near end."""
    if not count:
        return None
    return (0 if by > 0 else count - 1) if index is None else (index + by) % count
