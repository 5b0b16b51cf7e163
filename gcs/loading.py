"""From paths to playable content."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from gcs.battle.compiler import build
from gcs.battle.content import Content
from gcs.battle.steps import BUILT_IN
from gcs.content import bundled
from gcs.content.diagnostics import Report
from gcs.content.library import Sources, gather, read_layer, stack
from gcs.content.reader import read_text


def load(*paths: str | PathLike[str], bare: bool = False) -> Content:
    """Load each file or folder as a layer over the bundled content, which `bare` leaves out.

    Raises `ContentError`, with every fault that was found.
    """
    report = Report()
    layers = [read_layer([Path(path)], report) for path in paths]
    return _build(layers, bare, report)


def loads(text: str, *, bare: bool = False) -> Content:
    """Load YAML from a string, as one layer."""
    report = Report()
    return _build([gather(read_text(text, "<string>", report), report)], bare, report)


def _build(layers: list[Sources], bare: bool, report: Report) -> Content:
    if not bare:
        layers = [read_layer(bundled.folders(), report), *layers]
    return build(stack(layers, report), BUILT_IN, report)
