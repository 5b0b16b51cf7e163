"""Runs a command with someone listening, and makes its record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from gcs.api.run import Run
from gcs.base.phases import INITIALIZE, NONE
from gcs.engine.cheats import cheat
from gcs.engine.outcome import unmet
from gcs.events import Event, PhaseChanged, Planned
from gcs.journal.cheat_lines import cheat_line
from gcs.journal.dedup import deduplicated
from gcs.journal.history import ends_turn
from gcs.journal.reading import Records
from gcs.journal.records import Journalled, Record, Start, Trail, Undo
from gcs.journal.snapshots import checklists, snapshot_of
from gcs.model.cheats import Cheat
from gcs.model.commands import EndTurn, Refused, RunCommand
from gcs.run.script import unparse
from gcs.saving.runs import SavedRun, save_run


def record_start(run: Run, records: Records) -> Record:
    """Starts the run, unless it has started."""
    events = _events_so_far(run) if run.battle.phase_history else _listen(run, run.start)
    return _record(run, records, Start(), "start", events, Trail(), False)


def _events_so_far(run: Run) -> tuple[Event, ...]:
    """No one heard this run start. If it has gone further, all that is known is its phases."""
    again = Run(run.content, run.id, run.seed, hero=run.hero, shuffle=run._shuffle)
    events = _listen(again, again.start)
    if save_run(again) == save_run(run):
        return events
    history = run.battle.phase_history
    before = [NONE, *(change.phase for change in history)]
    return tuple(PhaseChanged(before[id], *change, id=id) for id, change in enumerate(history))


def record_command(run: Run, records: Records, command: RunCommand | Cheat) -> Record:
    """Carries the command out, or raises `Refused` having changed nothing."""
    if isinstance(command, Cheat):
        line = cheat_line(run, command)
        events = _listen(run, lambda: cheat(run.battle, command))
        run._settle()
    else:
        verdict = run.check(command)
        if not verdict:
            raise Refused(verdict.code, verdict.reason)
        line = unparse(run, command)
        events = _listen(run, lambda: run.apply(command))
    last = records[-1]
    revealed = run.battle._revealed or isinstance(command, EndTurn) or ends_turn(events)
    # A battle's end shows its rewards.
    undoable = not revealed and run.stage == last.snapshot.stage == "battle"
    trail = replace(last.trail, parent=last.index, restores=None)
    return _record(run, records, command, line, events, trail, undoable)


def record_undo(last: Record, restored: Record) -> Record:
    return replace(
        restored,
        index=last.index + 1,
        command=Undo(),
        line="undo",
        trail=replace(restored.trail, restores=restored.index),
        events=(),
        cheated=last.cheated,
    )


def _listen(run: Run, action: Callable[[], None]) -> tuple[Event, ...]:
    """The events of an action, numbered as one batch even if two battles raised them."""
    heard: list[Event] = []
    with run.on(Event, heard.append):
        action()
    for place, event in enumerate(heard):
        if shift := place - event.id:
            cause = None if event.cause is None else event.cause + shift
            heard[place] = replace(event, id=place, cause=cause)
    return tuple(heard)


def _record(
    run: Run,
    records: Records,
    command: Journalled,
    line: str,
    events: tuple[Event, ...],
    trail: Trail,
    undoable: bool,
) -> Record:
    index, battle = len(records), run.battle
    return Record(
        index=index,
        command=command,
        line=line,
        snapshot=snapshot_of(run),
        trail=_extended(trail, index, events),
        events=events,
        forecast=battle.forecast(),
        checklists=checklists(battle._state),
        unmet=unmet(battle._state) if run.stage == "battle" else (),
        undoable=undoable,
        cheated=isinstance(command, Cheat) or (index > 0 and records[-1].cheated),
        over=run.is_over,
        state=deduplicated(records.codec.write(SavedRun, save_run(run)), records),
    )


def _extended(trail: Trail, index: int, events: Sequence[Event]) -> Trail:
    plans, phases = dict(trail.plans), trail.phases
    for event in events:
        if isinstance(event, Planned):
            plans[event.unit.uid] = index
        elif isinstance(event, PhaseChanged):
            phases = index
            if event.phase is INITIALIZE:
                trail, plans = Trail(parent=trail.parent, battle=index), {}
    round = index if ends_turn(events) else trail.round
    return replace(trail, plans=plans, phases=phases, round=round)
