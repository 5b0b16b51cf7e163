"""The public face of a run. Like a battle, it is plain data that takes commands."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Literal, TypeAlias, TypeVar

from gcs.battle.battle import Battle
from gcs.battle.commands import ALLOWED, Command, Refused, Verdict
from gcs.battle.content import Content, UnknownId
from gcs.battle.dice import Dice, derive
from gcs.battle.handles import Badge, CardFace, relic_badge
from gcs.battle.loadout import Loadout, starting_loadout
from gcs.battle.seats import loadout_of
from gcs.battle.setup import new_state
from gcs.battle.specs import EncounterSpec
from gcs.battle.subscriptions import Subscription
from gcs.events import Event
from gcs.phases import BATTLE_LOST, BATTLE_WON
from gcs.run import rewards
from gcs.run.rewards import Offer, Spoils, TakeReward
from gcs.run.view import RunView

E = TypeVar("E", bound=Event)
RunCommand: TypeAlias = Command | TakeReward
Stage: TypeAlias = Literal["battle", "reward", "victory", "defeat"]


class Run:
    """A campaign, or one encounter alone: a function of its content, its seed and its commands."""

    def __init__(self, content: Content, id: str, seed: int = 0, *, shuffle: bool = True) -> None:
        """`shuffle` holds in encounters whose rules do not say."""
        self.content = content
        self.id = id
        self.seed = seed
        self._shuffle = shuffle
        if id in content.campaigns:
            campaign = content.campaigns[id]
            self.name, self._route = campaign.name, campaign.encounters
            hero = content.units[campaign.player or ""]
        elif id in content.encounters:
            self.name, self._route = content.encounters[id].name, (id,)
            hero = content.hero_for(content.encounters[id])
        else:
            known = [*content.library.campaigns, *content.library.encounters]
            raise UnknownId.among("campaign or encounter", id, known)
        self._subscriptions: list[Subscription] = []
        self._loadout = starting_loadout(hero)
        self._spoils: Spoils | None = None
        self._stage: Stage = "battle"
        self._floor = 1
        self._battle = self._new_battle()

    # Commands

    def start(self) -> None:
        self._battle.start()
        self._settle()

    def legal_actions(self) -> list[RunCommand]:
        if self._spoils is not None:
            return [*rewards.takeable(self._encounter, self._spoils)]
        return [*self._battle.legal_actions()]

    def check(self, command: RunCommand) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        if not isinstance(command, TakeReward):
            return self._battle.check(command)
        if self._battle._holds:
            return Verdict("waiting", "The battle is being held.")
        if self._spoils is None:
            return Verdict("phase", "There is no reward to take now.")
        if command in rewards.takeable(self._encounter, self._spoils):
            return ALLOWED
        why = [offer.unavailable for offer in self.rewards if offer.kind == command.kind]
        return Verdict("choice", "".join(why) or "That is not one of the options.")

    def apply(self, command: RunCommand) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        if isinstance(command, TakeReward):
            self._take(command)
        else:
            self._battle.apply(command)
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

    def _new_battle(self) -> Battle:
        # An encounter played alone is the same battle as `Battle` gives for that seed.
        alone = self.id not in self.content.campaigns
        seed = self.seed if alone else derive(self.seed, f"battle/{self._floor}")
        battle = Battle._of(
            new_state(self.content, self._encounter, seed, self._loadout, self._shuffle)
        )
        battle._subscriptions = self._subscriptions
        return battle

    def _settle(self) -> None:
        """Move on from the battle, if it has just ended."""
        phase = self._battle.phase
        if self._stage != "battle" or phase not in (BATTLE_WON, BATTLE_LOST):
            return
        self._loadout = self._carried
        self._stage = "reward" if phase is BATTLE_WON else "defeat"
        if phase is BATTLE_WON:
            self._spoils = rewards.draw_spoils(
                self.content, self._encounter, self._loadout, Dice(self.seed), self._floor
            )

    def _take(self, command: TakeReward) -> None:
        verdict = self.check(command)
        if not verdict or self._spoils is None:
            raise Refused(verdict.code, verdict.reason)
        self._loadout = rewards.take(command, self._encounter, self._loadout, self._spoils)
        self._spoils = None
        if self._floor == len(self._route):
            self._stage = "victory"
            return
        self._battle._tear_down()
        self._floor += 1
        self._stage = "battle"
        self._battle = self._new_battle()
        self._battle.start()

    # Looking

    @property
    def _encounter(self) -> EncounterSpec:
        return self.content.encounters[self._route[self._floor - 1]]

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
    def floor(self) -> int:
        """Counts from 1."""
        return self._floor

    @property
    def floors(self) -> int:
        return len(self._route)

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
        if self._spoils is None:
            return ()
        return rewards.offers(self.content, self._encounter, self._loadout, self._spoils)
