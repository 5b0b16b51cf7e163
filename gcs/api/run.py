"""The public facade of a run. Like a battle, it is plain data that takes commands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeVar

from gcs.api.arguments import check_form, is_whole, require, require_seat
from gcs.api.battle import Battle
from gcs.api.battle_loop import HELD
from gcs.api.run_view import RunView
from gcs.api.saveable import Saveable
from gcs.api.subscriptions import Subscription
from gcs.base.phases import NONE
from gcs.events import Event
from gcs.model.commands import Choose, Refused, RunCommand, TakeReward, UseItem, Verdict
from gcs.model.content import Content
from gcs.observation.runs import carried_items, carried_relics, carried_resources, observe_run
from gcs.observation.values import Observation
from gcs.run import actions
from gcs.run.faces import Badge, CardFace
from gcs.run.maps import ActMap, map_of
from gcs.run.menu import Menu
from gcs.run.progress import Stage, Stats, Visit
from gcs.run.rewards import Offer, offers
from gcs.run.state import RunState
from gcs.run.transitions import new_run_state

E = TypeVar("E", bound=Event)


class Run(Saveable):
    """A campaign, or one encounter alone: a function of its content, its seed and its commands.

    `stage` says which commands it takes: a battle's in `battle`, `TakeReward` in `reward`, and
    `Choose` with the uids of `menu`'s items in `map`, `rest`, `shop` and `event`. Some items can
    be used in any of them.
    """

    _STATE = RunState

    def __init__(
        self,
        content: Content,
        id: str,
        seed: int = 0,
        *,
        hero: str | None = None,
        shuffle: bool = True,
        modifiers: Sequence[str] = (),
        level: int = 0,
    ) -> None:
        """`hero` is a unit with a deck. `shuffle` holds in encounters whose rules do not say.

        The run has the `modifiers`, and those of its campaign's levels up to `level`.
        """
        require("The content", "what gcs.load returns", content, isinstance(content, Content))
        require("The campaign or encounter", "an id", id, isinstance(id, str))
        require("The hero", "an id", hero, isinstance(hero, str | None))
        are_ids = isinstance(modifiers, list | tuple) and all(isinstance(m, str) for m in modifiers)
        require("The modifiers", "a list of ids", modifiers, are_ids)
        require("The level", "a whole number", level, is_whole(level))
        self._adopt(
            new_run_state(content, id, seed, hero, bool(shuffle), map(str, modifiers), int(level))
        )

    @classmethod
    def _of_saved(cls, state: RunState) -> Self:
        run = cls._of(state)
        for seat in state.battle.seats:
            run.observe(seat.side)
        has_stopped = run.is_over or (run.stage == "battle" and state.battle.phase is NONE)
        if not (has_stopped or run.legal_actions()):
            raise ValueError("no command can follow it")
        return run

    def _own_attributes(self) -> dict[str, Any]:
        usual = ("_state", "_battle", "content", "id", "name")
        return {name: value for name, value in vars(self).items() if name not in usual}

    def _adopt(self, state: RunState) -> None:
        self._state: RunState = state
        self.content, self.id, self.name = state.content, state.id, state.campaign.name
        self._battle = self._facade_for_battle([])

    def _facade_for_battle(self, subscriptions: list[Subscription]) -> Battle:
        battle = Battle._of(self._state.battle)
        battle._run, battle._subscriptions = self._state, subscriptions
        return battle

    # Commands

    def start(self) -> None:
        """Start the opening battle, if the run opens with one. Later battles start themselves."""
        if self._state.stage == "battle" or self._battle.phase_history:
            self._battle.start()

    def legal_actions(self) -> list[RunCommand]:
        if self._state.stage == "battle":
            return [*self._battle.legal_actions()]
        return [] if self._battle._holds else actions.legal_actions(self._state)

    def check(self, command: RunCommand) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        return check_form(command) and (
            HELD if self._battle._holds else actions.check(self._state, command)
        )

    def apply(self, command: RunCommand) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        state = self._state
        if state.stage == "battle" and not isinstance(command, TakeReward):
            self._battle.apply(command)
            return
        if not (verdict := self.check(command)):
            raise Refused.of(verdict)
        assert isinstance(command, Choose | TakeReward | UseItem)
        self._battle._listen()
        actions.carry_out(state, command)
        if self._battle._state is not state.battle:
            last, self._battle = self._battle, self._facade_for_battle(self._battle._subscriptions)
            last._run, last._subscriptions = None, []
        self._battle._deliver()

    def on(self, kind: type[E], handler: Callable[[E], object]) -> Subscription:
        """Call `handler` with each such event, in battles and between them."""
        return self._battle.on(kind, handler)

    def fork(self) -> Run:
        """An independent copy, with no subscribers."""
        return self._of(self._state.fork())

    def view(self, seat: int = 0) -> RunView:
        """What the player can see. Its `sample` is a fork with the rest rerolled."""
        require_seat(self._state.battle, seat)
        return RunView(self, seat)

    def observe(self, seat: int = 0) -> Observation:
        """All that this seat may know, as a frozen value."""
        require_seat(self._state.battle, seat)
        seen = observe_run(self._state, seat, self._battle.forecast())
        return self._battle._less_actions_if_held(seen)

    # Queries

    @property
    def seed(self) -> int:
        seed: int = self._state.seed
        return seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self._state.seed = seed

    @property
    def stage(self) -> Stage:
        return self._state.public_stage

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def battle(self) -> Battle:
        """The battle in progress. It stays, won or lost, until the next one starts."""
        return self._battle

    @property
    def hero(self) -> str:
        """The hero's key in `content.units`."""
        return self._state.plan.hero.key

    @property
    def level(self) -> int:
        return self._state.plan.level

    @property
    def modifiers(self) -> tuple[str, ...]:
        """The ids of all that it has, its level's first. `relics` shows them too."""
        return self._state.plan.modifiers

    @property
    def act(self) -> int:
        """Counts from 1."""
        return self._state.progress.act

    @property
    def floor(self) -> int:
        """How many stops have been entered, over all acts."""
        return self._state.floor

    @property
    def floors(self) -> int:
        return self._state.floors

    @property
    def path(self) -> tuple[Visit, ...]:
        """One entry for each floor so far."""
        return self._state.progress.path

    @property
    def map(self) -> ActMap | None:
        """The current act's map, in any stage. `None` if the campaign has no acts."""
        return map_of(self._state) if self._state.campaign.has_map else None

    @property
    def menu(self) -> Menu | None:
        """What is on offer, while the stage is `map`, `rest`, `shop` or `event`."""
        return actions.menu_of(self._state)

    @property
    def news(self) -> tuple[str, ...]:
        """What the last step between battles did to the hero; in `reward`, what was dropped."""
        return self._state.progress.news

    @property
    def stats(self) -> Stats:
        return self._state.progress.stats

    @property
    def hp(self) -> int:
        return self._state.carried.hp

    @property
    def max_hp(self) -> int:
        return self._state.carried.max_hp

    @property
    def gold(self) -> int:
        return self._state.carried.gold

    @property
    def deck(self) -> tuple[CardFace, ...]:
        deck = enumerate(self._state.carried.deck)
        return tuple(CardFace.of(self.content, kept, place) for place, kept in deck)

    @property
    def relics(self) -> tuple[Badge, ...]:
        return carried_relics(self._state)

    @property
    def items(self) -> tuple[CardFace, ...]:
        """Each has the `uid` that `UseItem` takes now."""
        return carried_items(self._state)

    @property
    def resources(self) -> Mapping[str, int]:
        """The content's own that last for the run, by id."""
        return {one.id: one.amount for one in carried_resources(self._state)}

    @property
    def rewards(self) -> tuple[Offer, ...]:
        """The card, energy and discount offers and any others, while the stage is `reward`."""
        return offers(self._state)
