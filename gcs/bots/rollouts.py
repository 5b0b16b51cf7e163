"""Decides between battles by rollouts: each possible deck plays the act's last encounters.

Valuing cards one at a time misses their combinations, and the cost of a larger deck.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from math import log
from random import Random
from typing import Final

from gcs.api.internals import run_state_of
from gcs.api.run_view import RunView
from gcs.bots.between_battles import (
    DEFEAT_VALUE,
    Candidate,
    Preferences,
    candidates,
    final_encounters,
    value_of,
    without_items,
)
from gcs.bots.evaluation import foe_hp, foe_hp_lost
from gcs.bots.random_play import random_command
from gcs.engine.actions import carry_out, legal_actions
from gcs.engine.outcome import is_over
from gcs.engine.setup import new_state
from gcs.engine.turns import start
from gcs.model.commands import RunCommand
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.loadout import Loadout
from gcs.model.specs import CardSpec
from gcs.run.state import RunState

ROUNDS: Final = ((5, 6), (3, 6), (2, 8))
"""For each round, how many candidates are kept, and how many more rollouts each one plays."""
NO_BUILD: Final = frozenset({"attack", "skill", "power", "exhaust", "innate", "retain", "ethereal"})
MAX_TURNS: Final = 7
MAX_COMMANDS: Final = 120
ROLLOUT_HP: Final = 500
"""The hero's HP in a rollout. It is high, so that a weak deck survives to be measured."""
RUN_HP_COST: Final = 160.0
"""About the HP lost in a whole run. A deck that loses a tenth less saves a tenth of this."""
LAST_SHARE: Final = 0.15
"""A deck counts for the share of the run that is still ahead, and this much more for its boss."""
CARD_VALUE_WEIGHT: Final = 0.5
"""Rollouts play at random and undervalue some cards, so the deck's own value counts too."""
BASE_HP_COST: Final = 20
"""Added to the HP lost in a rollout. Enemies grow, so a deck that only blocks is far from safe."""
BUILD_VALUE: Final = 10.0
"""For each card of the deck's largest build, since more of its partners are to come."""
FOUND_CARD_VALUE: Final = 8.0
"""For any found card. Random play sees how it thins the draws, and little of its combinations."""
MARGIN: Final = 14.0
"""A candidate that trails the best by more HP than this plays no further round."""


@dataclass
class RolloutResults:
    """One loadout's totals over all of its rollouts."""

    rollouts: int = 0
    lost: int = 0
    dealt: int = 0
    left: int = 0

    @property
    def hp_cost(self) -> float:
        """The HP that a win would cost, at these rates of damage dealt and taken."""
        return (
            (self.lost / self.rollouts + BASE_HP_COST)
            * (self.dealt + self.left + 1)
            / (self.dealt + 1)
        )


def best_by_rollouts(
    view: RunView, random: Random, preferences: Preferences
) -> tuple[RunCommand, ...]:
    """The best command, and the answer to any decision that it opens."""
    sample = run_state_of(view.sample(random.getrandbits(48)))
    commands = without_items(view.legal_actions())
    found = [one for command in commands for one in candidates(sample, command, preferences)]
    random.shuffle(found)
    found.sort(key=lambda candidate: -value_of(candidate))
    # Among candidates that would play the same rollouts, keep the one with the best value.
    by_loadout: dict[Loadout, Candidate] = {}
    for candidate in found:
        if candidate.other_value > DEFEAT_VALUE or not by_loadout:
            by_loadout.setdefault(_for_rollout(candidate.loadout), candidate)
    named = [stop.key for stop in sample.progress.map_stops if stop.key]
    encounters = final_encounters(sample)
    encounters = [key for key in encounters if key in named] or encounters
    results = {loadout: RolloutResults() for loadout in by_loadout}
    promises = {loadout: _promise(sample.content, loadout) for loadout in by_loadout}
    ranked, ahead = list(by_loadout), 1 - sample.floor / max(sample.floors, 1)

    def score(loadout: Loadout) -> float:
        candidate = by_loadout[loadout]
        deck = CARD_VALUE_WEIGHT * candidate.deck_value
        deck -= RUN_HP_COST * log(results[loadout].hp_cost)
        return candidate.other_value + (LAST_SHARE + ahead) * deck + ahead * promises[loadout]

    for kept, rollouts in ROUNDS if encounters and len(by_loadout) > 1 else ():
        ranked = ranked[:kept]
        for rollout in range(rollouts):
            # Every candidate gets the same encounter and seed, to reduce the variance.
            seed, encounter = random.getrandbits(48), encounters[rollout % len(encounters)]
            for loadout in ranked:
                _play_rollout(sample, encounter, seed, loadout, results[loadout])
        ranked.sort(key=score, reverse=True)
        ranked = [loadout for loadout in ranked if score(loadout) > score(ranked[0]) - MARGIN]
        if len(ranked) == 1:
            break
    return by_loadout[ranked[0]].commands


def _promise(content: Content, loadout: Loadout) -> float:
    """What a deck may grow into. The first cards found thus steer the rest, and runs differ."""
    first = content.units[loadout.hero].deck
    found = [
        spec
        for spec in [content.cards[card.id] for card in loadout.deck]
        if spec.id.partition("+")[0] not in first and "unplayable" not in spec.tags
    ]
    builds = Counter([build for spec in found for build in _builds_of(content, spec)])
    return FOUND_CARD_VALUE * len(found) + BUILD_VALUE * max(builds.values(), default=0)


@cached_in_content(2048)
def _builds_of(content: Content, spec: CardSpec) -> frozenset[str]:
    """Cards are taken to work together if they share a tag, or name the same status or the like."""
    text = content.text_of(spec)
    names = [one.name for one in content.statuses.values()]
    names += [one.name for one in content.keywords.values()]
    names += [one.name for one in content.resources.values()]
    return (spec.tags - NO_BUILD).union([name for name in names if name in text])


def _for_rollout(loadout: Loadout) -> Loadout:
    deck = tuple(sorted(loadout.deck))
    return loadout._replace(hp=ROLLOUT_HP, max_hp=ROLLOUT_HP, gold=0, deck=deck, items=())


def _play_rollout(
    run: RunState, encounter: str, seed: int, loadout: Loadout, results: RolloutResults
) -> None:
    content = run.content
    state = new_state(content, content.encounters[encounter], seed, loadout, True)
    roll = Random(seed).random
    start(state)
    for _ in range(MAX_COMMANDS):
        if is_over(state) or state.turn > MAX_TURNS:
            break
        carry_out(state, random_command(legal_actions(state), roll))
    results.rollouts += 1
    results.lost += max(ROLLOUT_HP - state.seats[0].hero.hp, 0)
    results.dealt += foe_hp_lost(state, 0)
    results.left += foe_hp(state, 0)
