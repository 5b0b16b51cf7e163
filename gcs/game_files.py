"""Where each game keeps its journals, settings and profile. It loads no content unless it must."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from gcs.base.build import IN_BROWSER
from gcs.base.cached_files import beside_bytecode, read_cache, stamp_of, write_cache
from gcs.base.folders import home
from gcs.base.looks import PLAIN_GAME, Game
from gcs.content import bundled

_CACHE: Final = beside_bytecode(__file__, ".game")
_UNNAMED: Final = "unnamed:"


class GameFiles(NamedTuple):
    key: str = ""
    """In its journals' headers. The bundled game's is empty, as in those of the first release."""

    @classmethod
    def of(cls, game: Game) -> GameFiles:
        """Content with no `game` section is known by its first campaign."""
        if not game.id:
            return cls(_UNNAMED + _in_ascii(game.campaign)[:60])
        return cls("" if game.id == bundled_game().id else _in_ascii(game.id))

    @property
    def folder(self) -> Path:
        # The key may come from a journal, so it is made safe again.
        is_own = self.key and not self.key.startswith(_UNNAMED)
        return home() / "games" / re.sub(r"[^\w-]", "_", self.key) if is_own else home()

    @property
    def journals(self) -> Path:
        return self.folder / "journals"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.json"

    @property
    def profile(self) -> Path:
        """Games with no `game` section share a folder, but not their records."""
        own = re.sub(r"[^\w-]", "_", self.key) if self.key.startswith(_UNNAMED) else ""
        return self.folder / f"profile{own and '-'}{own}.json"


def _in_ascii(id: str) -> str:
    """The same on every file system, whether or not it tells capitals apart."""
    return re.sub(r"[^a-z0-9_-]", lambda found: f"_{ord(found[0]):x}", id)[:150]


@cache
def bundled_game() -> Game:
    """From a cache, so that the title screen need not wait for the content."""
    if IN_BROWSER:
        return PLAIN_GAME  # A web page holds only its own game.
    stamp = stamp_of(bundled.folders())
    # Whatever is wrong with the file, the content can be read without it.
    with suppress(Exception):
        if isinstance(game := read_cache(_CACHE, stamp), Game):
            return game
    from gcs.loading import load

    loaded = load().game
    write_cache(_CACHE, stamp, lambda: loaded)
    return loaded


if __name__ == "__main__":
    sys.dont_write_bytecode = False
    bundled_game()
