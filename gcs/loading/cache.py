"""Keeps the bundled content, read and validated. Reading it takes a quarter of a game's start."""

from __future__ import annotations

import pickle
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from threading import Lock
from typing import Any, Final
from weakref import WeakValueDictionary

from gcs.base.cached_files import beside_bytecode, read_cache, stamp_of, write_cache
from gcs.compiler import build, compiled
from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.library import CHANGE_READING, SECTIONS, Library, Sources, merge_layers, read_layer
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.model.content import Content
from gcs.steps import BUILT_IN

FILE: Final = beside_bytecode(__file__, ".content")
_IN_USE: Final = WeakValueDictionary[str, Content]()
"""By its stamp. Content never changes, so all who load it can share it."""


def bundled_content(report: Report) -> Content:
    stamp = stamp_of(bundled.folders())
    if (content := _IN_USE.get(key := repr(stamp))) is None:
        content = _IN_USE[key] = _read(stamp, report)
    return content


def _read(stamp: list[object], report: Report) -> Content:
    """Only content with no warning is kept, so what comes from the file needs no lints."""
    # Whatever is wrong with the file, the content can be read without it.
    with suppress(Exception):
        kept = unpickled_library(read_cache(FILE, stamp), BUILT_IN)
        return compiled(kept, Report(), with_lints=False)
    content = build(merge_layers([read_layer(bundled.folders(), report)], report), BUILT_IN, report)
    if not report.diagnostics:
        write_cache(FILE, stamp, lambda: pickled_library(content.library))
    return content


def bundled_library() -> Library | None:
    """A copy of its own for the caller to put layers over, if the file has one."""
    with suppress(Exception):
        library = unpickled_library(read_cache(FILE, stamp_of(bundled.folders())), BUILT_IN)
        return library if library.sources else None
    return None


def pickled_library(library: Library) -> bytes:
    """Three pickles in a row, which share their objects. Each is needed sooner than the next."""
    pickler = _Pickler(data := BytesIO())
    pickler.dump({section: library.sources[section] for section in CHANGE_READING})
    pickler.dump({name: getattr(library, name) for name in (*SECTIONS, "files")})
    pickler.dump(library.sources)
    return data.getvalue()


def unpickled_library(data: bytes, vocabulary: Vocabulary) -> Library:
    unpickler = _Unpickler(BytesIO(data))
    unpickler.steps = vocabulary.with_verbs_of(unpickler.load()).steps
    unpickler.vocabulary = vocabulary
    return _UnpickledLibrary(unpickler)


class _UnpickledLibrary(Library):
    """It reads its sources when they are first wanted, since a battle can start without them."""

    def __init__(self, unpickler: _Unpickler) -> None:
        vars(self).update(unpickler.load(), vocabulary=unpickler.vocabulary)
        self._unpickler, self._reading = unpickler, Lock()

    @cached_property
    def sources(self) -> Sources:  # type: ignore[override]
        with self._reading:
            if "sources" not in vars(self):
                self.sources = vars(self).pop("_unpickler").load()
        return self.sources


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
