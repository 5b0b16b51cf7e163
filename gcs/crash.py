"""What the user is told when a fault stops gcs: the cause, and where the run is kept."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gcs.home import home
from gcs.shell import command_line

if TYPE_CHECKING:
    from gcs.journal import Session


@contextmanager
def closing_game(session: Session) -> Iterator[Session]:
    """Closes the session, and notes its journal on any fault that passes."""
    try:
        with session:
            yield session
    except Exception as fault:
        note_journal(fault, session)
        raise


def note_journal(fault: Exception, session: Session | None) -> None:
    if session is not None and session.is_saved:
        is_duel = len(session.run.battle.seats) > 1
        game, command = ("duel", "duel") if is_duel else ("run", "play")
        resume = command_line("gcs", command, "--resume", session.path)
        note = f"Your {game} is kept. Continue it with: {resume}"
        if note not in getattr(fault, "__notes__", ()):
            fault.add_note(note)


def with_notes(message: str, fault: Exception) -> str:
    return "\n".join([message, *getattr(fault, "__notes__", ())])


def crash_report(fault: Exception) -> str:
    """For a fault in gcs itself. The traceback goes to a file, if one can be written."""
    headline = f"gcs: stopped on a fault of its own: {type(fault).__name__}: {fault}"
    details, log = "".join(traceback.format_exception(fault)), home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, encoding="utf-8", errors="replace")
    except OSError:
        return with_notes(f"{details}\n{headline}", fault)
    return with_notes(f"{headline}\nThe details are in {log}", fault)
