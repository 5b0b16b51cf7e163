"""The base class of bots, which plays at random."""

from __future__ import annotations

from random import Random

from gcs.api.run_view import RunView
from gcs.api.views import BattleView
from gcs.bots.random_play import random_command
from gcs.model.commands import Command, RunCommand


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
        return random_command(view.legal_actions(), self.random.random)

    def between_battles(self, view: RunView) -> RunCommand:
        """Any legal command."""
        actions: list[RunCommand] = view.legal_actions()
        return actions[int(self.random.random() * len(actions))]
