"""Decisions between battles: try each command on a sample, and weigh what the hero then has.

Only the map has a policy of its own. Any other stage that changes HP, gold, relics or the deck is
judged without a change here. Among commands that it cannot tell apart, it picks at random.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import Final, NamedTuple

from gcs.api.internals import run_state_of
from gcs.api.run import Run
from gcs.api.run_view import RunView
from gcs.bots.card_values import card_valuer
from gcs.model.commands import Choose, RunCommand
from gcs.model.loadout import Loadout

# In HP.
STRENGTH: Final = 8.0
"""For each HP that an average turn is worth."""
RELIC: Final = 15.0
GOLD: Final = 0.05
LATER_STOP_WEIGHT: Final = 0.7
EXTRA_COMMAND_COST: Final = 0.01
DEFEAT: Final = -1e12


class Candidate(NamedTuple):
    """Where a command leads, with the answer to any decision that it only opens."""

    commands: tuple[RunCommand, ...]
    carried: Loadout
    assets: float
    """What HP, gold and relics are then worth."""
    strength: float
    """What the deck is then worth."""

    @property
    def worth(self) -> float:
        return self.assets + self.strength


def best_step(
    view: RunView, random: Random, trial_encounter: str, among: Sequence[RunCommand] = ()
) -> RunCommand:
    """`trial_encounter` is where cards are tried out, once the bot has seen an encounter."""
    actions: Sequence[RunCommand] = among or view.legal_actions()
    if len(actions) == 1:
        return actions[0]
    if view.stage == "map":
        roads = _roads(view)
        worths = [roads[one.options[0]] if isinstance(one, Choose) else 0 for one in actions]
    else:
        sample = view.sample(random.getrandbits(48))
        worths = [
            max(candidate.worth for candidate in candidates(sample, command, trial_encounter))
            for command in actions
        ]
    best = max(worths)
    ties = [command for command, worth in zip(actions, worths, strict=True) if worth == best]
    return ties[int(random.random() * len(ties))]


def _roads(view: RunView) -> dict[int, float]:
    """For each stop, the best road through it, for the hero as it is now."""
    wounds = 1 - view.hp / view.max_hp
    appeal = {
        "battle": 4 - 12 * wounds,
        "elite": 4 - 40 * wounds,
        "event": 3,
        "rest": 6 + 20 * wounds,
        "shop": min(GOLD * view.gold, 12),
    }
    roads: dict[int, float] = {}
    for stop in sorted(view.map.stops, key=lambda stop: -stop.row):
        onward = max((roads[uid] for uid in stop.exits), default=0)
        roads[stop.uid] = appeal.get(stop.kind, 0) + LATER_STOP_WEIGHT * onward
    return roads


def candidates(
    run: Run, command: RunCommand, trial_encounter: str, before: tuple[RunCommand, ...] = ()
) -> Iterator[Candidate]:
    twin = run.fork()
    twin.apply(command)
    carried, commands = run_state_of(twin).carried, (*before, command)
    opened = not before and twin.stage == run.stage and carried == run_state_of(run).carried
    if twin.stage == "defeat":
        yield Candidate(commands, carried, DEFEAT, 0)
    elif opened and (answers := twin.legal_actions()):
        for answer in answers:
            yield from candidates(twin, answer, trial_encounter, commands)
    else:
        # The root makes HP dearer as it runs low.
        health = sqrt(carried.hp * carried.max_hp)
        assets = (
            health
            + RELIC * len(carried.relics)
            + GOLD * carried.gold
            - EXTRA_COMMAND_COST * len(before)
        )
        turn = trial_encounter and card_valuer(
            run.content, trial_encounter, carried.hero
        ).turn_strength(carried)
        yield Candidate(commands, carried, assets, STRENGTH * (turn or 0))
