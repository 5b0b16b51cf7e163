"""A game in progress, run or duel: whose view is on show, the bots, and the turn timer."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from gcs.api.internals import parse_line, run_state_of, state_of
from gcs.base.phases import BATTLE_WON
from gcs.controller.aiming import default_target
from gcs.events import GoldChanged, PhaseChanged, RunEvent
from gcs.journal import Record, Session, Undo
from gcs.journal.cheat_lines import parse_cheat
from gcs.journal.narration import NarratedEvent, Wording, narrate_record
from gcs.model.cheats import Cheat
from gcs.model.commands import END_TURN, Command, Refused, RunCommand, TakeReward, TimeOut, Verdict
from gcs.observation.battles import observe_preview
from gcs.observation.values import Observation, ObservedPreview
from gcs.profile.recording import ProfileRecorder, RunSummary

if TYPE_CHECKING:
    from gcs.bots.base import Bot
    from gcs.bots.hint import Hint
    from gcs.model.content import Content

MOST_TURNS: Final = 1000
"""Two bots with nothing left to play are stopped here."""
MOST_PLAYS: Final = 1000
"""A bot that has sent this many commands in one turn is made to end it."""

_REMARKS: Final = {TimeOut: "Time has run out.", Undo: "You take that back."}


class Update(NamedTuple):
    """What one command did. In a duel it holds only what both seats may know."""

    events: tuple[NarratedEvent, ...]
    remark: str
    """A line about the command itself, if it needs one."""

    @property
    def lines(self) -> list[str]:
        """For the log."""
        return [*filter(None, [self.remark, *[one.line for one in self.events]])]


class Controller:
    def __init__(
        self,
        session: Session,
        bots: Mapping[int, Bot] | None = None,
        seconds: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`bots` is by seat, and defaults to those that a duel was set up with.

        With `seconds`, that is how long a person has for each turn.
        """
        self.session = session
        self.bots = bots or _bots_of(session)
        self._seconds = seconds
        self._clock = clock
        self._timed_turn = self._turn_and_seat
        self._began = clock()
        self._plays = 0
        self._wording = Wording.of(self.content, self.content.game.words, self.content.hidden)
        self._observed: tuple[int, Observation] | None = None
        self._recorder = ProfileRecorder(session)
        session.before_saving = self._recorder.note
        self._skip_idle_rewards()

    # Reading

    @property
    def viewer(self) -> int:
        """The seat whose hand is on show: the person to act, or the one who waits for a bot."""
        acting = self.session.run.battle.seat_to_act
        return 1 - acting if acting in self.bots and 1 - acting not in self.bots else acting

    def observe(self) -> Observation:
        """The viewer's observation. It is the same object until the next command."""
        count = len(self.session.records)
        if self._observed is None or self._observed[0] != count:
            self._observed = count, self.session.run.observe(self.viewer)
        return self._observed[1]

    @property
    def content(self) -> Content:
        return self.session.run.content

    def last_update(self) -> Update:
        return self._update(self.session.records[-1])

    def summary(self) -> RunSummary:
        """For a run that is over."""
        return self._recorder.summary()

    def news(self) -> list[str]:
        """Between battles: what the end of a battle brought, and then the run's own news."""
        told, is_past = [], False
        for event, line in self.last_update().events:
            if line and (is_past or isinstance(event, GoldChanged)):
                told.append(line)
            is_past |= isinstance(event, RunEvent) or (
                isinstance(event, PhaseChanged) and event.phase is BATTLE_WON
            )
        return [*told, *map(self.content.game.words, self.session.run.news)]

    def log(self) -> list[str]:
        """The lines of the latest battle so far."""
        records = self.session.records
        since = range(records[-1].trail.battle, len(records))
        return [line for index in since for line in self._update(records[index]).lines]

    def check(self, command: RunCommand) -> Verdict:
        """Whether `send` would take this command, and if not, why not."""
        return self._person_may_act() and self.session.run.check(command)

    def preview(self, command: Command) -> ObservedPreview | None:
        """What a command would do if no hidden card answered it. `None` if it is refused."""
        run = self.session.run
        if run.stage != "battle" or not self._person_may_act():
            return None
        return observe_preview(state_of(run.battle), command)

    def default_target(self, commands: Mapping[int, Command]) -> int:
        """The target to offer first. `commands` has a legal command for each, by its `uid`."""
        view = self.session.run.battle.view(self.viewer)
        return default_target(view, self.observe().battle, commands)

    def hint_task(self) -> Callable[[], Hint]:
        """The search for a hint. It works on a fork, so another thread may run it."""
        from gcs.bots.hint import hint

        return partial(hint, self.session.run.battle.fork().view(self.viewer))

    # A person's commands. Each raises `Refused`, having changed nothing.

    def parse(self, line: str, cheats: bool = False) -> RunCommand | Cheat:
        """The command that a line of a script stands for."""
        verb, _, rest = line.partition(" ")
        if cheats and verb.lower() == "cheat":
            return parse_cheat(self.session.run, rest)
        return parse_line(self.session.run, line)

    def send(self, command: RunCommand | Cheat | Undo) -> Update:
        """One that comes too late is refused, and `tick` ends the turn."""
        if not (verdict := self._person_may_act()):
            raise Refused.of(verdict)
        return self._send(command)

    @property
    def can_undo(self) -> bool:
        """A command can be taken back only if it revealed nothing hidden."""
        return self.session.can_undo and bool(self._person_may_act())

    def undo(self) -> Update:
        return self.send(Undo())

    # Bots and the timer

    @property
    def is_stalled(self) -> bool:
        return len(self.bots) == 2 and self.session.run.battle.turn_number > MOST_TURNS

    @property
    def bot_is_due(self) -> bool:
        battle = self.session.run.battle
        return battle.seat_to_act in self.bots and not (battle.is_over or self.is_stalled)

    @property
    def seconds_left(self) -> float | None:
        """`None` while no one is being timed."""
        battle = self.session.run.battle
        if self._seconds is None or battle.is_over or battle.seat_to_act in self.bots:
            return None
        return max(self._began + self._seconds - self._clock(), 0.0)

    def bot_task(self) -> Callable[[], Command]:
        """The acting bot's decision. It works on a fork, so another thread may run it."""
        battle = self.session.run.battle
        if self._plays >= MOST_PLAYS and battle.choice is None:
            return lambda: END_TURN
        seat = battle.seat_to_act
        return partial(self.bots[seat].in_battle, battle.fork().view(seat))

    def tick(self, decided: Command | None = None) -> Update | None:
        """Send a bot's command or a timeout, if one is due. `decided` is from `bot_task`."""
        if self.bot_is_due:
            return self._send(decided or self.bot_task()())
        return self._send(TimeOut()) if self.seconds_left == 0 else None

    def _person_may_act(self) -> Verdict:
        if self.seconds_left == 0:
            return Verdict("phase", "Your time has run out.")
        if self.session.run.battle.seat_to_act in self.bots:
            return Verdict("phase", "It is not your turn.")
        return Verdict()

    @property
    def _turn_and_seat(self) -> tuple[int, int]:
        """What one allowance of time covers: a seat's turn, or its choice in the other's."""
        battle = self.session.run.battle
        return battle.turn_number, battle.seat_to_act

    def _send(self, command: RunCommand | Cheat | Undo) -> Update:
        record = self.session.send(command)
        self._skip_idle_rewards()
        self._plays += 1
        if self._turn_and_seat != self._timed_turn:
            self._timed_turn, self._began, self._plays = self._turn_and_seat, self._clock(), 0
        return self._update(record)

    def _skip_idle_rewards(self) -> None:
        """A person never sees these. The run itself still has a program skip them."""
        while run_state_of(self.session.run).has_idle_reward:
            self.session.send(TakeReward("skip"))

    def _update(self, record: Record) -> Update:
        events = narrate_record(self.session, record, redact=True, wording=self._wording)
        return Update(tuple(events), _REMARKS.get(type(record.command), ""))


def _bots_of(session: Session) -> Mapping[int, Bot]:
    run = session.run
    if len(run.battle.seats) < 2:
        return {}
    # A run has no bots, and should not wait for them to be imported.
    from gcs.duel.setup import seated_bots

    return seated_bots(run)
