"""The Textual app: it shows the screen for the game's stage, and holds what all screens share."""

from __future__ import annotations

import gc
from asyncio import get_running_loop
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from threading import Lock, Thread
from typing import TYPE_CHECKING, ClassVar, Final, TypeVar

from textual import events
from textual.app import SystemCommand
from textual.binding import BindingType
from textual.screen import Screen

from gcs.base.build import IN_BROWSER
from gcs.base.looks import Game
from gcs.game_files import bundled_game
from gcs.terminal import TerminalApp
from gcs.tui import palette
from gcs.tui.keys import bind
from gcs.tui.screens.base import GameScreen
from gcs.tui.settings import Settings

if TYPE_CHECKING:
    from gcs.controller import Controller
    from gcs.model.content import Content
    from gcs.tui.launcher import Launcher

T = TypeVar("T")
_QUIT_KEYS: Final = ("ctrl+c", "ctrl+q")
_FIRST_SCREEN_SECONDS: Final = 0.1


def _bundled() -> tuple[Content, str]:
    from gcs.loading import load

    content = load()
    return content, content.game.campaign


class GameApp(TerminalApp):
    """With no game it opens on the title screen. It closes the journal of each that it leaves."""

    TITLE = "gcs"
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 12
    BINDINGS: ClassVar[list[BindingType]] = [bind(",".join(_QUIT_KEYS), "quit")]
    CSS = """
    ToastRack { margin: 0; overflow-y: hidden; }
    Toast {
        width: 100%; max-width: 100%; margin: 0; padding: 0 1;
        background: $game-heading; color: $game-background;
    }
    Toast:nocolor { text-style: reverse; }
    """

    def __init__(
        self,
        controller: Controller | None = None,
        settings: Settings | None = None,
        load: Callable[[], tuple[Content, str]] | None = None,
        dev: bool = False,
        game: Game | None = None,
    ) -> None:
        """`load` gives the title screen its content, and the id of the run that `n` starts.

        `game` is that content's, if it is known before loading it.
        """
        super().__init__()
        self.playing = controller
        self.settings = settings or Settings()
        if self.animation_level == "none":
            self.settings.speed = "off"
        self.dev = dev
        self._title_game = cache(lambda: game or (load()[0].game if load else bundled_game()))
        self.game = self._present_game()
        self._take_look()
        self._load = cache(partial(_load_launcher, load or _bundled))
        self._loading = Lock()
        self.stage: GameScreen
        """The screen beneath any dialogs."""

    def _present_game(self) -> Game:
        return game_of(self.playing) if self.playing else self._title_game()

    def _take_look(self) -> None:
        self.register_theme(theme := palette.theme(self.settings.theme, self.game))
        if self.theme == theme.name:
            self.refresh_css()  # A watched game's palette may have changed.
        self.theme, self.title = theme.name, self.game.title

    async def on_mount(self) -> None:
        self.stage = self._new_stage()
        await self.push_screen(self.stage)
        self.stage.ask()
        # By the clock, since `call_after_refresh` comes before the screen reaches the terminal.
        self.set_timer(_FIRST_SCREEN_SECONDS, self._after_first_screen)

    def _after_first_screen(self) -> None:
        if self.playing is not None:
            self.playing.session.begin_saving()
            self.stage.redraw()
        gc.enable()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded or event.key in _QUIT_KEYS:
            await super().on_event(event)
            return
        self.stage.skip_animation()
        if event.key == "escape":
            self.clear_notifications()
        if event.key == "m" or self.stage.accepts(event):
            await super().on_event(event)
        self.stage.redraw()

    # The keys that work everywhere, and the command palette

    def action_next_setting(self, name: str) -> None:
        self.change_setting(name, self.settings.next(name))

    def action_monitor(self) -> None:
        self._wait_for_imports()
        from gcs.tui.screens.monitor import open_monitor

        open_monitor(self, self.stage.tab, self.stage.visible_seat)

    def action_reference(self, key: str) -> None:
        self._wait_for_imports()
        from gcs.tui.dialogs.base import Dialog
        from gcs.tui.dialogs.reference import reference_page

        if not any(isinstance(one, Dialog) and key in one.openers for one in self.screen_stack):
            self.open(reference_page(self, key))

    def _wait_for_imports(self) -> None:
        """Behind the title screen a thread imports the engine, and two must not do so at once."""
        if self.playing is None:
            self.launcher()

    def action_command_palette(self) -> None:
        from gcs.tui.dialogs.commands import CommandSearch

        self.open(CommandSearch())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "command_palette" or self.screen is self.stage

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        for entry in self.stage.menu_entries():
            if entry.act:
                yield SystemCommand(entry.label, entry.value or f"Key: {entry.key}", entry.act)

    # See `Host`

    @property
    def look(self) -> palette.Look:
        system = "truecolor" if self.is_headless else self.console.color_system
        is_dark = self.settings.theme == palette.DARK
        return palette.Look(is_dark, None if self.no_color else system, self.game)

    def launcher(self) -> Launcher:
        with self._loading:
            return self._load()

    def open(self, dialog: Screen[None]) -> None:
        self.call_next(self.push_screen(dialog))

    def close_dialogs(self) -> None:
        while self.screen is not self.stage:
            self.pop_screen()

    def show_stage(self) -> None:
        self.close_dialogs()
        left, self.stage = self.stage, self._new_stage()
        left.hand_over_to(self.stage)
        self.switch_screen(self.stage)
        self.stage.ask()

    def _new_stage(self) -> GameScreen:
        if self.playing is None:
            from gcs.tui.screens.title import TitleScreen

            return TitleScreen()
        from gcs.tui.screens.stages import screen_for

        return screen_for(self.playing)

    def play(self, controller: Controller | None) -> None:
        if self.playing is not None:
            self.playing.session.close()
            for warning in self.playing.session.take_warnings():
                self.warn(warning)
        self.playing = controller
        before, self.game = self.game, self._present_game()
        if before.palette != self.game.palette:
            self._take_look()
        self.show_stage()

    def leave(self) -> None:
        self.exit()

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", markup=False)

    def change_setting(self, name: str, value: str) -> None:
        try:
            self.settings.change(name, value)
        except OSError as error:
            self.clear_notifications()
            self.warn(f"Settings last only until you quit: {error.strerror}, {self.settings.path}")
        if name == "theme":
            self._take_look()
        if name == "speed":
            self.stage.notice = f"Animation: {value}"
        self.stage.redraw()

    def in_background(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        loop = get_running_loop()

        def finish(result: T) -> None:
            then(result)
            self.stage.redraw()

        def fail(error: Exception) -> None:
            raise error

        def run() -> None:
            try:
                outcome = partial(finish, work())
            except Exception as error:
                outcome = partial(fail, error)
            with suppress(RuntimeError):  # the game has ended, and its loop is closed
                loop.call_soon_threadsafe(self.call_later, outcome)

        if IN_BROWSER:
            self.call_after_refresh(run)
        else:
            # Not one of Textual's workers, which quitting would have to wait for.
            Thread(target=run, daemon=True).start()


def game_of(controller: Controller) -> Game:
    """A journal of the first release names no game, and is the bundled one's."""
    game = controller.content.game
    return game if game.id or controller.session.header.game else bundled_game()


def _load_launcher(load: Callable[[], tuple[Content, str]]) -> Launcher:
    from gcs.tui.launcher import Launcher

    return Launcher(*load())
