"""Tells the player where their game is kept when an exception stops gcs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from gcs.base.shell import gcs_command
from gcs.journal.session import Session


@contextmanager
def closing_game(session: Session) -> Iterator[Session]:
    """Closes the session, and adds a note on how to resume it to any exception."""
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
        resume = gcs_command(command, "--resume", session.path)
        note = f"Your {game} is kept. Continue it with: {resume}"
        if note not in getattr(fault, "__notes__", ()):
            fault.add_note(note)
