"""The screen for each stage of a game. Each is imported when it is first shown."""

from collections.abc import Mapping
from importlib import import_module
from typing import Final

from gcs.controller import Controller
from gcs.tui.screens.base import GameScreen

_SCREENS: Final[Mapping[str, tuple[str, str]]] = {
    "battle": ("battle", "BattleScreen"),
    "duel": ("duel", "DuelScreen"),
    "reward": ("reward", "RewardScreen"),
    "map": ("map", "MapScreen"),
    "rest": ("rest", "RestScreen"),
    "shop": ("shop", "ShopScreen"),
    "event": ("event", "EventScreen"),
    "victory": ("ending", "EndingScreen"),
    "defeat": ("ending", "EndingScreen"),
}


def screen_for(controller: Controller) -> GameScreen:
    seen = controller.observe()
    module, name = _SCREENS["duel" if seen.battle.is_duel else seen.stage]
    screen: GameScreen = getattr(import_module(f"gcs.tui.screens.{module}"), name)(controller)
    return screen
