"""One game of the server: a run or a lone battle, with what undo needs."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import parse_line, state_of
from gcs.api.run import Run
from gcs.api.undoing import events_of, heard
from gcs.engine.actions import NOT_YOUR_TURN
from gcs.events import Event
from gcs.model.commands import Attack, Play, Refused, RunCommand, Use, UseItem
from gcs.observation.battles import observe_preview
from gcs.observation.told_events import events_for
from gcs.observation.values import ObservedPreview

MOST_UNDONE: Final = 100


class ServedGame:
    def __init__(self, game: Run | Battle) -> None:
        self.game = game
        self._events: tuple[Event, ...] = ()
        self._earlier: deque[Run | Battle] = deque(maxlen=MOST_UNDONE)
        if not self.battle.phase_history:
            self._events = events_of(self.battle, game.start)

    @property
    def battle(self) -> Battle:
        return self.game.battle if isinstance(self.game, Run) else self.game

    def events(self, seat: int) -> tuple[Event, ...]:
        """Those of the latest command."""
        return events_for(state_of(self.battle), seat, self._events)

    def act(self, line: str, seat: int) -> None:
        """Raises `Refused`, or whatever a plugin raises, having changed nothing."""
        command, before = self._allowed(line, seat), self.game.fork()
        try:
            self._events, undoable = heard(self.battle, command, partial(self._apply, command))
        except BaseException:
            self.game = before
            raise
        if undoable:
            self._earlier.append(before)
        else:
            self._earlier.clear()

    def preview(self, line: str, seat: int) -> ObservedPreview:
        command = self._allowed(line, seat)
        is_aimed = isinstance(command, Play | Attack | Use | UseItem)
        if is_aimed and (seen := observe_preview(state_of(self.battle), command)):  # type: ignore[arg-type]
            return seen
        raise Refused("syntax", "Only a play, an attack, a use or an item in battle has a preview.")

    def undo(self, seat: int) -> None:
        if self.battle.seat_to_act != seat:
            raise Refused.of(NOT_YOUR_TURN)
        if not self._earlier:
            raise Refused("phase", "There is nothing to undo.")
        self.game, self._events = self._earlier.pop(), ()

    def fork(self) -> ServedGame:
        copy = ServedGame(self.game.fork())
        copy._earlier.extend(one.fork() for one in self._earlier)
        return copy

    def _allowed(self, line: str, seat: int) -> RunCommand:
        # First, since reading the line would look at the hand of the seat that must act.
        if self.battle.seat_to_act != seat:
            raise Refused.of(NOT_YOUR_TURN)
        command = parse_line(self.game, line)
        if not (verdict := self.game.check(command)):  # type: ignore[arg-type]
            raise Refused.of(verdict)
        return command

    def _apply(self, command: RunCommand) -> None:
        self.game.apply(command)  # type: ignore[arg-type]
