"""Writes the small mod, or the small game, that `gcs new` starts an author with."""

from __future__ import annotations

import json
import os
import re
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Final

from anyascii import anyascii

from gcs.authoring.schema import Schema, content_schema
from gcs.base.folders import write_new_files
from gcs.content.definitions.traits import title_of
from gcs.content.library import Library
from gcs.content.safe_text import printable
from gcs.content.vocabulary import Vocabulary

ENCOUNTER: Final = "the_cellar"
_GAME_CONTENT: Final = ("game", "pictures", "cards", "enemies", "campaign", "scenarios")


def write_starter(folder: Path, vocabulary: Vocabulary, bundled: Library) -> list[Path]:
    """Raises `FileExistsError`, having written nothing, if any of its files is there already."""
    texts = {folder / name: _text("starter", name) for name in ("mod.yaml", "scenarios.yaml")}
    return _write(texts, folder, content_schema(vocabulary, bundled))


def write_game(folder: Path, vocabulary: Vocabulary) -> list[Path]:
    """Its content is in a Python package, so that it can be installed. It raises likewise."""
    name = printable(Path(os.path.abspath(folder)).name)
    id = re.sub(r"[^a-z0-9]+", "_", anyascii(name).lower())[:50].strip("_") or "my_game"
    id = "gcs_game" if id == "gcs" else id
    # The ending keeps it apart from every module of Python's own.
    package = f"{'the_' * id[0].isdigit()}{id}_game"
    title = json.dumps(title_of(name.replace("-", " ")) or "My Game", ensure_ascii=False)
    words = {"id": id, "title": title, "package": package, "command": id.replace("_", "-")}

    def text(file: str) -> str:
        return Template(_text("starter_game", file)).safe_substitute(words)

    texts = {
        folder / "pyproject.toml": text("pyproject.toml.txt"),
        folder / package / "__init__.py": text("__init__.py.txt"),
        **{folder / package / f"{file}.yaml": text(f"{file}.yaml") for file in _GAME_CONTENT},
    }
    return _write(texts, folder / package, content_schema(vocabulary))


def _text(starter: str, name: str) -> str:
    return (files(__package__) / starter / name).read_text("utf-8")


def _write(texts: dict[Path, str], folder: Path, schema: Schema) -> list[Path]:
    texts[folder / "gcs.schema.json"] = json.dumps(schema, indent=1) + "\n"
    for path in texts:
        if path.exists() or path.is_symlink():
            raise FileExistsError(0, "", str(path))
    write_new_files(texts, folder)
    return list(texts)
