"""What the player knows of a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.api.views import BattleView, ReadOnlyView
from gcs.observation.sampling import resampled_run
from gcs.observation.values import Observation

if TYPE_CHECKING:
    from gcs.api.run import Run


class RunView(ReadOnlyView):
    """Reads as a `Run` does, but takes no commands and does not show the seed."""

    __slots__ = ("seat",)

    SHOWN = frozenset(
        """act check content deck floor floors gold hero hp id is_over legal_actions map max_hp menu
        name news path relics rewards stage stats""".split()  # noqa: SIM905
    )

    def __init__(self, run: Run, seat: int) -> None:
        self._game = run
        self.seat = seat

    @property
    def battle(self) -> BattleView:
        run: Run = self._game
        return run.battle.view(self.seat)

    def observe(self) -> Observation:
        run: Run = self._game
        return run.observe(self.seat)

    def sample(self, seed: int) -> Run:
        """A run that this one could be: the draw order, and all to come, rolled from `seed`."""
        run: Run = self._game
        return run._of(resampled_run(run._state, self.seat, seed))
