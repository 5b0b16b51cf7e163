"""A runtime for roguelite card battles, where an enemy's intent cannot lie.

This is the whole public API. Each name is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gcs import events, plugins
    from gcs.battle.battle import Battle
    from gcs.battle.commands import Attack, Choose, EndTurn, Play, Refused, TimeOut, Use
    from gcs.battle.content import Content, UnknownId
    from gcs.content.diagnostics import ContentError
    from gcs.lab.bots.base import Bot
    from gcs.lab.simulation import simulate
    from gcs.loading import load, loads
    from gcs.phases import BattlePhase
    from gcs.run.rewards import TakeReward
    from gcs.run.run import Run

__all__ = [
    "Attack",
    "Battle",
    "BattlePhase",
    "Bot",
    "Choose",
    "Content",
    "ContentError",
    "EndTurn",
    "Play",
    "Refused",
    "Run",
    "TakeReward",
    "TimeOut",
    "UnknownId",
    "Use",
    "events",
    "load",
    "loads",
    "plugins",
    "simulate",
]

_HOMES = {
    "gcs.battle.battle": ("Battle",),
    "gcs.battle.commands": ("Attack", "Choose", "EndTurn", "Play", "Refused", "TimeOut", "Use"),
    "gcs.battle.content": ("Content", "UnknownId"),
    "gcs.content.diagnostics": ("ContentError",),
    "gcs.lab.bots.base": ("Bot",),
    "gcs.lab.simulation": ("simulate",),
    "gcs.loading": ("load", "loads"),
    "gcs.phases": ("BattlePhase",),
    "gcs.run.rewards": ("TakeReward",),
    "gcs.run.run": ("Run",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("events", "plugins"):
            return import_module(f"gcs.{name}")
        for module, names in _HOMES.items():
            if name in names:
                from gcs.collector import collector_paused

                with collector_paused():
                    globals()[name] = getattr(import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module 'gcs' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
