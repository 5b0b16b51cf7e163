"""The screen for each stage of a game."""

from collections.abc import Callable, Mapping
from typing import Final

from gcs.controller import Controller
from gcs.tui.screens.base import GameScreen
from gcs.tui.screens.battle import BattleScreen
from gcs.tui.screens.duel import DuelScreen
from gcs.tui.screens.ending import EndingScreen
from gcs.tui.screens.event import EventScreen
from gcs.tui.screens.map import MapScreen
from gcs.tui.screens.rest import RestScreen
from gcs.tui.screens.reward import RewardScreen
from gcs.tui.screens.shop import ShopScreen

_SCREENS: Final[Mapping[str, Callable[[Controller], GameScreen]]] = {
    "battle": BattleScreen,
    "reward": RewardScreen,
    "map": MapScreen,
    "rest": RestScreen,
    "shop": ShopScreen,
    "event": EventScreen,
    "victory": EndingScreen,
    "defeat": EndingScreen,
}


def screen_for(controller: Controller) -> GameScreen:
    seen = controller.observe()
    return (DuelScreen if seen.battle.is_duel else _SCREENS[seen.stage])(controller)
