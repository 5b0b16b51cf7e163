"""The base class of bots, which plays at random."""

from __future__ import annotations

from random import Random

from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.model.commands import Command, EndTurn, Play, RunCommand


class Bot:
    """Plays at random. Override either method to play better.

    A new one is made for each game, so it may remember things. To stay repeatable it should take
    its randomness from `self.random`.
    """

    steer: str = ""
    """A tag to build toward. The lab sets it before the game, and a bot may ignore it."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def in_battle(self, view: BattleView) -> Command:
        """Any playable card, then any of its targets. Ends the turn when nothing else is legal."""
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        if type(actions[-1]) is EndTurn:
            del actions[-1]
        roll = self.random.random
        while True:
            pick = actions[int(roll() * len(actions))]
            if type(pick) is not Play or pick.target is None:
                return pick
            # A card is listed once for each target, so keep the pick with odds of 1 in `targets`.
            card, targets = pick.card, 0
            for action in actions:
                if type(action) is Play and action.card == card:
                    targets += 1
            if targets == 1 or roll() * targets < 1:
                return pick

    def between_battles(self, view: RunView) -> RunCommand:
        """Any legal command."""
        actions: list[RunCommand] = view.legal_actions()
        return actions[int(self.random.random() * len(actions))]
