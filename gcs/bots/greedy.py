"""The bot that looks one action ahead."""

from __future__ import annotations

from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.base import Bot
from gcs.bots.between_battles import best_step
from gcs.bots.duels import best_move
from gcs.bots.evaluation import CARD, ENERGY, Evaluator, after, harm_done, options
from gcs.model.commands import END_TURN, Command, RunCommand

PATIENCE: Final = 30
"""After this many commands in a turn that hurt no enemy, it is going round in a loop."""
BOLDNESS: Final = (1, 1.5, 6, 30, 200)
"""How much more damage counts after so many turns without any. Some costs, such as an enemy's
answer to the next card, look avoidable one turn at a time and are only being put off."""
FREE: Final = 0.2
"""What a free card is taken to cost, so that it comes before the cards that it may help."""


class GreedyBot(Bot):
    """Plays whatever most improves the forecast for its energy, until nothing does."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._trial_encounter = ""
        self._forget_battle()

    def _forget_battle(self) -> None:
        self._harm = self._turn = 0
        self._harmed_in = 0
        """The latest turn in which the other side was seen to have lost HP."""
        self._idle = 0

    def in_battle(self, view: BattleView) -> Command:
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        sample = view.sample(self.random.getrandbits(48))
        if state_of(sample).is_duel:
            return self._in_duel(view, sample)
        self._trial_encounter = self._trial_encounter or state_of(sample).encounter.key
        turn, harm = sample.turn_number, harm_done(sample, view.seat)
        if harm != self._harm:
            self._harmed_in = self._turn
        self._idle = self._idle + 1 if (turn, harm) == (self._turn, self._harm) else 0
        self._turn, self._harm = turn, harm
        if self._idle >= PATIENCE and END_TURN in actions:
            return END_TURN
        harmless_turns = turn - self._harmed_in - 1
        boldness = BOLDNESS[min(max(harmless_turns, 0), len(BOLDNESS) - 1)]
        return self._choose(view, sample, Evaluator(sample, view.seat, boldness))

    def _in_duel(self, view: BattleView, sample: Battle) -> Command:
        return best_move(sample)

    def _choose(self, view: BattleView, sample: Battle, evaluator: Evaluator) -> Command:
        return best_action(sample, evaluator)

    def between_battles(self, view: RunView) -> RunCommand:
        self._forget_battle()
        return best_step(view, self.random, self._trial_encounter)


def best_action(battle: Battle, evaluator: Evaluator) -> Command:
    if state_of(battle).choice is not None:
        return max(options(battle), key=lambda answer: _promise(after(battle, answer), evaluator))
    best: Command = END_TURN
    candidates = options(battle)
    if candidates:
        energy = state_of(battle).seats[evaluator.seat].energy
        now, best_rate = _promise(battle.fork(), evaluator), -1e-6
        for command in candidates:
            twin = after(battle, command)
            spent = max(energy - state_of(twin).seats[evaluator.seat].energy, 0)
            # The card and the energy that it takes would be lost at the end of the turn anyway.
            gain = _promise(twin, evaluator) - now + CARD + ENERGY * spent
            if (rate := gain / (spent or FREE)) > best_rate:
                best, best_rate = command, rate
    return best


def _promise(battle: Battle, evaluator: Evaluator) -> float:
    return evaluator.potential(battle) + evaluator.outlook(battle)
