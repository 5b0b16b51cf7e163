"""Decisions between battles: try each command on a sample, and weigh what the hero then has.

Only the map has a policy of its own. Any other stage that changes HP, gold, relics or the deck is
judged without a change here. Among commands that it cannot tell apart, it picks at random.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import Final, NamedTuple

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


class Prospect(NamedTuple):
    """Where a command leads, with the answer to any decision that it only opens."""

    commands: tuple[RunCommand, ...]
    carried: Loadout
    means: float
    """What HP, gold and relics are then worth."""
    strength: float
    """What the deck is then worth."""

    @property
    def worth(self) -> float:
        return self.means + self.strength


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
        worths = [
            max(prospect.worth for prospect in prospects(sample, command, yardstick))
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
        roads[stop.uid] = appeal.get(stop.kind, 0) + FORESIGHT * onward
    return roads


def prospects(
    run: Run, command: RunCommand, yardstick: str, before: tuple[RunCommand, ...] = ()
) -> Iterator[Prospect]:
    twin = run.fork()
    twin.apply(command)
    carried, commands = twin._carried, (*before, command)
    opened = not before and twin.stage == run.stage and carried == run._carried
    if twin.stage == "defeat":
        yield Prospect(commands, carried, DEFEAT, 0)
    elif opened and (answers := twin.legal_actions()):
        for answer in answers:
            yield from prospects(twin, answer, yardstick, commands)
    else:
        # The root makes HP dearer as it runs low.
        health = sqrt(carried.hp * carried.max_hp)
        means = health + RELIC * len(carried.relics) + GOLD * carried.gold - DETOUR * len(before)
        turn = yardstick and scales(run.content, yardstick, carried.hero).turn_strength(carried)
        yield Prospect(commands, carried, means, STRENGTH * (turn or 0))
