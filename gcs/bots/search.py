"""The bot that plans its whole turn."""

from __future__ import annotations

from collections.abc import Hashable
from operator import attrgetter
from typing import Final, NamedTuple

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.between_battles import worthwhile_item
from gcs.bots.duels import best_move, plan_turn
from gcs.bots.evaluation import WIN_SCORE, Evaluator, distinct_actions, fork_after, position_key
from gcs.bots.greedy import LOOP_LIMIT, GreedyBot, best_action
from gcs.bots.rollouts import best_by_rollouts
from gcs.model.commands import END_TURN, Command, RunCommand

NODES: Final = 120
BEAM_WIDTH: Final = 5
FINALISTS: Final = 3
SAMPLES: Final = 2
SAMPLE_WIN_BONUS: Final = 20.0
FINALIST_MARGIN: Final = 6.0
"""A line that trails the best by more HP than this is not searched further."""


class Line(NamedTuple):
    commands: tuple[Command, ...]
    positions: tuple[Hashable, ...]
    """The position's key before each command, and after the last."""
    battle: Battle
    score: float
    """The score if the turn ended here."""
    estimate: float
    """That score plus the value of unspent energy and cards. It orders the beam."""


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

    def _choose(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Command:
        if not self._plan or self._plan[0][0] != position_key(sample, view.seat):
            line = self.plan(view, sample, evaluator)
            self._plan = list(zip(line.positions, (*line.commands, END_TURN), strict=True))
        command = self._plan.pop(0)[1]
        return command if sample.check(command) else best_action(sample, evaluator)

    def _in_duel(self, view: BattleView, sample: Battle) -> Command:
        if view.choice is not None:
            return best_move(sample)
        if not self._plan or self._plan[0][0] != position_key(sample, view.seat):
            others = [view.sample(self.random.getrandbits(48)) for _ in range(SAMPLES - 1)]
            self._plan = plan_turn([sample, *others])
        command = self._plan.pop(0)[1]
        return command if sample.check(command) else best_move(sample)

    def plan(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Line:
        lines = sorted(
            _beam_search(sample, evaluator, self._nodes), key=attrgetter("score"), reverse=True
        )
        best = lines[0].score
        by_score = {
            line.score: line for line in reversed(lines) if line.score > best - FINALIST_MARGIN
        }
        finalists = list(by_score.values())[::-1][:FINALISTS]
        if len(finalists) < 2 or abs(best) > WIN_SCORE / 2:
            return lines[0]
        samples = [view.sample(self.random.getrandbits(48)) for _ in range(SAMPLES)]
        return max(
            finalists,
            key=lambda line: sum(_score_two_turns(one.fork(), line, evaluator) for one in samples),
        )


def _beam_search(root: Battle, evaluator: Evaluator, nodes: int) -> list[Line]:
    """A beam search. Returns every line found that the turn could end on, shortest first."""
    start = position_key(root, evaluator.seat)
    beam = [Line((), (start,), root, evaluator.score_after_turn(root.fork()), 0)]
    found, seen = [*beam] if state_of(root).choice is None else [], {start}
    # Once the budget is spent the beam narrows to one, so that a long turn is still played out.
    while beam and (len(beam[0].commands) < LOOP_LIMIT or not found):
        children: list[Line] = []
        for line in beam:
            for command in distinct_actions(line.battle):
                battle = fork_after(line.battle, command)
                nodes -= 1
                here = position_key(battle, evaluator.seat)
                if here not in seen or not (found or children):
                    seen.add(here)
                    score = evaluator.score_after_turn(battle.fork())
                    estimate = score + evaluator.unspent_value(battle)
                    commands, positions = (*line.commands, command), (*line.positions, here)
                    children.append(Line(commands, positions, battle, score, estimate))
            if nodes <= 0:
                break
        found += children
        unfinished = [line for line in children if evaluator.still_acting(line.battle)]
        beam = sorted(unfinished, key=attrgetter("estimate"), reverse=True)[:BEAM_WIDTH]
    return found


def _score_two_turns(battle: Battle, line: Line, evaluator: Evaluator) -> float:
    """Follow a line as far as this sample allows, and play the next turn greedily."""
    for command, expected in zip(line.commands, line.positions, strict=False):
        if position_key(battle, evaluator.seat) != expected:
            _play_greedily(battle, evaluator)
            break
        battle.apply(command)
    score = evaluator.score_after_turn(battle.fork())
    evaluator.end_turn(battle)
    later = Evaluator(battle, evaluator.seat)
    _play_greedily(battle, later)
    later.end_turn(battle)
    return _bounded(score) + _bounded(evaluator.score(battle))


def _bounded(score: float) -> float:
    """Shrink a win or a loss to a finite bonus, since one sample does not prove either."""
    if score > WIN_SCORE / 2:
        return score - WIN_SCORE + SAMPLE_WIN_BONUS
    return score + WIN_SCORE - 5 * SAMPLE_WIN_BONUS if score < -WIN_SCORE / 2 else score


def _play_greedily(battle: Battle, evaluator: Evaluator) -> None:
    for _ in range(LOOP_LIMIT):
        if (
            not evaluator.still_acting(battle)
            or (command := best_action(battle, evaluator)) == END_TURN
        ):
            return
        battle.apply(command)
