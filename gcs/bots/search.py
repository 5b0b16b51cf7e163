"""The bot that plans its whole turn."""

from __future__ import annotations

from collections.abc import Hashable
from operator import attrgetter
from typing import Final, NamedTuple

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.duels import best_move, plan_turn
from gcs.bots.evaluation import DECISIVE, Evaluator, after, options, position
from gcs.bots.greedy import PATIENCE, GreedyBot, best_action
from gcs.bots.rollouts import best_by_rollouts
from gcs.model.commands import END_TURN, Command, RunCommand

NODES: Final = 120
BEAM: Final = 5
FINALISTS: Final = 3
SAMPLES: Final = 2
SWING: Final = 20.0
CLOSE: Final = 6.0
"""A line that trails the best by more HP than this is not worth a second look."""


class Line(NamedTuple):
    commands: tuple[Command, ...]
    positions: tuple[Hashable, ...]
    """What is expected before each command, and after the last."""
    battle: Battle
    score: float
    """If the turn ended here."""
    promise: float


class SearchBot(GreedyBot):
    """Searches the turn on one sample, then tries its best lines a turn further on others.

    It follows its plan until the battle looks other than it expected, as after a draw.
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
        self._forget_battle()
        if not self._planned_commands or not view.check(self._planned_commands[0]):
            self._planned_commands = [*best_by_rollouts(view, self.random, self._trial_encounter)]
        return self._planned_commands.pop(0)

    def _choose(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Command:
        if not self._plan or self._plan[0][0] != position(sample, view.seat):
            line = self.plan(view, sample, evaluator)
            self._plan = list(zip(line.positions, (*line.commands, END_TURN), strict=True))
        command = self._plan.pop(0)[1]
        return command if sample.check(command) else best_action(sample, evaluator)

    def _in_duel(self, view: BattleView, sample: Battle) -> Command:
        if view.choice is not None:
            return best_move(sample)
        if not self._plan or self._plan[0][0] != position(sample, view.seat):
            others = [view.sample(self.random.getrandbits(48)) for _ in range(SAMPLES - 1)]
            self._plan = plan_turn([sample, *others])
        command = self._plan.pop(0)[1]
        return command if sample.check(command) else best_move(sample)

    def plan(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Line:
        lines = sorted(
            _explore(sample, evaluator, self._nodes), key=attrgetter("score"), reverse=True
        )
        best = lines[0].score
        by_score = {line.score: line for line in reversed(lines) if line.score > best - CLOSE}
        finalists = list(by_score.values())[::-1][:FINALISTS]
        if len(finalists) < 2 or abs(best) > DECISIVE / 2:
            return lines[0]
        samples = [view.sample(self.random.getrandbits(48)) for _ in range(SAMPLES)]
        return max(
            finalists,
            key=lambda line: sum(_two_turns(one.fork(), line, evaluator) for one in samples),
        )


def _explore(root: Battle, evaluator: Evaluator, nodes: int) -> list[Line]:
    """A beam search. Returns every line found that the turn could end on, shortest first."""
    start = position(root, evaluator.seat)
    beam = [Line((), (start,), root, evaluator.outlook(root.fork()), 0)]
    found, seen = [*beam] if state_of(root).choice is None else [], {start}
    # Once the budget is spent the beam narrows to one, so that a long turn is still played out.
    while beam and (len(beam[0].commands) < PATIENCE or not found):
        grown: list[Line] = []
        for line in beam:
            for command in options(line.battle):
                battle = after(line.battle, command)
                nodes -= 1
                here = position(battle, evaluator.seat)
                if here not in seen or not (found or grown):
                    seen.add(here)
                    score = evaluator.outlook(battle.fork())
                    promise = score + evaluator.potential(battle)
                    commands, positions = (*line.commands, command), (*line.positions, here)
                    grown.append(Line(commands, positions, battle, score, promise))
            if nodes <= 0:
                break
        found += grown
        going = [line for line in grown if evaluator.still_acting(line.battle)]
        beam = sorted(going, key=attrgetter("promise"), reverse=True)[:BEAM]
    return found


def _two_turns(battle: Battle, line: Line, evaluator: Evaluator) -> float:
    """Follow a line as far as this sample allows, and play the next turn greedily."""
    for command, expected in zip(line.commands, line.positions, strict=False):
        if position(battle, evaluator.seat) != expected:
            _play_on(battle, evaluator)
            break
        battle.apply(command)
    score = evaluator.outlook(battle.fork())
    evaluator.finish(battle)
    later = Evaluator(battle, evaluator.seat)
    _play_on(battle, later)
    later.finish(battle)
    return _tempered(score) + _tempered(evaluator.score(battle))


def _tempered(score: float) -> float:
    """A win or a loss on one sample is strong evidence, and no more."""
    if score > DECISIVE / 2:
        return score - DECISIVE + SWING
    return score + DECISIVE - 5 * SWING if score < -DECISIVE / 2 else score


def _play_on(battle: Battle, evaluator: Evaluator) -> None:
    for _ in range(PATIENCE):
        if (
            not evaluator.still_acting(battle)
            or (command := best_action(battle, evaluator)) == END_TURN
        ):
            return
        battle.apply(command)
