"""What the player knows of a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.battle.dice import derive
from gcs.battle.view import BattleView, Window

if TYPE_CHECKING:
    from gcs.run.run import Run


class RunView(Window):
    """Reads as a `Run` does, but takes no commands and does not show the seed."""

    __slots__ = ()

    SHOWN = frozenset(
        """check content deck floor floors gold hp id is_over legal_actions max_hp name relics
        rewards stage""".split()  # noqa: SIM905
    )

    def __init__(self, run: Run) -> None:
        self._game = run

    @property
    def battle(self) -> BattleView:
        return BattleView(self._game.battle, 0)

    def sample(self, seed: int) -> Run:
        """A run that this one could be: the draw order, and all to come, rolled from `seed`."""
        twin: Run = self._game.fork()
        twin.seed = derive(seed, "sample/run")
        twin._battle = self.battle.sample(seed)
        twin._battle._subscriptions = twin._subscriptions
        return twin
