"""The bot in a duel's second seat."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from gcs.api.battle import Battle
from gcs.bots.base import Bot
from gcs.bots.named import bot_named
from gcs.controller.controller import MOST_PLAYS
from gcs.model.commands import END_TURN

Opponent: TypeAlias = str | Callable[[int], Bot]


class SecondSeat:
    def __init__(self, opponent: Opponent) -> None:
        self._make = bot_named(opponent) if isinstance(opponent, str) else opponent
        self._seed = 0
        self._bot: Bot | None = None

    def begin(self, seed: int) -> None:
        self._seed, self._bot = seed, None

    def play(self, battle: Battle) -> None:
        """Until the first seat must act. It is seeded as a bot of `gcs duel` is."""
        plays = 0
        while battle.seat_to_act and not battle.is_over:
            self._bot = self._bot or self._make(self._seed + 1)
            is_stuck = plays >= MOST_PLAYS and battle.choice is None
            battle.apply(END_TURN if is_stuck else self._bot.in_battle(battle.view(1)))
            plays += 1
