"""Reads a YAML or JSON file into values that know where they were typed.

A file that does not parse reports its first syntax error, and gives no documents.
An alias is the same object as its anchor, so nodes must not be changed in place.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

from gcs.base.position import FileName, Position
from gcs.content import limits
from gcs.content.diagnostics import Report
from gcs.content.faults import Fault
from gcs.content.files import report_unreadable, start_of
from gcs.content.safe_text import printable, without_controls
from gcs.content.source import Node, Scalar

# A Markdown code fence, which is often copied along with an example.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SAVE_AS_UTF8 = "save the file as plain text, encoded as UTF-8"
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_file(path: Path, report: Report, within: str = "") -> list[Node]:
    """The documents of one file; none after a fault that prevents reading."""
    text = _text_of(path, report)
    return [] if text is None else read_text(text, FileName(start_of(path).file, within), report)


def read_lines(path: Path, report: Report) -> list[Scalar]:
    """The lines of a plain text file that are not blank, trimmed, each with its position."""
    name = start_of(path).file
    lines = _lines(_text_of(path, report) or "")
    report.sources.setdefault(name, lines)
    return [
        Scalar(" ".join(line.split()), Position(name, number, len(line) - len(line.lstrip()) + 1))
        for number, line in enumerate(lines, 1)
        if line.strip()
    ]


def _text_of(path: Path, report: Report) -> str | None:
    name = start_of(path).file
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_SIZE + 1)
    except OSError as error:
        report_unreadable(path, error, report)
        return None
    if _too_large(len(data), name, report):
        return None
    try:
        # JSON and YAML allow the same encodings: UTF-8, 16 and 32, with or without a BOM.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        _report_bad_byte(error, name, report)
        return None
    if "\0" in text:
        report.error(start_of(path), "this is not UTF-8 text: it holds zero bytes", _SAVE_AS_UTF8)
        return None
    return text


def _report_bad_byte(error: UnicodeDecodeError, name: str, report: Report) -> None:
    data, encoding = error.object, error.encoding
    report.sources[name] = _lines(data.decode(encoding, "replace"))
    before = _lines(data[: error.start].decode(encoding))
    cause = f"the byte 0x{data[error.start]:02X} is not valid {encoding.upper()}"
    cause += ": the file is damaged, or in another encoding, such as Windows-1252"
    report.error(Position(name, len(before), len(before[-1]) + 1), cause, _SAVE_AS_UTF8)


def _lines(text: str) -> list[str]:
    return [printable(line) for line in re.split(r"\r\n|\r|\n", text)]


def read_text(text: str, name: str, report: Report) -> list[Node]:
    """The documents of one text that are not empty; none after a syntax error."""
    if _too_large(len(text), name, report):
        return []
    text = without_controls(text.replace("\r\n", "\n").replace("\r", "\n"))
    report.sources[name] = text.replace("\t", " ").split("\n")
    # Imported here, since a game that starts from the cache never needs PyYAML.
    from gcs.content.builder import TreeBuilder

    builder = TreeBuilder(name, _parser_lines(text))
    try:
        builder.build()
    except Fault as fault:
        fault.report_to(report, Position(name, 1, 1))
        return []
    for found in builder.diagnostics:
        add = report.error if found.severity == "error" else report.warn
        add(found.position, found.cause, found.fix)
    return builder.documents


def _parser_lines(text: str) -> list[str]:
    """Rewrite what people and JSON tools write, but the YAML parser would reject."""
    text = _FENCE.sub("", text)
    if text.lstrip().startswith(("{", "[")):
        # JSON may be indented with tabs, and spells a rare character as two escapes.
        text = _SURROGATE_PAIR.sub(_join_pair, text.replace("\t", " "))
    lines = text.split("\n")
    return [_plain_spaces(line) if "\t" in line or "\xa0" in line else line for line in lines]


def _join_pair(escape: re.Match[str]) -> str:
    return escape[0] if escape[0] == "\\\\" else str(json.loads(f'"{escape[0]}"'))


def _plain_spaces(line: str) -> str:
    """Keep only the tabs that indent. Text pasted from the web has no-break spaces for layout."""
    rest = line.lstrip(" \t\xa0")
    indent = line[: len(line) - len(rest)].replace("\xa0", " ")
    if rest[:1] in ("", "#"):
        indent = indent.replace("\t", " ")
    return indent + re.sub(r"(^-|\w:)\xa0", r"\1 ", rest).replace("\t", " ")


def _too_large(size: int, name: str, report: Report) -> bool:
    if size > limits.FILE_SIZE:
        cause = f"this file passes the file size limit of {limits.FILE_SIZE:,} bytes"
        report.error(Position(name, 1, 1), cause, "split it into several files in one folder")
    return size > limits.FILE_SIZE
