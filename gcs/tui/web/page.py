"""What the page's worker calls: it starts the app, and passes it keys and sizes."""

from __future__ import annotations

import gc
import re
import traceback
from collections.abc import Callable
from functools import cache
from typing import Final

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size

from gcs.game_files import GameFiles
from gcs.tui.app import GameApp
from gcs.tui.settings import Settings
from gcs.tui.web import packed_game

_MODES: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h"
"""A screen of its own, no cursor, no wrapping, and the mouse's buttons and moves."""
_ESCAPE: Final = "\x1b"


class PageDriver(Driver):
    send_to_page: Callable[[str], object]

    def write(self, data: str) -> None:
        type(self).send_to_page(data)

    def start_application_mode(self) -> None:
        assert self._size is not None
        self.write(_MODES)
        self.process_message(events.Resize(Size(*self._size), Size(*self._size)))

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass


class WebGame:
    def __init__(self, write: Callable[[str], object], columns: int, rows: int, seed: str) -> None:
        """With a `seed`, it starts that run. Without, it opens on the title screen."""
        PageDriver.send_to_page = write
        self._size, self._parser, game = (columns, rows), XTermParser(), packed_game.look()
        self._files, load = GameFiles.of(game), cache(packed_game.content_and_first_run)
        self._app = GameApp(None, Settings.load(self._files.settings), load, game=game)
        self._app.driver_class = PageDriver
        if re.fullmatch(r"-?[0-9]{1,30}", seed):
            self._app.call_later(self._start_run, int(seed))
        elif seed:
            self._app.call_later(self._app.warn, f"The seed '{seed:.30}' is not a whole number.")

    def _start_run(self, seed: int) -> None:
        launcher = self._app.launcher()
        launcher.start_run(self._app, launcher.runs[0], seed, None)

    async def play(self) -> str:
        """Returns what stopped the game, if that was a fault."""
        gc.set_threshold(20_000)
        await self._app.run_async(size=self._size)
        if self._app.playing is not None:
            self._app.playing.session.close()
        fault = self._app.fault
        return "".join(traceback.format_exception(fault, limit=-4)) if fault else ""

    def send_keys(self, text: str) -> None:
        if (driver := self._app._driver) is None:
            return
        # The page sends each sequence whole, so a lone escape need not be waited on.
        for message in [events.Key("escape", text)] if text == _ESCAPE else self._parser.feed(text):
            driver.process_message(message)

    def resize(self, columns: int, rows: int) -> None:
        self._size = columns, rows
        if (driver := self._app._driver) is not None:
            driver.process_message(events.Resize(Size(*self._size), Size(*self._size)))

    def journal(self) -> tuple[str, str] | None:
        """The name and the text of the present game's, or else of the latest."""
        from gcs.journal import latest

        path = self._app.playing.session.path if self._app.playing else latest(self._files)
        return None if path is None else (path.name, path.read_text("utf-8"))
