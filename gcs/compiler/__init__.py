"""Checks what definitions name, and compiles them once into what battles run."""

from __future__ import annotations

from gcs.base.garbage_collection import collector_paused
from gcs.compiler.compiler import compile_library, report_lints
from gcs.compiler.context import CompileContext
from gcs.content.diagnostics import ContentError, Report
from gcs.content.library import Library, Sources, validate
from gcs.content.vocabulary import Vocabulary
from gcs.model.content import Content
from gcs.text.rules import choice_text


def build(
    sources: Sources,
    vocabulary: Vocabulary,
    report: Report | None = None,
    earlier: Library | None = None,
) -> Content:
    """Raises `ContentError` with every fault, those already in `report` included.

    `earlier` has read some of the sources already, with the same vocabulary.
    """
    report = report or Report()
    return compiled(validate(sources, vocabulary, report, earlier), report)


def rebuilt(content: Content, sources: Sources) -> Content:
    """The content with a few of its sources changed. It skips the lints, and raises as `build`."""
    library, report = content.library, Report()
    with collector_paused():
        changed = validate(sources, library.vocabulary, report, earlier=library)
        return compiled(changed, report, with_lints=False)


def compiled(library: Library, report: Report, with_lints: bool = True) -> Content:
    content = Content(library, rebuild=build, describe=choice_text)
    compile_library(context := CompileContext(content, report))
    if with_lints:
        report_lints(context)
    if report.errors:
        raise ContentError(report.diagnostics)
    content.diagnostics = report.diagnostics
    return content
