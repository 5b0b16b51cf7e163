"""Lines from standard input, which can be waited for with a time limit."""

from __future__ import annotations

import sys
from queue import Empty, SimpleQueue
from threading import Thread

from gcs.content.safe_text import printable


class Keyboard:
    def __init__(self) -> None:
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._reader: Thread | None = None

    @property
    def is_person(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty()

    def read(self, prompt: str, seconds: float | None = None) -> str | None:
        """The next line; `None` at the end of input; and an empty line if the time passes first."""
        if self.is_person:
            print(prompt, end="", flush=True)
        if seconds is None and self._reader is None:
            return _next_line()
        # Only a thread can wait for a line, with a limit, on every platform.
        if self._reader is None:
            self._reader = Thread(target=lambda: self._lines.put(_next_line()), daemon=True)
            self._reader.start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            print()
            return ""
        self._reader = None
        return line


def _next_line() -> str | None:
    line = sys.stdin.readline() if sys.stdin is not None else ""
    return printable(line.lstrip("\ufeff")).strip() if line else None
