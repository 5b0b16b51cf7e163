"""`gcs/Battle-v0`: one encounter."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from gcs.api.battle import Battle
from gcs.gym.base import ContentSource, GameEnv, Vector, content_from
from gcs.gym.opponents import Opponent, SecondSeat
from gcs.model.content import UnknownId


class BattleEnv(GameEnv):
    game: Battle

    def __init__(
        self,
        encounter: str | None = None,
        content: ContentSource = None,
        *,
        hero: str | None = None,
        deck: Sequence[str] | None = None,
        hp: int | None = None,
        relics: Sequence[str] | None = None,
        opponent: Opponent = "greedy",
        intents: bool = True,
        render_mode: str | None = None,
    ) -> None:
        loaded = content_from(content)
        if (id := encounter or next(iter(loaded.library.encounters), None)) is None:
            raise UnknownId("the content has no encounter")
        self._make = partial(Battle, loaded, id, hero=hero, deck=deck, hp=hp, relics=relics)
        self._second_seat = SecondSeat(opponent)
        self._is_duel = loaded.encounter(id).opponent is not None
        super().__init__(loaded, intents, False, render_mode)

    def _new_game(self, seed: int) -> Battle:
        self._second_seat.begin(seed)
        return self._make(seed)

    def _go_on(self) -> float | None:
        battle = self.game
        if self._is_duel:
            self._second_seat.play(battle)
        if not battle.is_over:
            return None
        return {0: 1.0, 1: -1.0, None: 0.0}[battle.winner]

    def _observe(self) -> Vector:
        return self._observe_battle(self.game)
