"""What a player may change about the look and the pace, kept from one game to the next."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from gcs.base.folders import write_atomically
from gcs.tui.palette import DARK, LIGHT

SPEEDS: Final = {"normal": 1.0, "fast": 0.4, "off": 0.0, "slow": 1.8}
"""How long an animation lasts at each speed."""

CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "theme": (DARK, LIGHT),
    "speed": tuple(SPEEDS),
    "tips": ("on", "off"),
}
"""Each setting's values, in the order that its key steps through them."""


@dataclass
class Settings:
    theme: str = DARK
    speed: str = "normal"
    tips: str = "on"
    path: Path | None = None
    """Where they are kept, if anywhere."""

    @classmethod
    def load(cls, path: Path) -> Settings:
        """Whatever is missing or damaged keeps its default."""
        kept = _read(path)
        settings = cls(path=path)
        if isinstance(kept.get("theme"), str):
            # The first release put the game's id before it.
            kept["theme"] = kept["theme"].rpartition("-")[2]
        for name, values in CHOICES.items():
            if kept.get(name) in values:
                setattr(settings, name, kept[name])
        return settings

    def next(self, name: str, by: int = 1) -> str:
        values = CHOICES[name]
        return values[(values.index(getattr(self, name)) + by) % len(values)]

    def change(self, name: str, value: str) -> None:
        """The change holds for this game even if saving it raises `OSError`."""
        setattr(self, name, value)
        if self.path is None:
            return
        # Read again, so as to keep what another game or a later version has written.
        text = json.dumps({**_read(self.path), name: value}, indent=2)
        write_atomically(self.path, text + "\n")


def _read(path: Path) -> dict[str, Any]:
    try:
        kept = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return kept if isinstance(kept, dict) else {}
