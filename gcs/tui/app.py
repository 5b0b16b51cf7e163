"""The Textual app: it routes to a scene, hands it input in order, and keeps its clock."""

from __future__ import annotations

import signal
import sys
from asyncio import get_running_loop
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, Final, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.filter import LineFilter, NoColor
from textual.message import Message
from textual.timer import Timer

from gcs.tui import palette
from gcs.tui.canvas import Canvas
from gcs.tui.lobby import Lobby
from gcs.tui.paint import chrome
from gcs.tui.pointer import Pointer
from gcs.tui.scenes.base import Scene
from gcs.tui.scenes.menus import common_key
from gcs.tui.scenes.title import TitleScene
from gcs.tui.settings import Settings
from gcs.tui.surface import Surface

if TYPE_CHECKING:
    from gcs.duel.table import Table
    from gcs.journal import Session

T = TypeVar("T")
_WARNING_SECONDS: Final = 12
_HEAD_START: Final = 0.05
_UNCOLOURED: Final = (NoColor(),)


class GameApp(App[None]):
    """With no session it opens on the title screen. It closes each session that it leaves."""

    TITLE = "gcs"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Surface { width: 1fr; height: 1fr; }"

    def __init__(
        self,
        session: Session | None = None,
        settings: Settings | None = None,
        lobby: Lobby | None = None,
        dev: bool = False,
        table: Table | None = None,
    ) -> None:
        super().__init__()
        self.playing = session
        self.settings = settings or Settings()
        if self.animation_level == "none":
            self.settings.speed = "off"
        self.lobby = lobby or Lobby()
        self.dev = dev
        self.table = table
        self.fault: Exception | None = None
        """What crashed the game, if anything did."""
        for name in (palette.DARK, palette.LIGHT):
            self.register_theme(palette.theme(name))
        self.theme = self.settings.theme
        self.surface = Surface()
        self.scenes: list[Scene] = []
        """The stage's scene, then any dialogs over it."""
        self._warnings: list[str] = []
        self._pointer = Pointer()
        self._clock: Timer | None = None
        self._battle_left_at = 0.0

    def compose(self) -> ComposeResult:
        self.route()
        yield self.surface

    def on_ready(self) -> None:
        self.redraw()
        # The pause lets the first screen reach the terminal before any loading competes with it.
        self.set_timer(_HEAD_START, self.scenes[0].shown)
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGINT, signal.SIGTERM):
                get_running_loop().add_signal_handler(number, self.leave)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is shades of grey, which are still colours.
        return _UNCOLOURED if self.no_color else super().get_line_filters()

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        super()._handle_exception(error)
        self._exit_renderables.clear()  # `gcs play` reports it, beside where the run is kept

    # What a scene may ask for: see `Host`

    @property
    def session(self) -> Session:
        assert self.playing is not None, "only the title screen has no run"
        return self.playing

    def open(self, dialog: Scene) -> None:
        self.scenes.append(dialog)

    def close(self) -> None:
        self.scenes.pop()

    def route(self) -> None:
        if self.scenes and self.scenes[0].tab == "Battle":
            self._battle_left_at = Message().time  # by the clock that stamps input
        self._stop_clock()
        if self.playing is None:
            self.scenes = [TitleScene(self)]
        elif len(self.playing.run.battle.seats) > 1:
            from gcs.tui.duel.scene import DuelScene

            self.scenes = [DuelScene(self)]
        else:
            from gcs.tui.scenes.stages import SCENES

            self.scenes = [SCENES[self.playing.run.stage](self)]

    def play(self, session: Session | None) -> None:
        if self.playing is not None:
            self._warnings += self.playing.take_warnings()
            self.playing.close()
        self.playing = session
        self.route()
        self.scenes[0].shown()

    def leave(self) -> None:
        self.exit()

    def warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.append(text)
            self.set_timer(_WARNING_SECONDS, partial(self._forget, text))

    def _forget(self, warning: str) -> None:
        self._warnings = [text for text in self._warnings if text != warning]
        self.redraw()

    def adjust(self, setting: str, value: str) -> None:
        try:
            self.settings.change(setting, value)
        except OSError as error:
            self.warn(f"Settings last only until you quit: {error.strerror}, {self.settings.path}")
        self.theme = self.settings.theme

    def meanwhile(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        loop = get_running_loop()

        def finish(result: T) -> None:
            then(result)
            self.redraw()

        def fail(error: Exception) -> None:
            raise error

        def run() -> None:
            try:
                outcome = partial(finish, work())
            except Exception as error:
                outcome = partial(fail, error)
            with suppress(RuntimeError):  # the game has ended, and its loop is closed
                loop.call_soon_threadsafe(self.call_later, outcome)

        # Not one of Textual's workers, which quitting would have to wait for.
        Thread(target=run, daemon=True).start()

    def monitor(self) -> None:
        from gcs.tui.monitor import open_monitor

        open_monitor(self)

    # Input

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
        if isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            self.leave()
            return True
        if len(self.screen_stack) > 1 or (isinstance(event, events.Key) and event.is_forwarded):
            return False
        # Keys typed at a battle that has since ended must not pick a reward.
        if not self._fits(self.surface.canvas) or event.time < self._battle_left_at:
            return True
        if isinstance(event, events.Key):
            printable = event.is_printable and event.key != "space"
            self.press((event.character or "").lower() if printable else event.key)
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

    def press(self, key: str) -> None:
        self._pointer.press(None)
        if key in ("escape", chrome.DISMISS):
            self._warnings.clear()
        if (self._skip() or key == "m") and not common_key(self, key):
            self.scenes[-1].key(key)

    def _mouse(self, event: events.MouseEvent) -> None:
        at = (event.screen_x, event.screen_y)
        scene, over = self.scenes[-1], self.surface.canvas.spot_at(*at)
        if isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            if scene.scrolls:
                scene.key("wheel_up" if isinstance(event, events.MouseScrollUp) else "wheel_down")
        elif isinstance(event, events.MouseDown):
            same = self._skip()
            self.redraw()
            self._pointer.press(self.surface.canvas.spot_at(*at) if same else None)
        elif isinstance(event, events.MouseMove):
            self._pointer.move(scene, over, at)
        elif isinstance(event, events.MouseUp) and (
            key := self._pointer.release(scene, over, event)
        ):
            self.press(key)

    # Painting

    @staticmethod
    def _fits(canvas: Canvas) -> bool:
        return canvas.width >= chrome.SMALLEST.width and canvas.height >= chrome.SMALLEST.height

    def redraw(self, size: tuple[int, int] | None = None) -> None:
        for warning in self.playing.take_warnings() if self.playing else ():
            self.warn(warning)
        canvas = Canvas(*(size or self.surface.canvas.area.size))
        if self._fits(canvas):
            for scene in self.scenes:
                scene.paint(canvas)
            chrome.footer(canvas, self.scenes[-1].hints())
            chrome.warnings(canvas, self._warnings)
        else:
            chrome.too_small(canvas)
        self.surface.show(canvas, self.look)
        if self._clock is None and (delay := self.scenes[0].delay) is not None:
            self._clock = self.set_timer(delay, self._tick)

    @property
    def look(self) -> palette.Look:
        system = "truecolor" if self.is_headless else self.console.color_system
        return palette.Look(self.settings.theme == palette.DARK, None if self.no_color else system)

    def _tick(self) -> None:
        self._stop_clock()
        if self.scenes[0].delay is not None:
            self.scenes[0].tick()
            self.redraw()

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.stop()
        self._clock = None
