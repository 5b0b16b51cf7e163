"""Using a keyword as a step: its hook, its event, and a frame for its steps."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.engine.hooks import hooked
from gcs.engine.triggers import held_effect, intercept, queue, raise_event
from gcs.events import KeywordUsed, Ref
from gcs.model.entities import Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.mechanic_specs import PARAMETER, KeywordSpec
from gcs.model.state import State
from gcs.model.step_values import Result


def keyword_frame(
    caller: Frame, keyword: KeywordSpec, target: Unit, number: int, parameters: Mapping[str, int]
) -> Frame:
    assert keyword.code is not None
    frame = Frame(keyword.code, caller.me, target, caller.this, caller.stream)
    frame.stacks, frame.triggered = number, caller.triggered
    frame.results = {PARAMETER + name: Result(value) for name, value in parameters.items()}
    return frame


def use_keyword(
    state: State,
    caller: Frame,
    keyword: KeywordSpec,
    target: Unit,
    number: int,
    parameters: Mapping[str, int],
) -> None:
    terms = None if state.log is None else state.log.base(number)
    if keyword.id in state.listened and number > 0:
        number = hooked(state, keyword.id, caller.me, number, terms, caller.this, target)
    if caller.result is not None:
        caller.record(abs(number), unit=target.uid)
    cause = None
    if state.log is not None:
        ref = Ref(0, keyword.id, keyword.name)
        cause = state.log.add(KeywordUsed, ref, caller.me.ref, number, tuple(terms or ()))
    state.budget -= 1
    queue(state, [keyword_frame(caller, keyword, target, number, parameters)], cause)


def _event(name: str, frame: Frame) -> TriggerEvent:
    return TriggerEvent(name, frame.me.uid, frame.target.uid, frame.stacks, frame.this.uid)


def begin_keyword(state: State, frame: Frame) -> None:
    """The first instruction of every keyword."""
    if (name := f"before {frame.code.owner.id}") in state.listened:
        intercept(state, frame, _HELD, _event(name, frame), frame.me)


def _finish_beginning(state: State, frame: Frame, held: Frame) -> None:
    if held.cancelled:
        frame.pc = frame.code.exit


def end_keyword(state: State, frame: Frame) -> None:
    """The last of its steps, so that it is skipped with them."""
    if (name := frame.code.owner.id) in state.listened:
        raise_event(state, _event(name, frame), frame.me, frame.cause)


_HELD: Final = held_effect("keyword", _finish_beginning)
