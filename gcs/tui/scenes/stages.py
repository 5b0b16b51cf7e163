"""The scene for each stage of a run."""

from collections.abc import Callable, Mapping
from typing import Final

from gcs.tui.scenes.base import Host, Scene
from gcs.tui.scenes.battle import BattleScene
from gcs.tui.scenes.interlude import EndingScene, RewardScene

SCENES: Final[Mapping[str, Callable[[Host], Scene]]] = {
    "battle": BattleScene,
    "reward": RewardScene,
    "victory": EndingScene,
    "defeat": EndingScene,
}
