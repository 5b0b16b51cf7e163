"""The `gcs` command."""

import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from gcs.base.garbage_collection import collector_paused

__all__ = ["launch", "main"]


def main(arguments: Sequence[str] | None = None) -> None:
    with _quiet_on_signals():
        # Imported here, so that Ctrl+C is quiet from the first moment.
        with collector_paused():
            from gcs.cli.app import run

        run(arguments)


def launch(*paths: str | PathLike[str], bare: bool = False, plugins: Iterable[Any] = ()) -> None:
    """Be a game's own command: play this content, with the options of `gcs play`, and exit.

    The arguments are those of `gcs.load`.
    """
    with _quiet_on_signals():
        from gcs.cli.app import run_game
        from gcs.cli.options import OwnGame

        named = [plugins] if isinstance(plugins, str) else [*plugins]
        run_game(OwnGame([*map(Path, paths)], bare, named))


@contextmanager
def _quiet_on_signals() -> Iterator[None]:
    try:
        with _sigterm_as_ctrl_c():
            yield
    except KeyboardInterrupt:
        sys.exit(130)


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    """Workers are then stopped, and the terminal put back. A second SIGTERM ends gcs at once."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    received = False

    def interrupt(*_: object) -> None:
        nonlocal received
        received = True
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if received:
            sys.exit(128 + signal.SIGTERM)
