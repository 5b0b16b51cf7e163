"""Hints for a player: the search bot's plan for this turn, in words."""

from __future__ import annotations

from typing import NamedTuple

from gcs.api.internals import revealed_secret, state_of
from gcs.api.views import BattleView
from gcs.bots.duels import best_move, plan_turn
from gcs.bots.evaluation import Evaluator
from gcs.bots.search import SearchBot
from gcs.events import Event
from gcs.model.commands import END_TURN, Command
from gcs.model.state import State
from gcs.observation.visibility import could_react_unseen


class Hint(NamedTuple):
    commands: tuple[Command, ...]
    steps: tuple[str, ...]
    """Each command in words, as plain text."""
    complete: bool
    """False if the line stops short, at a draw, a roll or a possible trap."""


def hint(view: BattleView) -> Hint:
    """The line for this turn, as far as it can be known. The same position gives the same line."""
    if not view.legal_actions():
        return Hint((), (), True)
    sample, seat = view.sample(0), view.seat
    state, turn = state_of(sample), sample.turn_number
    line = _duel_line(view, state) if state.is_duel else _battle_line(view, state)
    steps: list[str] = []
    # Only a battle with a listener notes whether a command revealed anything.
    with sample.on(Event, lambda event: None):
        for command in line:
            labels = {action.command: action.label for action in sample.observe(seat).actions}
            if command not in labels:
                break
            steps.append(labels[command])
            is_uncertain = could_react_unseen(state, seat)
            sample.apply(command)
            has_passed = (sample.turn_number, state.acting) != (turn, seat)
            if command == END_TURN or has_passed or sample.is_over:
                return Hint(line[: len(steps)], tuple(steps), True)
            if is_uncertain or revealed_secret(sample):
                break
    return Hint(line[: len(steps)], tuple(steps), False)


def _battle_line(view: BattleView, sample: State) -> tuple[Command, ...]:
    return (*SearchBot().plan(view, sample, Evaluator(sample, view.seat)).commands, END_TURN)


def _duel_line(view: BattleView, sample: State) -> tuple[Command, ...]:
    if view.choice is not None:
        return (best_move(sample),)
    return tuple(command for _, command in plan_turn([sample, state_of(view.sample(1))]))
