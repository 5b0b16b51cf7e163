"""The bot that looks one action ahead."""

from __future__ import annotations

from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.base import Bot
from gcs.bots.between_battles import Preferences, best_run_command
from gcs.bots.duels import best_move
from gcs.bots.evaluation import (
    CARD_VALUE,
    ENERGY_VALUE,
    Evaluator,
    distinct_actions,
    foe_hp_lost,
    fork_after,
)
from gcs.model.commands import END_TURN, Command, RunCommand, UseItem

LOOP_LIMIT: Final = 30
"""After this many commands in a turn that hurt no enemy, the bot takes it for a loop."""
AGGRESSION: Final = (1, 1.5, 6, 30, 200)
"""The multiplier on damage, by the number of turns without any. It ends stand-offs in which
attacking has a cost, such as an enemy's trigger, that the bot would put off for ever."""
FREE_CARD_COST: Final = 0.2
"""The cost assumed for a free card, so that it is played before the cards that it may help."""


class GreedyBot(Bot):
    """Plays the action with the best gain in score per energy, until none gains anything."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._trial_encounter = ""
        self._reset_battle_counters()

    def _reset_battle_counters(self) -> None:
        self._foe_hp_lost = self._turn = 0
        self._last_damage_turn = 0
        """The latest turn in which the other side was seen to have lost HP."""
        self._commands_without_damage = 0

    def in_battle(self, view: BattleView) -> Command:
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        sample = view.sample(self.random.getrandbits(48))
        if state_of(sample).is_duel:
            return self._in_duel(view, sample)
        self._trial_encounter = self._trial_encounter or state_of(sample).encounter.key
        turn, hp_lost = sample.turn_number, foe_hp_lost(sample, view.seat)
        if hp_lost != self._foe_hp_lost:
            self._last_damage_turn = self._turn
        self._commands_without_damage = (
            self._commands_without_damage + 1
            if (turn, hp_lost) == (self._turn, self._foe_hp_lost)
            else 0
        )
        self._turn, self._foe_hp_lost = turn, hp_lost
        if self._commands_without_damage >= LOOP_LIMIT and END_TURN in actions:
            return END_TURN
        turns_without_damage = turn - self._last_damage_turn - 1
        aggression = AGGRESSION[min(max(turns_without_damage, 0), len(AGGRESSION) - 1)]
        return self._choose(view, sample, Evaluator(sample, view.seat, aggression))

    def _in_duel(self, view: BattleView, sample: Battle) -> Command:
        return best_move(sample)

    def _choose(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Command:
        return best_action(sample, evaluator)

    def between_battles(self, view: RunView) -> RunCommand:
        self._reset_battle_counters()
        return best_run_command(view, self.random, self._preferences)

    @property
    def _preferences(self) -> Preferences:
        return Preferences(self._trial_encounter, self.steer)


def best_action(battle: Battle, evaluator: Evaluator) -> Command:
    if state_of(battle).choice is not None:
        return max(
            distinct_actions(battle),
            key=lambda answer: _estimate(fork_after(battle, answer), evaluator),
        )
    best: Command = END_TURN
    candidates = distinct_actions(battle)
    if candidates:
        energy = state_of(battle).seats[evaluator.seat].energy
        now, best_rate = _estimate(battle.fork(), evaluator), -1e-6
        for command in candidates:
            fork = fork_after(battle, command)
            spent = max(energy - state_of(fork).seats[evaluator.seat].energy, 0)
            # The card and the energy that it takes would be lost at the end of the turn anyway.
            gain = _estimate(fork, evaluator) - now + ENERGY_VALUE * spent
            gain += CARD_VALUE * (type(command) is not UseItem)
            if (rate := gain / (spent or FREE_CARD_COST)) > best_rate:
                best, best_rate = command, rate
    return best


def _estimate(battle: Battle, evaluator: Evaluator) -> float:
    return evaluator.unspent_value(battle) + evaluator.score_after_turn(battle)
