"""A runtime for roguelite card battles, where an enemy's intent cannot lie.

This is the whole public API. Each name is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gcs import events, plugins
    from gcs.api.battle import Battle
    from gcs.api.run import Run
    from gcs.authoring.listing import catalogue
    from gcs.base.phases import BattlePhase
    from gcs.bots.base import Bot
    from gcs.bots.greedy import GreedyBot
    from gcs.bots.search import SearchBot
    from gcs.cli import launch
    from gcs.content.diagnostics import ContentError
    from gcs.lab.simulation import simulate
    from gcs.loading import load, loads
    from gcs.model.commands import (
        Attack,
        Choose,
        EndTurn,
        Play,
        Refused,
        TakeReward,
        TimeOut,
        Use,
        UseItem,
    )
    from gcs.model.content import Content, UnknownId
    from gcs.saving.save_text import SaveError

__all__ = [
    "Attack",
    "Battle",
    "BattlePhase",
    "Bot",
    "Choose",
    "Content",
    "ContentError",
    "EndTurn",
    "GreedyBot",
    "Play",
    "Refused",
    "Run",
    "SaveError",
    "SearchBot",
    "TakeReward",
    "TimeOut",
    "UnknownId",
    "Use",
    "UseItem",
    "catalogue",
    "events",
    "launch",
    "load",
    "loads",
    "plugins",
    "simulate",
]

_HOMES = {
    "gcs.api.battle": ("Battle",),
    "gcs.model.commands": (
        "Attack",
        "Choose",
        "EndTurn",
        "Play",
        "Refused",
        "TakeReward",
        "TimeOut",
        "Use",
        "UseItem",
    ),
    "gcs.model.content": ("Content", "UnknownId"),
    "gcs.content.diagnostics": ("ContentError",),
    "gcs.bots.base": ("Bot",),
    "gcs.bots.greedy": ("GreedyBot",),
    "gcs.bots.search": ("SearchBot",),
    "gcs.lab.simulation": ("simulate",),
    "gcs.loading": ("load", "loads"),
    "gcs.base.phases": ("BattlePhase",),
    "gcs.api.run": ("Run",),
    "gcs.cli": ("launch",),
    "gcs.authoring.listing": ("catalogue",),
    "gcs.saving.save_text": ("SaveError",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("events", "plugins"):
            return import_module(f"gcs.{name}")
        for module, names in _HOMES.items():
            if name in names:
                from gcs.base.garbage_collection import collector_paused

                with collector_paused():
                    globals()[name] = getattr(import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module 'gcs' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
