"""A duel in progress: who sits where, and the turn timer. No view enforces either."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from gcs.api.views import BattleView
from gcs.bots.base import Bot
from gcs.journal import Record, Session
from gcs.model.commands import END_TURN, Command, Refused, TimeOut

MOST_TURNS: Final = 1000
"""Two bots with nothing left to play are stopped here."""
MOST_PLAYS: Final = 1000


class Table:
    def __init__(
        self,
        session: Session,
        bots: Mapping[int, Bot] | None = None,
        seconds: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`bots` is by seat. With `seconds`, that is how long a person has for each turn."""
        self.session = session
        self.bots = bots or {}
        self._seconds = seconds
        self._clock = clock
        self._timed = self._moment
        self._began = clock()
        self._plays = 0

    @property
    def viewer(self) -> int:
        """The seat whose hand is on show: the person to act, or the one who waits for a bot."""
        acting = self.session.run.battle.seat_to_act
        return 1 - acting if acting in self.bots and 1 - acting not in self.bots else acting

    @property
    def view(self) -> BattleView:
        return self.session.run.battle.view(self.viewer)

    @property
    def is_stalled(self) -> bool:
        return len(self.bots) == 2 and self.session.run.battle.turn_number > MOST_TURNS

    @property
    def seconds_left(self) -> float | None:
        """`None` while no one is being timed."""
        battle = self.session.run.battle
        if self._seconds is None or battle.is_over or battle.seat_to_act in self.bots:
            return None
        return max(self._began + self._seconds - self._clock(), 0.0)

    def send(self, command: Command) -> Record:
        """A person's command. One that comes too late is refused, and `tick` ends the turn."""
        if self.seconds_left == 0:
            raise Refused("phase", "Your time has run out.")
        if self.session.run.battle.seat_to_act in self.bots:
            raise Refused("phase", "It is not your turn.")
        return self._send(command)

    def deliberation(self) -> Callable[[], Command]:
        """The acting bot's thinking, on a fork, for another thread to do and hand to `tick`."""
        battle = self.session.run.battle
        if self._plays >= MOST_PLAYS and battle.choice is None:
            return lambda: END_TURN
        seat = battle.seat_to_act
        return partial(self.bots[seat].in_battle, battle.fork().view(seat))

    def tick(self, decided: Command | None = None) -> Record | None:
        """Do one thing that needs no person: a bot's command or a timeout, if one is due."""
        battle = self.session.run.battle
        if battle.is_over or self.is_stalled:
            return None
        if battle.seat_to_act in self.bots:
            return self._send(decided or self.deliberation()())
        return self._send(TimeOut()) if self.seconds_left == 0 else None

    @property
    def _moment(self) -> tuple[int, int]:
        """What one allowance of time covers: a seat's turn, or its choice in the other's."""
        battle = self.session.run.battle
        return battle.turn_number, battle.seat_to_act

    def _send(self, command: Command) -> Record:
        record = self.session.send(command)
        self._plays += 1
        if self._moment != self._timed:
            self._timed, self._began, self._plays = self._moment, self._clock(), 0
        return record
