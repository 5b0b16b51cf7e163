"""Writes one simulated game as a journal."""

from __future__ import annotations

from pathlib import Path

from gcs.api.battle import Battle
from gcs.api.run import Run
from gcs.journal import write_journal
from gcs.lab.games import Match, play
from gcs.model.commands import RunCommand
from gcs.model.content import Content


class _Recorder:
    """Collects the commands that succeeded. One that raised an exception cannot be replayed."""

    def __init__(self) -> None:
        self.commands: list[RunCommand] = []

    def begin(self, game: Battle | Run) -> None:
        pass

    def before(self, command: RunCommand) -> None:
        self._sent = command

    def after(self) -> None:
        self.commands.append(self._sent)


def record_game(content: Content, match: Match, seed: int, path: Path) -> None:
    """The seed decides the whole game, so it is played again with a recorder."""
    recorder = _Recorder()
    play(content, match, seed, recorder)
    write_journal(
        content, match.id, seed, recorder.commands, path, match.hero, match.modifiers, match.level
    )
