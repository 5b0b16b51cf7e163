"""Chooses the first target to offer, for a card or an ability that can go on either side."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.api.views import BattleView
from gcs.model.commands import Command
from gcs.observation.values import ObservedBattle, ObservedUnit

_SIGNS: Final = {"buff": 1, "debuff": -1}


def default_target(
    view: BattleView, battle: ObservedBattle, commands: Mapping[int, Command]
) -> int:
    """What helps its target goes on the seat's own side, and anything else on the other.

    `commands` has one for each target, by its `uid`. They are tried on a sample, so the answer
    gives away nothing hidden.
    """
    units = {unit.uid: unit for unit in battle.units if unit.uid in commands}
    own = [uid for uid in commands if uid in units and units[uid].side == view.seat]
    theirs = [uid for uid in commands if uid in units and uid not in own]
    if not (own and theirs):
        return next(iter(commands))
    sample = view.sample(0)
    for uid in (*own, *theirs):
        tried = sample.fork()
        tried.apply(commands[uid])
        living = (unit for unit in tried.observe(view.seat).battle.units if unit.alive)
        after = next((unit for unit in living if unit.uid == uid), None)
        gain = -1 if after is None else _strength(after) - _strength(units[uid])
        if gain > 0:
            return uid if uid in own else own[0]
        if gain < 0:
            break
    return theirs[0]


def _strength(unit: ObservedUnit) -> int:
    """Only whether it rises or falls matters."""
    statuses = sum(_SIGNS.get(one.kind, 0) * one.stacks for one in unit.statuses)
    stats = unit.hp + unit.armor + (unit.attack or 0) + unit.actions
    return stats + statuses - (unit.ability_cost or 0)
