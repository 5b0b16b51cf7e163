"""How the rest of gcs reaches behind the facades. None of this is public.

These are functions, and not attributes of `Battle` and `Run`, so that users cannot come to depend
on them by accident.
"""

from __future__ import annotations

from gcs.api.battle import Battle
from gcs.api.battle_loop import BattleLoop
from gcs.api.run import Run
from gcs.model.cheats import Cheat
from gcs.model.commands import RunCommand
from gcs.model.state import State
from gcs.run.script import parse
from gcs.run.state import RunState


def state_of(battle: BattleLoop) -> State:
    return battle._state


def run_state_of(run: Run) -> RunState:
    return run._state


def run_from(state: RunState) -> Run:
    return Run._of(state)


def apply_cheat(battle: Battle, command: Cheat) -> None:
    """Raises `Refused`, having changed nothing."""
    battle._cheat(command)


def revealed_secret(battle: Battle) -> bool:
    """Whether the last command that anyone listened to showed a draw or a roll."""
    return battle._revealed


def parse_line(game: Run | Battle, line: str) -> RunCommand:
    """The command that a line of a script stands for. Raises `Refused`."""
    return parse(game._state, line)
