"""Runs a command with a subscriber, and makes its record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gcs.api.internals import apply_cheat, run_state_of, state_of
from gcs.api.run import Run
from gcs.api.undoing import ends_turn, events_of, heard
from gcs.base.phases import INITIALIZE, NONE
from gcs.engine.outcome import unmet
from gcs.events import Event, PhaseChanged, Planned
from gcs.journal.cheat_lines import cheat_line
from gcs.journal.dedup import NewState
from gcs.journal.reading import Records
from gcs.journal.records import Journalled, Record, Start, Trail, Undo
from gcs.journal.snapshots import checklists, snapshot_of
from gcs.model.cheats import Cheat
from gcs.model.commands import Refused, RunCommand
from gcs.run.script import unparse
from gcs.saving.runs import save_run


def record_start(run: Run, records: Records) -> Record:
    """Starts the run, unless it has started."""
    events = _events_so_far(run) if run.battle.phase_history else events_of(run.battle, run.start)
    return _record(run, records, Start(), "start", events, Trail(), False)


def _events_so_far(run: Run) -> tuple[Event, ...]:
    """For a run that started unrecorded: its opening events, or its phases if it has moved on."""
    state = run_state_of(run)
    again = Run(
        run.content,
        run.id,
        run.seed,
        hero=run.hero,
        shuffle=state.shuffle,
        modifiers=state.plan.chosen,
        level=run.level,
    )
    events = events_of(again.battle, again.start)
    if save_run(run_state_of(again)) == save_run(run_state_of(run)):
        return events
    history = run.battle.phase_history
    before = [NONE, *(change.phase for change in history)]
    return tuple(PhaseChanged(before[id], *change, id=id) for id, change in enumerate(history))


def record_command(run: Run, records: Records, command: RunCommand | Cheat) -> Record:
    """Carries the command out, or raises `Refused` having changed nothing."""
    if isinstance(command, Cheat):
        line, carry_out = cheat_line(run, command), partial(apply_cheat, run.battle, command)
    elif verdict := run.check(command):
        line, carry_out = unparse(run_state_of(run), command), partial(run.apply, command)
    else:
        raise Refused.of(verdict)
    events, undoable = heard(run.battle, command, carry_out)
    last = records[-1]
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
    trail = _extended(trail, index, events)
    saved = save_run(run_state_of(run), trail.archived)
    if archived := {unit.uid for unit in saved.battle.archived}:
        plans = {uid: at for uid, at in trail.plans.items() if uid not in archived}
        trail = replace(trail, plans=plans, archive=index, archived=trail.archived + len(archived))
    return Record(
        index=index,
        command=command,
        line=line,
        snapshot=snapshot_of(run),
        trail=trail,
        events=events,
        forecast=battle.forecast(),
        checklists=checklists(state_of(battle)),
        unmet=unmet(state_of(battle)) if run.stage == "battle" else (),
        undoable=undoable,
        cheated=isinstance(command, Cheat) or (index > 0 and records[-1].cheated),
        over=run.is_over,
        state=NewState(saved, records.codec, records),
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
