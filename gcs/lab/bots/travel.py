"""Decisions between battles: try each command on a sample, and weigh what the hero then has.

Only the map has a policy of its own. Any other stage that changes HP, gold, relics or the deck is
judged without a change here. Among commands that it cannot tell apart, it picks at random.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Final

from gcs.battle.commands import Choose
from gcs.battle.loadout import Loadout
from gcs.lab.bots.worth import scales
from gcs.run.run import Run, RunCommand
from gcs.run.view import RunView

# In HP.
STRENGTH: Final = 8.0
"""For each HP that an average turn is worth."""
RELIC: Final = 15.0
GOLD: Final = 0.05
FORESIGHT: Final = 0.7
DETOUR: Final = 0.01
DEFEAT: Final = -1e12


def best_step(
    view: RunView, random: Random, yardstick: str, among: Sequence[RunCommand] = ()
) -> RunCommand:
    """`yardstick` is the encounter in which cards are tried out, once the bot has seen one."""
    actions: Sequence[RunCommand] = among or view.legal_actions()
    if len(actions) == 1:
        return actions[0]
    if view.stage == "map":
        roads = _roads(view)
        worths = [roads[one.options[0]] if isinstance(one, Choose) else 0 for one in actions]
    else:
        sample = view.sample(random.getrandbits(48))
        worths = [_prospect(sample, command, yardstick, 1) for command in actions]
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
        roads[stop.uid] = appeal.get(stop.kind, 0) + FORESIGHT * onward
    return roads


def _prospect(run: Run, command: RunCommand, yardstick: str, further: int) -> float:
    twin = run.fork()
    twin.apply(command)
    if twin.stage == "defeat":
        return DEFEAT
    carried = twin._carried
    # A command that only opens another decision is as good as the best answer to that.
    opened = twin.stage == run.stage and carried == run._carried
    if further and opened and (actions := twin.legal_actions()):
        return max(_prospect(twin, one, yardstick, further - 1) for one in actions) - DETOUR
    return worth(twin, carried, yardstick)


def worth(run: Run, carried: Loadout, yardstick: str) -> float:
    # The root makes HP dearer as it runs low.
    health = sqrt(carried.hp * carried.max_hp)
    total = health + RELIC * len(carried.relics) + GOLD * carried.gold
    if yardstick:
        total += STRENGTH * scales(run.content, yardstick, carried.hero).turn_strength(carried)
    return total
