"""Counts the list items that an expression goes through, so that its work is bounded."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from gcs.model.frames import Frame
from gcs.model.specs import Getter
from gcs.model.state import BUDGET, ITEMS_PER_COST, State

MOST_ITEMS: Final = BUDGET * ITEMS_PER_COST
"""For one reading of an expression. Past this, its lists are empty."""


def counted(get: Getter) -> Getter:
    """Count the items of a list that is about to be gone through, inside a `metered` expression."""

    def items(state: State, frame: Frame) -> Sequence[Any]:
        if state.items_read > MOST_ITEMS:
            return []
        found: Sequence[Any] = get(state, frame)
        state.items_read += len(found)
        return found

    return items


def metered(get: Getter) -> Getter:
    """Charge a whole expression's items to the running action. A look at the state is free."""

    def read(state: State, frame: Frame) -> Any:
        if state.items_read >= 0:
            # It is a hook's, and the expression that reads the hooked number pays for it.
            return get(state, frame)
        state.items_read = 0
        try:
            return get(state, frame)
        finally:
            cost, state.items_read = state.items_read // ITEMS_PER_COST, -1
            if cost and state.stack and state.choice is None:
                state.budget -= cost
                state.busy |= state.budget < 0

    return read
