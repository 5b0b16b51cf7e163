"""Plays a run again, with the same seed and commands, on content that has just been saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gcs.api.internals import parse_line
from gcs.content.diagnostics import ContentError
from gcs.journal import JournalError, Session, lineage
from gcs.journal.restoring import new_run
from gcs.model.commands import Refused
from gcs.model.content import Content, UnknownId


class Reload(NamedTuple):
    session: Session | None
    """The replayed run, in memory. `None` if the saved content has faults."""
    headline: str
    details: str = ""
    """The faults, or else any warnings."""


class Reloader:
    def __init__(self, load: Callable[[], Content]) -> None:
        self._load = load
        self._script: list[str] = []
        self._replayed: tuple[Session, int] | None = None

    def reload(self, running: Session) -> Reload:
        kept = "The save has faults, so the battle goes on as it was."
        try:
            content = self._load()
            playable = [*content.library.campaigns, *content.library.encounters]
            if running.header.id not in playable:
                raise UnknownId.among("campaign or encounter", running.header.id, playable)
            session = Session(new_run(content, running.header))
        except (ContentError, JournalError, UnknownId) as error:
            return Reload(None, kept, str(error))
        # Keep the old script until the player moves, so that a later save can replay all of it.
        if self._replayed != (running, len(running.records)):
            past = lineage(running.records, len(running.records) - 1)
            self._script = [record.line for record in past if record.index][::-1]
        headline = f"Reloaded, and replayed {_replay(session, self._script)}"
        self._replayed = session, len(session.records)
        warnings = (one for one in content.diagnostics if one.severity == "warning")
        return Reload(session, headline, "\n".join(map(str, warnings)))


def _replay(session: Session, script: list[str]) -> str:
    """Send the lines as far as they are legal, and say how far that was."""
    commands = f"{len(script)} command{'s' * (len(script) != 1)}"
    for done, line in enumerate(script):
        try:
            if line.startswith("cheat "):
                session.cheat(line)
            else:
                session.send(parse_line(session.run, line))
        except Refused as refusal:
            return f"{done} of {commands}. '{line}' is now refused: {refusal.reason}"
    return f"{commands}."
