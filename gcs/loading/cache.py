"""Keeps the bundled content, read and validated, beside this module's bytecode.

Reading it takes a quarter of the time to a game's first screen. The file is a pickle, so it lives
only where Python already trusts what it finds, and is written only where Python writes bytecode.
"""

from __future__ import annotations

import os
import pickle
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from io import BytesIO
from pathlib import Path
from typing import Any, Final

from pydantic.version import VERSION

from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.library import Library, merge_layers, read_layer, validate
from gcs.content.vocabulary import StepDef
from gcs.steps import BUILT_IN

FILE: Final = Path(cache_from_source(__file__)).with_suffix(".content")


def bundled_library(report: Report, keep: bool | None = None) -> Library:
    """`keep` says whether to write the cache, if that is not to follow Python's own setting."""
    stamp = _stamp()
    # Whatever is wrong with the file, the content can be read without it.
    with suppress(Exception):
        unpickler = _Unpickler(BytesIO(FILE.read_bytes()))
        if unpickler.load() == stamp:
            unpickler.steps = BUILT_IN.with_verbs_of(unpickler.load()).steps
            library: Library = unpickler.load()
            return library
    sources = merge_layers([read_layer(bundled.folders(), report)], report)
    library = validate(sources, BUILT_IN, report)
    if not report.diagnostics and (not sys.dont_write_bytecode if keep is None else keep):
        _write(stamp, library)
    return library


def _stamp() -> list[object]:
    """Changes with any file of the content, and with any of the code that reads it."""
    stamp: list[object] = [VERSION]
    for root in (Path(__file__).parents[1], *bundled.folders()):
        for folder, inner, names in os.walk(root, followlinks=True):
            inner[:] = sorted(set(inner) - {"__pycache__", "_data"})
            for name in sorted(names):
                with suppress(OSError):
                    found = os.stat(path := os.path.join(folder, name))
                    stamp.append((path, found.st_mtime_ns, found.st_size))
    return stamp


def _write(stamp: list[object], library: Library) -> None:
    data = BytesIO()
    pickler = _Pickler(data)
    for part in (stamp, library.sources, library):
        pickler.dump(part)
    temporary = FILE.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):
        FILE.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(data.getvalue())
        temporary.replace(FILE)


class _Pickler(pickle.Pickler):
    """A keyword's step class is made as it is needed, so steps are stored by their verbs."""

    def persistent_id(self, value: object) -> str | None:
        if isinstance(value, type) and issubclass(value, StepDef):
            return str(value.verb)
        return "" if value is BUILT_IN else None


class _Unpickler(pickle.Unpickler):
    steps: dict[str, type[StepDef]]

    def persistent_load(self, verb: Any) -> object:
        return self.steps[verb] if verb else BUILT_IN


if __name__ == "__main__":
    bundled_library(Report(), keep=True)
