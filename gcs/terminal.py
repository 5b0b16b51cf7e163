"""What the game and the Monitor both need of a Textual app that has the terminal."""

from __future__ import annotations

import codecs
import os
import signal
import sys
from asyncio import get_running_loop
from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from rich.console import RenderableType
from textual.app import App
from textual.content import Content, Span
from textual.driver import Driver
from textual.filter import LineFilter, NoColor

from gcs.base.build import IN_BROWSER
from gcs.base.words import Words

_UNCOLOURED: Final = (NoColor(),)


def reworded(text: Content, words: Words) -> Content:
    """With a game's own words, and the same styles."""
    if not words.own:
        return text
    plain, spans = words.with_spans(text.plain, text.spans)
    return Content(plain, [Span(*one) for one in spans])


if sys.platform != "win32" and sys.platform != "emscripten":
    from textual.drivers import linux_driver

    class StdoutDriver(linux_driver.LinuxDriver):
        """Textual draws on standard error, so `2>log` would leave the terminal blank."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file = sys.__stdout__

    # Textual has no option for this, and one byte that is not UTF-8 would stop the app.
    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
        codecs.getincrementaldecoder(encoding), "replace"
    )


class TerminalApp(App[None]):
    def __init__(self) -> None:
        # By convention an empty NO_COLOR is the same as none, but Textual obeys it.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        super().__init__()
        self.fault: Exception | None = None
        """What crashed the app, if anything did. The caller reports it."""

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        if (
            sys.platform != "win32"
            and sys.platform != "emscripten"
            and driver is linux_driver.LinuxDriver
        ):
            return StdoutDriver
        return driver

    def on_load(self) -> None:
        """Before the terminal's modes are changed, so that they are always put back."""
        if sys.platform != "win32" and not (self.is_headless or IN_BROWSER):
            for number in (signal.SIGINT, signal.SIGTERM):
                get_running_loop().add_signal_handler(number, self.exit)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own answer to NO_COLOR is shades of grey, which are still colours.
        return _UNCOLOURED if self.no_color else super().get_line_filters()

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's input thread reports its exception here, and not to `_handle_exception`."""
        from rich.traceback import Traceback  # slow to import

        causes = [
            f"{stack.exc_type}: {stack.exc_value}"
            for one in renderables
            if isinstance(one, Traceback)
            for stack in one.trace.stacks
        ]
        self.fault = self.fault or RuntimeError("; ".join(causes or map(str, renderables)))
        super().panic()
