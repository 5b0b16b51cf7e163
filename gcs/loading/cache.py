"""Keeps the bundled content, read and validated. That takes a quarter of a game's start."""

from __future__ import annotations

import pickle
from contextlib import suppress
from io import BytesIO
from typing import Any, Final

from gcs.base.cached_files import beside_bytecode, read_cache, stamp_of, write_cache
from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.library import Library, merge_layers, read_layer, validate
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.steps import BUILT_IN

FILE: Final = beside_bytecode(__file__, ".content")


def bundled_library(report: Report) -> Library:
    stamp = stamp_of(bundled.folders())
    # Whatever is wrong with the file, the content can be read without it.
    with suppress(Exception):
        return unpickled_library(read_cache(FILE, stamp), BUILT_IN)
    sources = merge_layers([read_layer(bundled.folders(), report)], report)
    library = validate(sources, BUILT_IN, report)
    if not report.diagnostics:
        write_cache(FILE, stamp, lambda: pickled_library(library))
    return library


def pickled_library(library: Library) -> bytes:
    pickler = _Pickler(data := BytesIO())
    pickler.dump(library.sources)
    pickler.dump(library)
    return data.getvalue()


def unpickled_library(data: bytes, vocabulary: Vocabulary) -> Library:
    unpickler = _Unpickler(BytesIO(data))
    unpickler.vocabulary = vocabulary
    unpickler.steps = vocabulary.with_verbs_of(unpickler.load()).steps
    library: Library = unpickler.load()
    return library


class _Pickler(pickle.Pickler):
    """A keyword's step class is made as it is needed, so steps are stored by their verbs."""

    def persistent_id(self, value: object) -> str | None:
        if isinstance(value, type) and issubclass(value, StepDef):
            return str(value.verb)
        return "" if isinstance(value, Vocabulary) else None


class _Unpickler(pickle.Unpickler):
    vocabulary: Vocabulary
    steps: dict[str, type[StepDef]]

    def persistent_load(self, verb: Any) -> object:
        return self.steps[verb] if verb else self.vocabulary
