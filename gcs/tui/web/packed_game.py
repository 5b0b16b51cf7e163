"""Reads the game that `gcs export web` packed beside gcs itself."""

from __future__ import annotations

import json
import pickle
from pathlib import Path
from typing import TYPE_CHECKING
from zipimport import zipimporter

if TYPE_CHECKING:
    from gcs.base.looks import Game
    from gcs.model.content import Content


def _packed(name: str) -> bytes:
    return zipimporter(str(Path(__file__).parents[3])).get_data(name)


def look() -> Game:
    game: Game = pickle.loads(_packed("look.pickle"))
    return game


def content_and_first_run() -> tuple[Content, str]:
    from gcs.compiler import compiled
    from gcs.content.diagnostics import Report
    from gcs.loading import vocabulary
    from gcs.loading.cache import unpickled_library

    first, plugins = json.loads(_packed("start.json"))
    library = unpickled_library(_packed("library.pickle"), vocabulary(plugins))
    return compiled(library, Report(), with_lints=False), first


def prepare(result: str) -> str:
    """At the export: validate the content once, in this Python, and keep that for the page.

    Returns what is wrong with it, if anything is.
    """
    import zipfile

    from gcs.compiler import build
    from gcs.content.diagnostics import ContentError
    from gcs.loading import vocabulary
    from gcs.loading.cache import pickled_library
    from gcs.saving.codec import Codec
    from gcs.saving.definitions import read_sources
    from gcs.tui.screens import duel, monitor, stages  # noqa: F401

    game = json.loads(_packed("game.json"))
    sources = read_sources(game["definitions"], Codec({}, game["files"]))
    try:
        library = build(sources, vocabulary(game["plugins"])).library
    except ContentError as error:
        return f"{error}\nA plugin may import only gcs, pydantic and Python's own library."
    with zipfile.ZipFile(result, "w") as archive:
        archive.writestr("library.pickle", pickled_library(library))
        archive.writestr("start.json", json.dumps([game["first"], game["plugins"]]))
        archive.writestr("game.json", "")
    return ""
