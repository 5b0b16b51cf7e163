"""Loads files, folders and plugins into compiled `Content`."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from gcs.base.garbage_collection import collector_paused
from gcs.compiler import build
from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.library import Sources, build_layer, merge_layers, read_layer
from gcs.content.reader import read_text
from gcs.content.vocabulary import Vocabulary
from gcs.loading.cache import bundled_content, bundled_library
from gcs.model.content import Content
from gcs.steps import BUILT_IN

Plugin: TypeAlias = str | PathLike[str] | ModuleType | type


def load(
    *paths: str | PathLike[str], bare: bool = False, plugins: Iterable[Plugin] = ()
) -> Content:
    """Load each file or folder as a layer over the bundled content, which `bare` leaves out.

    A plugin is a module, its name, the path of a `.py` file, or one `gcs.plugins.Step` class.
    Raises `ContentError`, with every fault that was found.
    """
    steps, report = vocabulary(plugins), Report()
    with collector_paused():
        return _build([read_layer([Path(path)], report) for path in paths], bare, steps, report)


def loads(text: str, *, bare: bool = False, plugins: Iterable[Plugin] = ()) -> Content:
    """Load YAML from a string, as one layer."""
    steps, report = vocabulary(plugins), Report()
    with collector_paused():
        return _build(
            [build_layer(read_text(text, "<string>", report), report)], bare, steps, report
        )


def vocabulary(plugins: Iterable[Plugin] = ()) -> Vocabulary:
    """The built-in steps, and those of the plugins."""
    named = (plugins,) if isinstance(plugins, str) else tuple(plugins)
    if not named:
        return BUILT_IN
    from gcs.loading.plugins import PluginVocabulary

    return PluginVocabulary(named)


def _build(layers: list[Sources], bare: bool, steps: Vocabulary, report: Report) -> Content:
    if not (bare or layers) and steps is BUILT_IN:
        return bundled_content(report)
    kept = None if bare else bundled_library()
    if not bare:
        layers = [kept.sources if kept else read_layer(bundled.folders(), report), *layers]
    return build(merge_layers(layers, report), steps, report, kept if steps is BUILT_IN else None)
