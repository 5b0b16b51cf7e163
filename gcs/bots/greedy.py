"""The bot that looks one action ahead."""

from __future__ import annotations

from typing import Final

from gcs.api.internals import state_of
from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.base import Bot
from gcs.bots.best_action import LOOP_LIMIT, GreedyTurn
from gcs.bots.between_battles import Preferences, best_run_command
from gcs.bots.duels import best_move
from gcs.bots.evaluation import (
    Evaluator,
    foe_hp_lost,
)
from gcs.engine.actions import check
from gcs.model.commands import END_TURN, Command, RunCommand
from gcs.model.state import State

AGGRESSION: Final = (1, 1.5, 6, 30, 200)
"""The multiplier on damage, by the number of turns without any. It ends stand-offs in which
attacking has a cost, such as an enemy's trigger, that the bot would put off for ever."""


class GreedyBot(Bot):
    """Plays the action with the best gain in score per energy, until none gains anything."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._trial_encounter = ""
        self._reset_battle_counters()

    def _reset_battle_counters(self) -> None:
        self._playing: GreedyTurn | None = None
        self._foe_hp_lost = self._turn = 0
        self._last_damage_turn = 0
        """The latest turn in which the other side was seen to have lost HP."""
        self._commands_without_damage = 0

    def in_battle(self, view: BattleView) -> Command:
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        sample = self._sample(view)
        if sample.is_duel:
            return self._in_duel(view, sample)
        self._trial_encounter = self._trial_encounter or sample.encounter.key
        turn, hp_lost = sample.turn, foe_hp_lost(sample, view.seat)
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
        return self._choose(view, sample, aggression)

    def _sample(self, view: BattleView) -> State:
        return state_of(view.sample(self.random.getrandbits(48)))

    def _in_duel(self, view: BattleView, sample: State) -> Command:
        return best_move(sample)

    def _choose(self, view: BattleView, sample: State, aggression: float) -> Command:
        if self._playing is not None and self._playing.has_reached(sample):
            command = self._playing.next_action()
            if check(sample, command):
                return command
        self._playing = GreedyTurn(sample, Evaluator(sample, view.seat, aggression))
        return self._playing.next_action()

    def between_battles(self, view: RunView) -> RunCommand:
        self._reset_battle_counters()
        return best_run_command(view, self.random, self._preferences)

    @property
    def _preferences(self) -> Preferences:
        return Preferences(self._trial_encounter, self.steer)
