"""The whole of one run's state."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from gcs.engine.seats import loadout_of
from gcs.model.campaign_specs import ActSpec, CampaignSpec, StopSpec
from gcs.model.content import Content
from gcs.model.loadout import Loadout
from gcs.model.run_context import RunContext
from gcs.model.state import State
from gcs.run.plan import Plan
from gcs.run.progress import RewardRoll, RunProgress, Stage


@dataclass(slots=True, eq=False, repr=False)
class RunState:
    content: Content
    id: str
    seed: Any
    """Whatever a program gave, as for `Rng`."""
    shuffle: bool
    """Holds in encounters whose rules do not say."""
    plan: Plan
    loadout: Loadout
    """In a battle, what the hero entered it with."""
    battle: State
    """The latest battle, or before the first a state with no enemies. Its `log` is the run's."""
    stage: Stage = "map"
    progress: RunProgress = field(default_factory=RunProgress)
    reward_roll: RewardRoll | None = None
    """What is on offer, until a reward is taken."""
    paused: State | None = None
    """Steps outside a battle that are waiting for a choice."""

    @property
    def campaign(self) -> CampaignSpec:
        return self.plan.campaign

    @property
    def act(self) -> ActSpec:
        return self.campaign.acts[self.progress.act - 1]

    @property
    def floor(self) -> int:
        return len(self.progress.path)

    @property
    def stop(self) -> StopSpec:
        """The kind of the latest stop."""
        return self.campaign.stops[self.progress.path[-1].kind]

    @property
    def context(self) -> RunContext:
        """What the rules know of the run, as it stands."""
        path, has_won = self.progress.path, self.stage == "reward"
        return RunContext(
            floor=self.floor,
            act=self.progress.act,
            stop=path[-1].kind if path else "",
            campaign=self.id if self.id in self.content.campaigns else "",
            encounter=self.battle.encounter.key if has_won else "",
            modifiers=self.plan.modifiers,
        )

    @property
    def floors(self) -> int:
        return sum([len(act.floors) for act in self.campaign.acts])

    @property
    def public_stage(self) -> Stage:
        """A choice outside a battle is asked in the stage `event`, whatever opened it."""
        return self.stage if self.paused is None else "event"

    @property
    def is_over(self) -> bool:
        return self.stage in ("victory", "defeat")

    @property
    def carried(self) -> Loadout:
        """What would outlive the battle, or the paused steps, as things stand."""
        if self.paused is not None:
            return loadout_of(self.paused, self.paused.seats[0])
        if self.stage == "battle":
            return loadout_of(self.battle, self.battle.seats[0])
        return self.loadout

    @property
    def has_idle_reward(self) -> bool:
        """The reward is turned off; or a campaign with acts is won, so it could never be used."""
        is_last = self.campaign.has_map and self.floor == self.floors and not self.progress.fight
        is_on = self.battle.encounter.definition.rewards.enabled
        return self.public_stage == "reward" and (is_last or not is_on)

    @property
    def reward_pool(self) -> tuple[str, ...]:
        return self.plan.pool or self.battle.encounter.reward_pool

    def fork(self) -> RunState:
        return RunState(
            self.content,
            self.id,
            self.seed,
            self.shuffle,
            self.plan,
            self.loadout,
            self.battle.fork(),
            self.stage,
            self.progress,
            self.reward_roll,
            self.paused and self.paused.fork(),
        )
