"""A run being played, with a record of each command."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from gcs.battle.cheats import Cheat, cheat
from gcs.battle.commands import Refused
from gcs.battle.outcome import unmet
from gcs.events import Event, PhaseChanged, Planned
from gcs.journal.catalogue import catalogue_of
from gcs.journal.cheat_lines import cheat_line, parse_cheat
from gcs.journal.lookback import ends_turn
from gcs.journal.records import Catalogue, Header, Journalled, Record, Start, Trail, Undo
from gcs.journal.scenes import checklists, scene_of
from gcs.phases import INITIALIZE
from gcs.run.run import Run
from gcs.run.script import unparse


class Session:
    """Commands go in, and each leaves a `Record`. It is a `Journal`."""

    def __init__(self, run: Run) -> None:
        self.run = run
        """Undo replaces it, so do not keep it or its handles."""
        self.header = Header(run.id, run.name, run.seed, run._shuffle)
        self.warnings: list[str] = []
        self._records: list[Record] = []
        self._forks: dict[int, Run] = {}
        started = bool(run.battle._state.history)
        self._add(Start(), "start", () if started else self._listen(run.start), Trail(), False)

    @property
    def records(self) -> Sequence[Record]:
        return self._records

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.run.content)

    def refresh(self) -> int:
        return len(self._records)

    @property
    def can_undo(self) -> bool:
        return self._records[-1].undoable

    def undo(self) -> Record:
        """Take back one command. It cannot go back past one that revealed something."""
        last = self._records[-1]
        if not last.undoable or last.trail.parent is None:
            raise Refused("phase", "There is nothing to undo.")
        earlier = self._records[last.trail.parent]
        self.run = self._forks[earlier.index].fork()
        trail = replace(earlier.trail, restores=earlier.index)
        return self._add(Undo(), "undo", (), trail, earlier.undoable)

    def cheat(self, line: str) -> Record:
        """Send the cheat that a line of text names: see `CHEATS`."""
        return self.send(parse_cheat(self.run, line))

    def send(self, command: Journalled) -> Record:
        """Carry out a command and record it, or raise `Refused` having changed nothing."""
        run, last = self.run, self._records[-1]
        if isinstance(command, Undo):
            return self.undo()
        if isinstance(command, Start):
            raise Refused("phase", "The run has already started.")
        if isinstance(command, Cheat):
            line = cheat_line(run, command)
            events = self._listen(lambda: cheat(run.battle, command))
            run._settle()
        else:
            verdict = run.check(command)
            if not verdict:
                raise Refused(verdict.code, verdict.reason)
            line = unparse(run, command)
            events = self._listen(lambda: run.apply(command))
        revealed = run.battle._revealed or ends_turn(events) or line == "end"
        undoable = not revealed and run.stage == last.scene.stage == "battle"
        trail = replace(last.trail, parent=last.index, restores=None)
        return self._add(command, line, events, trail, undoable)

    def _listen(self, action: Callable[[], None]) -> tuple[Event, ...]:
        """The events of an action, numbered as one batch even if two battles raised them."""
        heard: list[Event] = []
        with self.run.on(Event, heard.append):
            action()
        for place, event in enumerate(heard):
            if shift := place - event.id:
                cause = None if event.cause is None else event.cause + shift
                heard[place] = replace(event, id=place, cause=cause)
        return tuple(heard)

    def _add(
        self,
        command: Journalled,
        line: str,
        events: tuple[Event, ...],
        trail: Trail,
        undoable: bool,
    ) -> Record:
        run, index = self.run, len(self._records)
        battle = run.battle
        record = Record(
            index=index,
            command=command,
            line=line,
            scene=scene_of(run),
            trail=_extended(trail, index, events),
            events=events,
            forecast=battle.forecast(),
            checklists=checklists(battle._state),
            unmet=() if battle.is_over else unmet(battle._state),
            undoable=undoable,
            cheated=isinstance(command, Cheat) or (index > 0 and self._records[-1].cheated),
            over=run.is_over,
        )
        self._forks[index] = run.fork()
        self._records.append(record)
        return record


def _extended(trail: Trail, index: int, events: Sequence[Event]) -> Trail:
    for event in events:
        if isinstance(event, Planned):
            trail = replace(trail, plans={**trail.plans, event.unit.uid: index})
        elif isinstance(event, PhaseChanged):
            if event.phase is INITIALIZE:
                trail = Trail(parent=trail.parent, battle=index)
            trail = replace(trail, phases=index)
    return replace(trail, round=index) if ends_turn(events) else trail
