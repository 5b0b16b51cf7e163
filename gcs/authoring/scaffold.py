"""Writes the small mod that `gcs new` starts an author with."""

from __future__ import annotations

import json
from importlib.resources import files
from pathlib import Path
from typing import Final

from gcs.authoring.schema import content_schema
from gcs.base.folders import write_new_files
from gcs.content.vocabulary import Vocabulary

ENCOUNTER: Final = "the_cellar"


def write_starter(folder: Path, vocabulary: Vocabulary) -> list[Path]:
    """Raises `FileExistsError`, having written nothing, if any of its files is there already."""
    starter = files(__package__) / "starter"
    texts = {
        folder / name: (starter / name).read_text("utf-8")
        for name in ("mod.yaml", "scenarios.yaml")
    }
    texts[folder / "gcs.schema.json"] = json.dumps(content_schema(vocabulary), indent=1) + "\n"
    for path in texts:
        if path.exists() or path.is_symlink():
            raise FileExistsError(0, "", str(path))
    write_new_files(texts, folder)
    return list(texts)
