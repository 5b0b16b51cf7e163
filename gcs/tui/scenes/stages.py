"""The scene for each stage of a run."""

from collections.abc import Callable, Mapping
from typing import Final

from gcs.tui.scenes.base import Host, Scene
from gcs.tui.scenes.battle import BattleScene
from gcs.tui.scenes.ending import EndingScene
from gcs.tui.scenes.interlude import RewardScene
from gcs.tui.scenes.roadside import EventScene, RestScene, ShopScene
from gcs.tui.scenes.travel import MapScene

SCENES: Final[Mapping[str, Callable[[Host], Scene]]] = {
    "battle": BattleScene,
    "reward": RewardScene,
    "map": MapScene,
    "rest": RestScene,
    "shop": ShopScene,
    "event": EventScene,
    "victory": EndingScene,
    "defeat": EndingScene,
}
