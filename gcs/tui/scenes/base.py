"""The contract between a scene and the app."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, Protocol, TypeVar

from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint.chrome import Hint
from gcs.tui.settings import Settings
from gcs.tui.text import Line

if TYPE_CHECKING:
    from gcs.duel.table import Table
    from gcs.journal import Session
    from gcs.tui.lobby import Lobby

T = TypeVar("T")
ACROSS: Final = {"left": -1, "right": 1}
ALONG: Final = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
CONFIRM: Final = ("enter", "space")


class Host(Protocol):
    playing: Session | None
    table: Table | None
    """The seats and the timer of the latest duel."""
    settings: Settings
    lobby: Lobby
    scenes: list[Scene]

    @property
    def session(self) -> Session:
        """The run being played, for any scene but the title."""

    def open(self, dialog: Scene) -> None:
        """Lays a dialog over what is showing."""

    def close(self) -> None:
        """Takes the top dialog away."""

    def route(self) -> None:
        """Shows the scene for the run's present stage."""

    def play(self, session: Session | None) -> None:
        """Leaves the present run for another, or for the title screen."""

    def leave(self) -> None:
        """Ends the program."""

    def press(self, key: str) -> None:
        """Does what that key would."""

    def monitor(self) -> None:
        """Opens the Game Card Monitor."""

    def warn(self, text: str) -> None:
        """Shows a message for a while, over whatever scenes come and go."""

    def adjust(self, setting: str, value: str) -> None:
        """Changes a setting and saves it."""

    def meanwhile(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Does `work` on another thread, and hands its result to `then` on this one."""


class Scene:
    """A screen or a dialog. Input is handled at once and in order, and the app then repaints."""

    tab = ""
    """Its label beside the Monitor's."""
    opener = ""
    """The key that opened this dialog, and so closes it."""
    scrolls = False
    """Whether it takes the mouse wheel, as the keys `wheel_up` and `wheel_down`."""
    manual: Sequence[Line] = ()
    """Its own help page, if the battle's does not fit it."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.notice = ""

    @property
    def seat(self) -> int | None:
        """In a duel, the seat whose secrets may be shown."""
        return None

    def shown(self) -> None:
        """Called once a game's first scene is on the screen."""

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
        self.notice = text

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
