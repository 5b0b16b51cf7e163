"""What a player may change about the look and the pace."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from gcs.tui.palette import DARK

SPEEDS: Final = {"normal": 1.0, "fast": 0.4, "off": 0.0, "slow": 1.8}
"""How long an animation lasts at each speed, in the order that `s` steps through them."""


@dataclass
class Settings:
    theme: str = DARK
    speed: str = "normal"

    def next_speed(self) -> None:
        names = list(SPEEDS)
        self.speed = names[(names.index(self.speed) + 1) % len(names)]
