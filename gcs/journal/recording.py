"""Runs a command with a subscriber, and makes its record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from gcs.api.internals import apply_cheat, revealed_secret, run_state_of, state_of
from gcs.api.run import Run
from gcs.base.phases import INITIALIZE, NONE
from gcs.engine.outcome import unmet
from gcs.events import Event, PhaseChanged, Planned
from gcs.journal.cheat_lines import cheat_line
from gcs.journal.dedup import deduplicated
from gcs.journal.history import ends_turn
from gcs.journal.reading import Records
from gcs.journal.records import Journalled, Record, Start, Trail, Undo
from gcs.journal.snapshots import checklists, snapshot_of
from gcs.model.cheats import Cheat
from gcs.model.commands import EndTurn, Refused, RunCommand, TakeReward
from gcs.observation.battles import blind_preview
from gcs.observation.visibility import could_react_unseen
from gcs.run.script import unparse
from gcs.saving.runs import SavedRun, save_run


def record_start(run: Run, records: Records) -> Record:
    """Starts the run, unless it has started."""
    events = _events_so_far(run) if run.battle.phase_history else _listen(run, run.start)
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
    events = _listen(again, again.start)
    if save_run(run_state_of(again)) == save_run(run_state_of(run)):
        return events
    history = run.battle.phase_history
    before = [NONE, *(change.phase for change in history)]
    return tuple(PhaseChanged(before[id], *change, id=id) for id, change in enumerate(history))


def record_command(run: Run, records: Records, command: RunCommand | Cheat) -> Record:
    """Carries the command out, or raises `Refused` having changed nothing."""
    if isinstance(command, Cheat):
        line, expected = cheat_line(run, command), None
        events = _listen(run, lambda: apply_cheat(run.battle, command))
    else:
        if not (verdict := run.check(command)):
            raise Refused.of(verdict)
        line, expected = unparse(run_state_of(run), command), _expected_in_duel(run, command)
        events = _listen(run, lambda: run.apply(command))
    last = records[-1]
    revealed = revealed_secret(run.battle) or isinstance(command, EndTurn) or ends_turn(events)
    if expected is not None:
        revealed |= expected != (run.battle.seat_to_act, events)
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


def _expected_in_duel(run: Run, command: RunCommand) -> tuple[int, object] | None:
    """Who acts next, and the events, if the command tells its seat nothing of the other's cards."""
    state = state_of(run.battle)
    if not state.is_duel or isinstance(command, TakeReward):
        return None
    is_certain = not (isinstance(command, EndTurn) or could_react_unseen(state, state.acting))
    seen = blind_preview(state, command) if is_certain else None
    return state.acting, seen and seen.events


def _listen(run: Run, action: Callable[[], None]) -> tuple[Event, ...]:
    events: list[Event] = []
    with run.on(Event, events.append):
        action()
    return tuple(events)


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
        state=deduplicated(records.codec.write(SavedRun, saved), records),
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
