"""Tests conditions for a listener, with the values that decide them."""

from __future__ import annotations

from gcs.events import ConditionTested, Ref
from gcs.model.frames import Frame
from gcs.model.specs import Condition
from gcs.model.state import State


def logged_test(
    state: State, frame: Frame, condition: Condition, owner: Ref, starts_step: bool = False
) -> bool:
    """Test a condition in a battle that has a log. A forecast shows no conditions.

    With `starts_step`, the step's own event has just been logged, and this one goes under it.
    """
    log = state.log
    assert log is not None
    if log.is_forecast:
        return bool(condition.holds(state, frame))
    holds, values = condition.explain(state, frame)
    if not starts_step:
        log.under(frame.cause)
    expression = condition.expression
    log.add_at(expression.position, ConditionTested, owner, expression.source, holds, values)
    return holds


def look_at(state: State, frame: Frame, condition: Condition) -> tuple[bool, str]:
    """Whether it holds, and the values that decide that. Looking costs the action no budget."""
    budget = state.budget
    found = condition.explain(state, frame)
    state.budget = budget
    return found
