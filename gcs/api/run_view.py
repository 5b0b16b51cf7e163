"""What the player knows of a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.api.views import BattleView, ReadOnlyView
from gcs.observation.sampling import resampled_run
from gcs.observation.values import Observation

if TYPE_CHECKING:
    from gcs.api.run import Run
    from gcs.model.commands import RunCommand, Verdict
    from gcs.run.faces import CardFace


class RunView(ReadOnlyView):
    """Reads as a `Run` does, but takes no commands and does not show the seed."""

    __slots__ = ("seat",)

    SHOWN = frozenset(
        """act check content deck floor floors gold hero hp id is_over items legal_actions level map
        max_hp menu modifiers name news path relics resources rewards stage
        stats""".split()  # noqa: SIM905
    )

    def __init__(self, run: Run, seat: int) -> None:
        self._game = run
        self.seat = seat

    @property
    def battle(self) -> BattleView:
        run: Run = self._game
        return run.battle.view(self.seat)

    @property
    def deck(self) -> tuple[CardFace, ...]:
        """The run's deck is the first seat's, so the second does not see it."""
        run: Run = self._game
        return () if self.seat else run.deck

    def legal_actions(self) -> list[RunCommand]:
        run: Run = self._game
        return run.legal_actions() if run.battle.seat_to_act == self.seat else []

    def check(self, command: RunCommand) -> Verdict:
        run: Run = self._game
        if run.battle.seat_to_act == self.seat:
            return run.check(command)
        verdict: Verdict = self.battle.check(command)
        return verdict

    def observe(self) -> Observation:
        run: Run = self._game
        return run.observe(self.seat)

    def sample(self, seed: int) -> Run:
        """A run that this one could be: the draw order, and all to come, rolled from `seed`."""
        run: Run = self._game
        return run._of(resampled_run(run._state, self.seat, seed))
