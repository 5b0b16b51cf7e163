"""Frames that wait for a later turn."""

from __future__ import annotations

from gcs.base.phases import PLAYER_PHASE, PLAYER_TURN_START
from gcs.model.frames import Delayed, Frame
from gcs.model.state import State


def postpone(state: State, frame: Frame, turns: int, at: str) -> None:
    """Run `frame` in the Nth PlayerTurnStart or PlayerTurnEnd that begins after now."""
    this_turn_counts = at == "turn_end" and state.phase in (PLAYER_TURN_START, PLAYER_PHASE)
    due = state.turn + max(turns, 1) - this_turn_counts
    state.delayed += (Delayed(due, at, frame),)


def release(state: State, at: str) -> None:
    """Put the frames that are due on the stack, so that the oldest runs first."""
    waiting = []
    for delayed in reversed(state.delayed):
        if delayed.at == at and delayed.turn <= state.turn:
            delayed.frame.cause = None if state.log is None else state.log.cause
            state.stack.append(delayed.frame)
            state.busy = True
        else:
            waiting.append(delayed)
    state.delayed = tuple(reversed(waiting))
