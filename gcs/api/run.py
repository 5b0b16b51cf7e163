"""The public face of a run. Like a battle, it is plain data that takes commands."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import TypeVar

from gcs.api.battle import Battle
from gcs.api.handles import Badge, CardFace, relic_badge
from gcs.api.run_view import RunView
from gcs.api.subscriptions import Subscription
from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.engine.seats import loadout_of
from gcs.events import Event
from gcs.model.commands import ALLOWED, Choose, Refused, RunCommand, TakeReward, Verdict
from gcs.model.content import Content
from gcs.model.loadout import Loadout, starting_loadout
from gcs.model.specs import EncounterSpec
from gcs.run import rewards, transitions
from gcs.run.maps import ActMap
from gcs.run.menu import Menu
from gcs.run.plan import plan_of
from gcs.run.progress import RunProgress, Stage, Stats, Visit
from gcs.run.rewards import Offer, RewardRoll

E = TypeVar("E", bound=Event)


class Run:
    """A campaign, or one encounter alone: a function of its content, its seed and its commands.

    `stage` says which commands it takes: a battle's in `battle`, `TakeReward` in `reward`, and
    `Choose` with the uids of `menu`'s items in `map`, `rest`, `shop` and `event`.
    """

    _battle: Battle

    def __init__(
        self,
        content: Content,
        id: str,
        seed: int = 0,
        *,
        hero: str | None = None,
        shuffle: bool = True,
    ) -> None:
        """`hero` is a unit with a deck. `shuffle` holds in encounters whose rules do not say."""
        self.content = content
        self.id = id
        self.seed = seed
        self._shuffle = shuffle
        self._plan = plan_of(content, id, hero)
        self.name = self._plan.campaign.name
        self._subscriptions: list[Subscription] = []
        self._loadout = starting_loadout(self._plan.hero)
        self._reward_roll: RewardRoll | None = None
        self._stage: Stage = "map"
        self._progress = RunProgress()
        transitions.set_out(self)

    # Commands

    def start(self) -> None:
        """Start the opening battle, if the run opens with one. Later battles start themselves."""
        if self._stage == "battle" or self._battle.phase_history:
            self._battle.start()
            self._settle()

    def legal_actions(self) -> list[RunCommand]:
        if self._reward_roll is not None:
            return [*rewards.takeable(self._encounter, self._reward_roll)]
        menu = self.menu
        return [*(self._battle.legal_actions() if menu is None else menu.answers())]

    def check(self, command: RunCommand) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        if self._battle._holds:
            return Verdict("waiting", "The battle is being held.")
        if not isinstance(command, TakeReward):
            if (menu := self.menu) is None:
                return self._battle.check(command)
            if isinstance(command, Choose):
                return menu.check(command.options)
            return Verdict("phase", "There is no battle now. Choose one of the options.")
        if self._reward_roll is None:
            return Verdict("phase", "There is no reward to take now.")
        if command in rewards.takeable(self._encounter, self._reward_roll):
            return ALLOWED
        why = [offer.unavailable for offer in self.rewards if offer.kind == command.kind]
        return Verdict("choice", "".join(why) or "That is not one of the options.")

    def apply(self, command: RunCommand) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        if self._stage == "battle" and not isinstance(command, TakeReward):
            self._battle.apply(command)
        elif not (verdict := self.check(command)):
            raise Refused(verdict.code, verdict.reason)
        else:
            if isinstance(command, TakeReward):
                transitions.take_reward(self, command)
            elif isinstance(command, Choose):
                transitions.choose(self, tuple(command.options))
            if self._stage == "battle":
                self._battle.start()
        self._settle()

    def on(self, kind: type[E], handler: Callable[[E], object]) -> Subscription:
        """Call `handler` with each such event of this battle and of those to come."""
        return self._battle.on(kind, handler)

    def fork(self) -> Run:
        """An independent copy, with no subscribers."""
        twin = copy(self)
        twin._battle = self._battle.fork()
        twin._subscriptions = twin._battle._subscriptions
        return twin

    def view(self) -> RunView:
        """What the player can see. Its `sample` is a fork with the rest rolled afresh."""
        return RunView(self)

    def _settle(self) -> None:
        """Move on from the battle, if it has just ended."""
        if self._stage == "battle" and self._battle.phase in (BATTLE_WON, BATTLE_LOST):
            transitions.leave_battle(self)

    # Looking

    @property
    def _encounter(self) -> EncounterSpec:
        return self._battle._state.encounter

    @property
    def _carried(self) -> Loadout:
        state = self._battle._state
        return loadout_of(state, state.seats[0]) if self._stage == "battle" else self._loadout

    @property
    def stage(self) -> Stage:
        return self._stage

    @property
    def is_over(self) -> bool:
        return self._stage in ("victory", "defeat")

    @property
    def battle(self) -> Battle:
        """The battle in progress. It stays, won or lost, until the next one starts."""
        return self._battle

    @property
    def hero(self) -> str:
        """The hero's key in `content.units`."""
        return self._plan.hero.key

    @property
    def act(self) -> int:
        """Counts from 1."""
        return self._progress.act

    @property
    def floor(self) -> int:
        """How many stops have been entered, over all acts."""
        return len(self._progress.path)

    @property
    def floors(self) -> int:
        return sum(len(act.floors) for act in self._plan.campaign.acts)

    @property
    def path(self) -> tuple[Visit, ...]:
        """One entry for each floor so far."""
        return self._progress.path

    @property
    def map(self) -> ActMap | None:
        """The current act's map, in any stage. `None` if the campaign has no acts."""
        return transitions.map_of(self) if self._plan.campaign.has_map else None

    @property
    def menu(self) -> Menu | None:
        """What is on offer, while the stage is `map`, `rest`, `shop` or `event`."""
        return None if self._stage == "battle" else transitions.menu_of(self)

    @property
    def news(self) -> tuple[str, ...]:
        """What the last step between battles did to the hero; in `reward`, what was dropped."""
        return self._progress.news

    @property
    def stats(self) -> Stats:
        return self._progress.stats

    @property
    def hp(self) -> int:
        return self._carried.hp

    @property
    def max_hp(self) -> int:
        return self._carried.max_hp

    @property
    def gold(self) -> int:
        return self._carried.gold

    @property
    def deck(self) -> tuple[CardFace, ...]:
        deck = enumerate(self._carried.deck)
        return tuple(CardFace.of(self.content, kept, place) for place, kept in deck)

    @property
    def relics(self) -> tuple[Badge, ...]:
        return tuple(relic_badge(self.content, id) for id in self._carried.relics)

    @property
    def rewards(self) -> tuple[Offer, ...]:
        """The card, energy and discount offers, while the stage is `reward`."""
        if self._reward_roll is None:
            return ()
        return rewards.offers(self.content, self._encounter, self._loadout, self._reward_roll)
