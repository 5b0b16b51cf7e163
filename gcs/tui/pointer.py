"""Turns raw mouse events into a scene's hovers, clicks and drags."""

from __future__ import annotations

from typing import Final

from textual import events

from gcs.tui.canvas import Spot
from gcs.tui.scenes.base import Scene

_RIGHT_BUTTON: Final = 3


class Pointer:
    def __init__(self) -> None:
        self.press(None)

    def press(self, spot: Spot | None) -> None:
        self._held = spot
        self._dragging = False

    def move(self, scene: Scene, over: Spot | None, at: tuple[int, int]) -> None:
        if self._held and (self._dragging or over != self._held):
            self._dragging = True
            scene.drag(self._held, over, at)
        else:
            scene.hover(over)

    def release(self, scene: Scene, over: Spot | None, event: events.MouseUp) -> str | None:
        """Returns the key to press, if the click was on a button."""
        held, self._held = self._held, None
        if held is None:
            return None
        if self._dragging or over != held:
            scene.drop(held, over)
        elif held.kind == "key":
            return str(held.value)
        elif event.button == _RIGHT_BUTTON:
            scene.inspect(held)
        else:
            scene.click(held)
        return None
