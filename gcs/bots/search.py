"""The bot that plans its whole turn."""

from __future__ import annotations

from collections.abc import Hashable
from math import fsum
from operator import attrgetter
from typing import Final

from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.beam import Line, beam_search, score_two_turns
from gcs.bots.best_action import GreedyTurn
from gcs.bots.between_battles import Preferences, worthwhile_item
from gcs.bots.duels import best_move, plan_turn
from gcs.bots.evaluation import WIN_SCORE, Evaluator, position_key
from gcs.bots.greedy import GreedyBot
from gcs.bots.rollouts import best_by_rollouts
from gcs.engine.actions import check
from gcs.model.commands import END_TURN, Command, RunCommand
from gcs.model.state import State

NODES: Final = 120
FINALISTS: Final = 3
SAMPLES: Final = 2
FINALIST_MARGIN: Final = 5.0
"""A line that trails the best by more HP than this is not searched further."""
ELITE_VALUE: Final = 10.0
"""In HP, for an elite's relic and gold."""
CAUTION: Final = 0.4
"""On the weight of damage. A bot that plans its turn can block more, and so need not hurry."""


class SearchBot(GreedyBot):
    """Searches the turn on one sample, then tries its best lines a turn further on others.

    It follows its plan until the position differs from the planned one, as after a draw.
    """

    def __init__(self, seed: int = 0, nodes: int = NODES) -> None:
        super().__init__(seed)
        self._nodes = nodes
        self._plan: list[tuple[Hashable, Command]] = []
        self._planned_commands: list[RunCommand] = []

    def between_battles(self, view: RunView) -> RunCommand:
        if view.stage == "map" or len(view.legal_actions()) == 1:
            self._planned_commands = []
            return super().between_battles(view)
        self._reset_battle_counters()
        if item := worthwhile_item(view, self.random, self._preferences):
            self._planned_commands = []
            return item
        if not self._planned_commands or not view.check(self._planned_commands[0]):
            self._planned_commands = [*best_by_rollouts(view, self.random, self._preferences)]
        return self._planned_commands.pop(0)

    @property
    def _preferences(self) -> Preferences:
        return super()._preferences._replace(elite_value=ELITE_VALUE)

    def _choose(self, view: BattleView, sample: State, aggression: float) -> Command:
        evaluator = Evaluator(sample, view.seat, CAUTION * aggression)
        if not self._plan or self._plan[0][0] != position_key(sample, view.seat):
            line = self.plan(view, sample, evaluator)
            self._plan = list(zip(line.positions, (*line.commands, END_TURN), strict=True))
        command = self._plan.pop(0)[1]
        return command if check(sample, command) else GreedyTurn(sample, evaluator).next_action()

    def _in_duel(self, view: BattleView, sample: State) -> Command:
        if view.choice is not None:
            return best_move(sample)
        if not self._plan or self._plan[0][0] != position_key(sample, view.seat):
            others = [self._sample(view) for _ in range(SAMPLES - 1)]
            self._plan = plan_turn([sample, *others])
        command = self._plan.pop(0)[1]
        return command if check(sample, command) else best_move(sample)

    def plan(self, view: BattleView, sample: State, evaluator: Evaluator) -> Line:
        lines = sorted(
            beam_search(sample, evaluator, self._nodes), key=attrgetter("score"), reverse=True
        )
        best = lines[0].score
        by_score = {
            line.score: line for line in reversed(lines) if line.score > best - FINALIST_MARGIN
        }
        finalists = list(by_score.values())[::-1][:FINALISTS]
        if len(finalists) < 2 or abs(best) > WIN_SCORE / 2:
            return lines[0]
        samples = [self._sample(view) for _ in range(SAMPLES)]
        return max(
            finalists,
            key=lambda line: fsum(score_two_turns(one.fork(), line, evaluator) for one in samples),
        )
