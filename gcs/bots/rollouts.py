"""Drafting by rehearsal: the decks that a decision could leave are tried against what is to come.

Weighing cards one at a time misses what they do together, and what a thicker deck costs.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from random import Random
from typing import Final

from gcs.api.internals import battle_from, run_state_of, state_of
from gcs.api.run import Run
from gcs.api.run_view import RunView
from gcs.bots.base import Bot
from gcs.bots.between_battles import DEFEAT, Candidate, candidates
from gcs.bots.evaluation import foe_hp, harm_done
from gcs.engine.setup import new_state
from gcs.model.commands import RunCommand
from gcs.model.loadout import Loadout

ROUNDS: Final = ((5, 8), (3, 8), (2, 12))
"""How many prospects stay in each heat, and how many more bouts each of them then fights."""
TURNS: Final = 7
MOST_COMMANDS: Final = 120
ROLLOUT_HP: Final = 500
"""The hero's HP in a bout, so that a weak deck is measured too."""
RUN_HP_COST: Final = 160.0
"""About the HP that a run's battles take. A deck that is a tenth safer saves a tenth of it."""
CARD_VALUE_WEIGHT: Final = 0.5
"""Bouts are played at random, so the cards' own weights still count for this much."""
BASE_HP_COST: Final = 5
"""Added to the HP lost in a bout, so that a deck that only blocks does not look perfect."""


@dataclass
class RolloutResults:
    """How one loadout has done, over all of its bouts."""

    rollouts: int = 0
    lost: int = 0
    dealt: int = 0
    left: int = 0

    @property
    def hp_cost(self) -> float:
        """The HP that winning would cost at this pace."""
        return (
            (self.lost / self.rollouts + BASE_HP_COST)
            * (self.dealt + self.left + 1)
            / (self.dealt + 1)
        )


def best_by_rollouts(view: RunView, random: Random, trial_encounter: str) -> tuple[RunCommand, ...]:
    """The best command, and the answer to any decision that it opens."""
    sample = view.sample(random.getrandbits(48))
    commands = view.legal_actions()
    found = [one for command in commands for one in candidates(sample, command, trial_encounter)]
    random.shuffle(found)
    found.sort(key=lambda candidate: -candidate.worth)
    # Of the prospects that would fight alike, only the richest can win.
    field: dict[Loadout, Candidate] = {}
    for candidate in found:
        if candidate.assets > DEFEAT or not field:
            field.setdefault(_for_rollout(candidate.carried), candidate)
    encounters = _final_encounters(sample)
    results = {loadout: RolloutResults() for loadout in field}
    ranked = list(field)

    def standing(loadout: Loadout) -> float:
        candidate = field[loadout]
        return (
            candidate.assets
            + CARD_VALUE_WEIGHT * candidate.strength
            - RUN_HP_COST * log(results[loadout].hp_cost)
        )

    for places, rollouts in ROUNDS if encounters and len(field) > 1 else ():
        ranked = ranked[:places]
        for rollout in range(rollouts):
            # All meet the same rival on the same seed, so that less of the difference is luck.
            seed, encounter = random.getrandbits(48), encounters[rollout % len(encounters)]
            for loadout in ranked:
                _fight(sample, encounter, seed, loadout, results[loadout])
        ranked.sort(key=standing, reverse=True)
    return field[ranked[0]].commands


def _for_rollout(carried: Loadout) -> Loadout:
    deck = tuple(sorted(carried.deck))
    return carried._replace(hp=ROLLOUT_HP, max_hp=ROLLOUT_HP, gold=0, deck=deck)


def _final_encounters(run: Run) -> Sequence[str]:
    """The encounters that the act may end in, or the next act if this one is done."""
    floors = [(act, floor) for act in run_state_of(run).plan.campaign.acts for floor in act.floors]
    if run.floor >= len(floors):
        return ()
    pools = floors[run.floor][0].floors[-1].pools
    return [key for kind, pool in pools.items() if kind != "event" for key in pool]


def _fight(run: Run, encounter: str, seed: int, loadout: Loadout, results: RolloutResults) -> None:
    content = run.content
    battle = battle_from(new_state(content, content.encounters[encounter], seed, loadout, True))
    view, bot = battle.view(), Bot(seed)
    battle.start()
    for _ in range(MOST_COMMANDS):
        if battle.is_over or battle.turn_number > TURNS:
            break
        battle.apply(bot.in_battle(view))
    results.rollouts += 1
    results.lost += max(ROLLOUT_HP - state_of(battle).seats[0].hero.hp, 0)
    results.dealt += harm_done(battle, 0)
    results.left += foe_hp(battle, 0)
