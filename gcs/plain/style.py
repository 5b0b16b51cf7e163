"""What differs between a run and a duel as text: the commands, and the layout."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from rich.console import RenderableType

from gcs.controller import Controller
from gcs.model.cheats import Cheat
from gcs.model.commands import Refused, RunCommand
from gcs.observation.values import Observation


class TextStyle(Protocol):
    def prompt(self, controller: Controller) -> str: ...

    def parse(self, controller: Controller, line: str) -> RunCommand | Cheat:
        """Raises `Refused` for a line that cannot be read."""

    def look(self, seen: Observation, words: list[str]) -> Iterable[RenderableType] | None:
        """The answer to a command that only shows something, if these words are one."""

    def heading(self, seen: Observation) -> Iterable[RenderableType]:
        """Shown as a battle starts."""

    def situation(self, seen: Observation, before: Observation | None) -> Iterable[RenderableType]:
        """Shown after a command. `before` is what was last shown, if anything was."""

    def refusal(self, refused: Refused) -> str: ...
