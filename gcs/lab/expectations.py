"""What a scenario's `expect` reads, in a battle or between two."""

from __future__ import annotations

import ast
from typing import Final

from gcs.api.internals import run_state_of, state_of
from gcs.api.run import Run
from gcs.content.expression import Expression
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.run.out_of_battle import hero_state

_RUN_NAMES: Final = {"deck", "gold", "relics"}


def frame_for(run: Run, expression: Expression) -> tuple[State, Frame]:
    """The state and frame to evaluate the expression in.

    An ended battle stays readable until the hero leaves it. The deck, gold and relics are read
    from the run as soon as the battle ends.
    """
    names = {node.id for node in ast.walk(expression.tree) if isinstance(node, ast.Name)}
    menu, state = run.menu, state_of(run.battle)
    has_left = menu is not None or run.path[-1].kind in ("event", "rest", "shop")
    if has_left or (run.stage != "battle" and names & _RUN_NAMES):
        state = hero_state(run.content, run_state_of(run).loadout)
    frame = state.frame_for()
    options = [item.word for item in menu.items if not item.unavailable] if menu else []
    frame.extra = (run.stage, run.act, run.floor, options)
    return state, frame
