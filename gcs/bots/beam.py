"""Searches the lines of play in one turn, as the search bot does."""

from __future__ import annotations

from collections.abc import Hashable
from operator import attrgetter
from typing import Final, NamedTuple

from gcs.bots.best_action import LOOP_LIMIT, GreedyTurn
from gcs.bots.evaluation import WIN_SCORE, Evaluator, distinct_actions, fork_after, position_key
from gcs.engine.actions import carry_out
from gcs.model.commands import END_TURN, Command
from gcs.model.state import State

BEAM_WIDTH: Final = 5
SAMPLE_WIN_BONUS: Final = 20.0


class Line(NamedTuple):
    commands: tuple[Command, ...]
    positions: tuple[Hashable, ...]
    """The position's key before each command, and after the last."""
    state: State
    score: float
    """The score if the turn ended here."""
    estimate: float
    """That score plus the value of unspent energy and cards. It orders the beam."""


def beam_search(state: State, evaluator: Evaluator, nodes: int) -> list[Line]:
    """A beam search. Returns every line found that the turn could end on, shortest first."""
    first = position_key(state, evaluator.seat)
    beam = [Line((), (first,), state, evaluator.score_after_turn(state.fork()), 0)]
    found, seen = [*beam] if state.choice is None else [], {first}
    # Once the budget is spent the beam narrows to one, so that a long turn is still played out.
    while beam and (len(beam[0].commands) < LOOP_LIMIT or not found):
        children: list[Line] = []
        for line in beam:
            for command in distinct_actions(line.state):
                after = fork_after(line.state, command)
                nodes -= 1
                here = position_key(after, evaluator.seat)
                if here not in seen or not (found or children):
                    seen.add(here)
                    score = evaluator.score_after_turn(after.fork())
                    estimate = score + evaluator.unspent_value(after)
                    commands, positions = (*line.commands, command), (*line.positions, here)
                    children.append(Line(commands, positions, after, score, estimate))
            if nodes <= 0:
                break
        found += children
        unfinished = [line for line in children if evaluator.still_acting(line.state)]
        beam = sorted(unfinished, key=attrgetter("estimate"), reverse=True)[:BEAM_WIDTH]
    return found


def score_two_turns(state: State, line: Line, evaluator: Evaluator) -> float:
    """Follow a line as far as this sample allows, and play the next turn greedily."""
    for command, expected in zip(line.commands, line.positions, strict=False):
        if position_key(state, evaluator.seat) != expected:
            _play_greedily(state, evaluator)
            break
        carry_out(state, command)
    score = evaluator.score_after_turn(state.fork())
    evaluator.end_turn(state)
    later = Evaluator(state, evaluator.seat)
    _play_greedily(state, later)
    later.end_turn(state)
    return _bounded(score) + _bounded(evaluator.score(state))


def _bounded(score: float) -> float:
    """Shrink a win or a loss to a finite bonus, since one sample does not prove either."""
    if score > WIN_SCORE / 2:
        return score - WIN_SCORE + SAMPLE_WIN_BONUS
    return score + WIN_SCORE - 5 * SAMPLE_WIN_BONUS if score < -WIN_SCORE / 2 else score


def _play_greedily(state: State, evaluator: Evaluator) -> None:
    turn = GreedyTurn(state, evaluator)
    for _ in range(LOOP_LIMIT):
        if not evaluator.still_acting(state) or turn.next_action() is END_TURN:
            return
