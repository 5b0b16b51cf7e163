"""What a scenario's `expect` reads, in a battle or between two."""

from __future__ import annotations

import ast
from typing import Final

from gcs.api.internals import run_state_of, state_of
from gcs.api.run import Run
from gcs.content.expression import Expression
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.run.out_of_battle import hero_of

_RUN_NAMES: Final = {"deck", "gold", "relics", "items", "floor", "act"}


def frame_for(run: Run, expression: Expression) -> tuple[State, Frame]:
    """The state and frame to evaluate the expression in.

    An ended battle stays readable until the hero leaves it. What the run keeps is read
    from the run as soon as the battle ends.
    """
    names = {node.id for node in ast.walk(expression.tree) if isinstance(node, ast.Name)}
    menu, state, whole = run.menu, state_of(run.battle), run_state_of(run)
    lasting = {id for id, one in run.content.resources.items() if one.definition.lasts == "run"}
    has_left = (
        menu is not None
        or not run.path
        or not (whole.stop.stage == "battle" or whole.progress.fight)
    )
    if has_left or (run.stage != "battle" and names & (_RUN_NAMES | lasting)):
        state = hero_of(whole)
    frame = state.frame_for()
    options = [item.word for item in menu.items if not item.unavailable] if menu else []
    frame.extra = (run.stage, options)
    return state, frame
