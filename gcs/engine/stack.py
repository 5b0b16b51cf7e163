"""Runs the step stack: triggers depth first, deaths in batches, and all within a budget."""

from __future__ import annotations

from collections import Counter

from gcs.engine.choices import close_choice
from gcs.engine.instructions import Instruction
from gcs.engine.lineup import process_deaths
from gcs.engine.max_hp import update_max_hp
from gcs.engine.play import finish_card
from gcs.engine.zones import move_all
from gcs.events import ChainCut, TriggerFired
from gcs.model.entities import DISCARD, RESOLVING
from gcs.model.frames import Frame
from gcs.model.state import BUDGET, State


def resolve(state: State) -> None:
    """Run until the stack is empty and nobody is dying, or until a choice opens."""
    stack, pending, log = state.stack, state.pending, state.log
    while True:
        if pending:
            pending.reverse()
            stack.extend(pending)
            pending.clear()
        if state.budget < 0:
            _cut(state)
        if state.choice is not None:
            return
        if state.hears.max_hp:
            update_max_hp(state)
        if state.dying and not (stack and stack[-1].triggered):
            process_deaths(state)
            continue
        state.busy = False
        if not stack:
            state.budget, state.cuts = BUDGET, 0
            return
        frame = stack[-1]
        ops = frame.code.ops
        if log is not None:
            log.under(frame.cause)
        while True:
            op, step = ops[frame.pc]
            frame.pc += 1
            if step is not None:
                state.budget -= 1
                if log is not None:
                    log.begin_step(state, frame, step)
            if isinstance(op, Instruction):
                op.run(state, frame)
            else:
                op(state, frame)
            if state.busy:
                break


def _cut(state: State) -> None:
    """Drop the triggers of an action that has run out of budget. A second cut drops all of it."""
    stack = state.stack
    state.cuts += 1
    state.chains_cut += 1
    final = state.cuts > 1
    if state.log is not None:
        state.log.under(next((f.cause for f in stack if not f.triggered), state.log.phase))
        state.log.add_at(stack[-1].code.origin if stack else None, ChainCut, _loop(state), final)
    dropped: list[Frame] = []
    while stack and (final or stack[-1].triggered):
        dropped.append(stack.pop())
    if dropped:
        close_choice(state)
    for frame in dropped:
        if frame.code.kind == "card" and frame.pc <= frame.code.exit:
            finish_card(state, frame)
    while final and state.dying:
        process_deaths(state)
    state.pending.clear()
    for seat in state.seats if dropped else ():
        # A played card may have been waiting for a `before` trigger, or for room in a zone.
        running = {frame.this for frame in stack if frame.code.kind == "card"}
        move_all(state, seat, [one for one in seat.zones[RESOLVING] if one not in running], DISCARD)
    state.pending.clear()
    state.budget = BUDGET


def _loop(state: State) -> tuple[str, ...]:
    """Name what kept running: the triggers that fired again and again, or else the top frame."""
    assert state.log is not None
    fired = Counter(
        [
            f"{event.owner.name} ({event.origin})"
            for event in state.log.events[-400:]
            if isinstance(event, TriggerFired)
        ]
    )
    repeated = tuple(sorted(name for name, count in fired.items() if count > 1))
    top = [frame.code for frame in state.stack[-1:]]
    return repeated or tuple(f"{code.owner.name} ({code.origin})" for code in top)
