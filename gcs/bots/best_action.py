"""Looks one action ahead, as the greedy bot does."""

from __future__ import annotations

from math import inf
from typing import Final

from gcs.bots.evaluation import (
    CARD_VALUE,
    ENERGY_VALUE,
    Evaluator,
    distinct_actions,
    fork_after,
    position_key,
)
from gcs.engine.actions import carry_out
from gcs.model.commands import END_TURN, Command, UseItem
from gcs.model.state import State

LOOP_LIMIT: Final = 30
"""After this many commands in a turn that hurt no enemy, the bot takes it for a loop."""
FREE_CARD_COST: Final = 0.2
"""The cost assumed for a free card, so that it is played before the cards that it may help."""


class GreedyTurn:
    """Plays a turn on a sample, one action at a time. Each estimate is the next one's baseline."""

    def __init__(self, state: State, evaluator: Evaluator) -> None:
        """It changes `state`."""
        self._state, self._evaluator = state, evaluator
        self._now: float | None = None

    def has_reached(self, state: State) -> bool:
        """Whether its turn goes on, from a position that looks like this one."""
        seat, own = self._evaluator.seat, self._state
        is_acting = self._evaluator.still_acting(own)
        return is_acting and position_key(own, seat) == position_key(state, seat)

    def next_action(self) -> Command:
        """The one with the best gain for its energy. It is carried out, unless it ends the turn."""
        state, evaluator = self._state, self._evaluator
        candidates = distinct_actions(state)
        if not candidates:
            return END_TURN
        is_choice = state.choice is not None
        now = self._now
        if now is None:
            now = 0.0 if is_choice else _estimate(state.fork(), evaluator)
        best: Command = END_TURN
        best_rate, energy = -inf if is_choice else -1e-6, state.seats[evaluator.seat].energy
        for command in candidates:
            fork = fork_after(state, command)
            spent = max(energy - fork.seats[evaluator.seat].energy, 0)
            rate = estimate = _estimate(fork, evaluator)
            if not is_choice:
                # The card and the energy that it takes would be lost at the turn's end anyway.
                gain = estimate - now + ENERGY_VALUE * spent
                gain += CARD_VALUE * (type(command) is not UseItem)
                rate = gain / (spent or FREE_CARD_COST)
            if rate > best_rate:
                best, best_rate, self._now = command, rate, estimate
        if best is not END_TURN:
            carry_out(state, best)
        return best


def _estimate(state: State, evaluator: Evaluator) -> float:
    return evaluator.unspent_value(state) + evaluator.score_after_turn(state)
