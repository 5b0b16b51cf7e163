"""Reads a YAML or JSON file into values that know where they were typed."""

from __future__ import annotations

from pathlib import Path

import yaml

from gcs.content import limits
from gcs.content.builder import Builder, OverLimit
from gcs.content.diagnostics import Report
from gcs.content.encoding import decode
from gcs.content.files import report_unreadable, start_of
from gcs.content.safe_text import without_controls
from gcs.content.source import Node


def read_file(path: Path, report: Report) -> list[Node]:
    name = start_of(path).file
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_SIZE + 1)
    except OSError as error:
        report_unreadable(path, error, report)
        return []
    text = decode(data, name, report)
    return [] if text is None else read_text(text, name, report)


def read_text(text: str, name: str, report: Report) -> list[Node]:
    lines = without_controls(text.replace("\r\n", "\n").replace("\r", "\n")).split("\n")
    report.sources[name] = [line.replace("\t", " ") for line in lines]
    builder = Builder(name, lines, {})
    try:
        builder.build()
    except OverLimit as over:
        report.error(over.diagnostic.position, over.diagnostic.cause, over.diagnostic.fix)
        return []
    except yaml.YAMLError:
        report.error(builder.reached, "this is not valid YAML")
        return []
    for finding in builder.findings:
        report.error(finding.position, finding.cause, finding.fix)
    return builder.documents
