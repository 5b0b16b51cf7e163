"""The search bot's line for this turn, which shortens as the player follows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.model.commands import Command

if TYPE_CHECKING:
    from gcs.bots.hint import Hint


class HintLine:
    def __init__(self) -> None:
        self._commands: list[Command] = []
        self._words = ["thinking…"]

    @property
    def text(self) -> str:
        return " › ".join(self._words)

    @property
    def next_command(self) -> Command | None:
        return next(iter(self._commands), None)

    def fill(self, hint: Hint) -> None:
        self._commands = list(hint.commands)
        self._words = [words.removeprefix("Play ") for words in hint.steps]
        self._words += ["then ask again"] * (not hint.complete)

    def follow(self, command: Command) -> bool:
        """Whether this was its next command, and it has more."""
        if self._commands[:1] != [command]:
            return False
        del self._commands[0], self._words[0]
        return bool(self._commands)
