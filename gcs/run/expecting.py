"""What a scenario's `expect` reads, in a battle or between two."""

from __future__ import annotations

import ast
from typing import Final

from gcs.battle.frames import Frame
from gcs.battle.state import State
from gcs.content.expression import Expression
from gcs.run.camp import camp
from gcs.run.run import Run

_CARRIED: Final = {"deck", "gold", "relics"}


def viewpoint(run: Run, expression: Expression) -> tuple[State, Frame]:
    """An ended battle can be read until the hero moves on, but for what the hero carries."""
    names = {node.id for node in ast.walk(expression.tree) if isinstance(node, ast.Name)}
    menu, state = run.menu, run.battle._state
    has_left = menu is not None or run.path[-1].kind in ("event", "rest", "shop")
    if has_left or (run.stage != "battle" and names & _CARRIED):
        state = camp(run.content, run._loadout)
    frame = state.viewpoint()
    options = [item.word for item in menu.items if not item.unavailable] if menu else []
    frame.extra = (run.stage, run.act, run.floor, options)
    return state, frame
