"""The Textual app: it routes to a scene, hands it input in order, and keeps its clock."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Final

from textual import events
from textual.app import App, ComposeResult
from textual.message import Message
from textual.timer import Timer

from gcs.tui import palette
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import chrome
from gcs.tui.scenes.base import Host, Scene
from gcs.tui.scenes.battle import BattleScene
from gcs.tui.scenes.dialogs import Question
from gcs.tui.scenes.help import help_page
from gcs.tui.scenes.interlude import EndingScene, RewardScene
from gcs.tui.settings import Settings
from gcs.tui.surface import Surface

if TYPE_CHECKING:
    from gcs.journal import Session

SCENES: Final[Mapping[str, Callable[[Host], Scene]]] = {
    "battle": BattleScene,
    "reward": RewardScene,
    "victory": EndingScene,
    "defeat": EndingScene,
}
"""The scene for each `run.stage`."""

_RIGHT_BUTTON: Final = 3


class GameApp(App[None]):
    TITLE = "gcs"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Surface { width: 1fr; height: 1fr; }"

    def __init__(self, session: Session, settings: Settings | None = None) -> None:
        super().__init__()
        self.session = session
        self.settings = settings or Settings(
            speed="off" if self.animation_level == "none" else "normal"
        )
        for name in (palette.DARK, palette.LIGHT):
            self.register_theme(palette.theme(name))
        self.theme = self.settings.theme
        self.surface = Surface()
        self.scenes = [SCENES[session.run.stage](self)]
        """The stage's scene, then any dialogs over it."""
        self._clock: Timer | None = None
        self._pressed: Spot | None = None
        self._dragging = False
        self._battle_left_at = 0.0

    def compose(self) -> ComposeResult:
        yield self.surface

    def open(self, dialog: Scene) -> None:
        self.scenes.append(dialog)

    def close(self) -> None:
        self.scenes.pop()

    def route(self) -> None:
        if isinstance(self.scenes[0], BattleScene):
            self._battle_left_at = Message().time  # by the clock that stamps input
        self.scenes = [SCENES[self.session.run.stage](self)]

    def leave(self) -> None:
        self.exit()

    async def on_event(self, event: events.Event) -> None:
        # Input is taken here, before Textual queues it for a widget, so that each key or click
        # meets the screen exactly as the one before it left it.
        if isinstance(event, events.InputEvent) and self._take(event):
            self.redraw()
            return
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self.redraw(event.size)

    def _take(self, event: events.InputEvent) -> bool:
        if len(self.screen_stack) > 1:
            return False
        if isinstance(event, events.Key) and (event.is_forwarded or event.key == "ctrl+q"):
            return False
        # Keys typed at a battle that has since ended must not pick a reward.
        if not self._fits(self.surface.canvas) or event.time < self._battle_left_at:
            return True
        if isinstance(event, events.Key):
            printable = event.is_printable and event.key != "space"
            self._key((event.character or "").lower() if printable else event.key)
        elif isinstance(event, events.MouseEvent):
            self._mouse(event)
        return True

    def _skip(self) -> bool:
        """Ends any animation, and says whether the same scene is still showing."""
        scene = self.scenes[-1]
        if scene.delay is not None:
            self._stop_clock()
            scene.skip()
        return scene is self.scenes[-1]

    def _key(self, key: str) -> None:
        self._pressed, self._dragging = None, False
        if not self._skip() and key != "m":
            return
        scene = self.scenes[-1]
        if key == "m":
            from gcs.tui.monitor import MonitorScreen

            self.push_screen(MonitorScreen(self.session, self.scenes[0].tab))
        elif key == "t":
            self.settings.theme = palette.LIGHT if self.current_theme.dark else palette.DARK
            self.theme = self.settings.theme
        elif key == "s":
            self.settings.next_speed()
            self.scenes[0].notify(f"Animation: {self.settings.speed}")
        elif key == "?" and scene.opener != "?":
            self.open(help_page(self))
        elif key in ("q", "ctrl+c"):
            self._quit()
        else:
            scene.key(key)

    def _quit(self) -> None:
        if self.scenes[1:]:
            self.close()
        elif isinstance(self.scenes[0], EndingScene):
            self.leave()
        else:
            self.open(Question(self, "Quit", "Leave the field?", "quit", "stay", self.leave))

    def _mouse(self, event: events.MouseEvent) -> None:
        at = (event.screen_x, event.screen_y)
        spot = self.surface.canvas.spot_at(*at)
        scene = self.scenes[-1]
        if isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            if self.scenes[1:]:
                scene.key("wheel_up" if isinstance(event, events.MouseScrollUp) else "wheel_down")
        elif isinstance(event, events.MouseDown):
            self._pressed, self._dragging = None, False
            if self._skip():
                self.redraw()
                self._pressed = self.surface.canvas.spot_at(*at)
        elif isinstance(event, events.MouseMove):
            if self._pressed and (self._dragging or spot != self._pressed):
                self._dragging = True
                scene.drag(self._pressed, spot, at)
            else:
                scene.hover(spot)
        elif isinstance(event, events.MouseUp) and (held := self._pressed):
            self._pressed = None
            if self._dragging or spot != held:
                scene.drop(held, spot)
            elif held.kind == "key":
                self._key(str(held.value))
            elif event.button == _RIGHT_BUTTON:
                scene.inspect(held)
            else:
                scene.click(held)

    @staticmethod
    def _fits(canvas: Canvas) -> bool:
        return canvas.width >= chrome.SMALLEST.width and canvas.height >= chrome.SMALLEST.height

    def redraw(self, size: tuple[int, int] | None = None) -> None:
        canvas = Canvas(*(size or self.surface.canvas.area.size))
        if self._fits(canvas):
            for scene in self.scenes:
                scene.paint(canvas)
            chrome.footer(canvas, self.scenes[-1].hints())
        else:
            chrome.too_small(canvas)
        self.surface.show(canvas, self.settings.theme == palette.DARK)
        if self._clock is None and (delay := self.scenes[0].delay) is not None:
            self._clock = self.set_timer(delay, self._tick)

    def _tick(self) -> None:
        self._stop_clock()
        if self.scenes[0].delay is not None:
            self.scenes[0].tick()
            self.redraw()

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.stop()
        self._clock = None
