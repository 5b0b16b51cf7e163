"""What the title screen offers. Nothing is loaded until it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gcs.model.content import Content
    from gcs.tui.launcher import Launcher


def _bundled() -> tuple[Content, str]:
    from gcs.loading import load

    content = load()
    return content, next(iter(content.library.campaigns))


class Lobby:
    def __init__(self, load: Callable[[], tuple[Content, str]] = _bundled) -> None:
        """`load` gives the content, and the id of the run that Enter starts."""
        self._load = load
        self._turn = Lock()
        self.loaded: Launcher | None = None

    def programme(self) -> Launcher:
        """Loads it, or waits for the thread that is doing so."""
        with self._turn:
            if self.loaded is None:
                from gcs.tui.launcher import Launcher

                self.loaded = Launcher(*self._load())
            return self.loaded
