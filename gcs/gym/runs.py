"""`gcs/Run-v0`: a whole campaign."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from gcs.api.internals import run_state_of
from gcs.api.run import Run
from gcs.gym.base import ContentSource, GameEnv, OptionList, Pick, Vector, content_from
from gcs.gym.opponents import Opponent, SecondSeat
from gcs.model.commands import RunCommand, TakeReward, UseItem
from gcs.model.content import UnknownId
from gcs.observation.runs import carrier_of
from gcs.observation.vector import OptionFacts
from gcs.run.faces import card_of
from gcs.run.menu import MenuItem
from gcs.run.progress import Stage
from gcs.run.rewards import REWARDS, SKIP


class RunEnv(GameEnv):
    game: Run

    def __init__(
        self,
        campaign: str | None = None,
        content: ContentSource = None,
        *,
        hero: str | None = None,
        level: int = 0,
        modifiers: Sequence[str] = (),
        opponent: Opponent = "greedy",
        intents: bool = True,
        render_mode: str | None = None,
    ) -> None:
        loaded = content_from(content)
        if (id := campaign or next(iter(loaded.library.campaigns), None)) is None:
            raise UnknownId("the content has no campaign: name an encounter to play that alone")
        self._make = partial(Run, loaded, id, hero=hero, level=level, modifiers=modifiers)
        self._second_seat = SecondSeat(opponent)
        super().__init__(loaded, intents, True, render_mode)

    def _new_game(self, seed: int) -> Run:
        self._second_seat.begin(seed)
        return self._make(seed)

    def _go_on(self) -> float | None:
        run = self.game
        while run_state_of(run).has_idle_reward:
            run.apply(SKIP)
        self._second_seat.play(run.battle)
        return {"victory": 1.0, "defeat": -1.0}.get(run.stage)

    def _observe(self) -> Vector:
        run, state = self.game, run_state_of(self.game)
        if run.stage == "battle":
            vector = self._observe_battle(run.battle)
        else:
            # Between battles, the deck is the draw pile of a battle with no enemies.
            items = [one for one in run.legal_actions() if isinstance(one, UseItem)]
            vector = self._vector(carrier_of(state), None, items, self._offered())
        at, event = self._layout.run.start, self._layout.events.get(state.progress.page, 0)
        vector[at : at + 3] = run.act, run.floor, event
        vector[at + 3 + get_args(Stage).index(run.stage)] = 1
        return vector

    def _offered(self) -> OptionList | None:
        if (menu := self.game.menu) is not None:
            options = [
                (self._facts(item), None if item.unavailable else Pick(item.uid))
                for item in menu.items
            ]
            return OptionList(options, menu.least, menu.most)
        return OptionList([*self._rewards()]) if self.game.rewards else None

    def _facts(self, item: MenuItem) -> OptionFacts:
        card = None if item.card is None else card_of(item.card)
        relic = item.relic.id if item.relic else ""
        facts = OptionFacts(item.kind, False, card, item.price or 0, relic)
        if self.game.stage != "map" or (map := self.game.map) is None:
            return facts
        kinds = [map.stops[uid].kind for uid in map.beyond(item.uid)]
        return facts._replace(
            ahead=(kinds.count("elite"), kinds.count("rest"), kinds.count("shop"))
        )

    def _rewards(self) -> Iterator[tuple[OptionFacts, RunCommand | None]]:
        for offer in self.game.rewards:
            kind = offer.kind if offer.kind in REWARDS else "option"
            cards = [*map(card_of, offer.options)]
            for place, card in enumerate(cards or [None]):
                move = None if offer.unavailable else TakeReward(offer.kind, place)
                yield OptionFacts(kind, card=card), move
        yield OptionFacts("skip"), SKIP
