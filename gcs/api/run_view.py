"""What the player knows of a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.api.views import BattleView, ReadOnlyView
from gcs.model.rng import derive
from gcs.run.transitions import pin_map

if TYPE_CHECKING:
    from gcs.api.run import Run


class RunView(ReadOnlyView):
    """Reads as a `Run` does, but takes no commands and does not show the seed."""

    __slots__ = ()

    SHOWN = frozenset(
        """act check content deck floor floors gold hero hp id is_over legal_actions map max_hp menu
        name news path relics rewards stage stats""".split()  # noqa: SIM905
    )

    def __init__(self, run: Run) -> None:
        self._game = run

    @property
    def battle(self) -> BattleView:
        return BattleView(self._game.battle, 0)

    def sample(self, seed: int) -> Run:
        """A run that this one could be: the draw order, and all to come, rolled from `seed`."""
        twin: Run = self._game.fork()
        if twin._plan.campaign.has_map:
            pin_map(twin)
        twin.seed = derive(seed, "sample/run")
        twin._battle = self.battle.sample(seed)
        twin._battle._subscriptions = twin._subscriptions
        return twin
