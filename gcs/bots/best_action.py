"""Looks one action ahead, as the greedy bot does."""

from __future__ import annotations

from typing import Final

from gcs.bots.evaluation import (
    CARD_VALUE,
    ENERGY_VALUE,
    Evaluator,
    distinct_actions,
    fork_after,
)
from gcs.model.commands import END_TURN, Command, UseItem
from gcs.model.state import State

LOOP_LIMIT: Final = 30
"""After this many commands in a turn that hurt no enemy, the bot takes it for a loop."""
FREE_CARD_COST: Final = 0.2
"""The cost assumed for a free card, so that it is played before the cards that it may help."""


def best_action(state: State, evaluator: Evaluator) -> Command:
    if state.choice is not None:
        return max(
            distinct_actions(state),
            key=lambda answer: _estimate(fork_after(state, answer), evaluator),
        )
    best: Command = END_TURN
    candidates = distinct_actions(state)
    if candidates:
        energy = state.seats[evaluator.seat].energy
        now, best_rate = _estimate(state.fork(), evaluator), -1e-6
        for command in candidates:
            fork = fork_after(state, command)
            spent = max(energy - fork.seats[evaluator.seat].energy, 0)
            # The card and the energy that it takes would be lost at the end of the turn anyway.
            gain = _estimate(fork, evaluator) - now + ENERGY_VALUE * spent
            gain += CARD_VALUE * (type(command) is not UseItem)
            if (rate := gain / (spent or FREE_CARD_COST)) > best_rate:
                best, best_rate = command, rate
    return best


def _estimate(state: State, evaluator: Evaluator) -> float:
    return evaluator.unspent_value(state) + evaluator.score_after_turn(state)
