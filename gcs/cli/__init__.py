"""The `gcs` command."""

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        with _sigterm_as_ctrl_c():
            # Imported here, so that Ctrl+C is quiet from the first moment.
            from gcs.cli.app import run

            run(arguments)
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
