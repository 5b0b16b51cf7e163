"""Reads a YAML or JSON file into values that know where they were typed.

After a syntax fault the text is mended in memory and read again, so that one run reports several.
An alias is the very same node as its anchor, so nodes must not be changed in place.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from gcs.base.position import Position
from gcs.content import limits, yaml_hints
from gcs.content.builder import OverLimit, StraySign, TreeBuilder
from gcs.content.diagnostics import Diagnostic, Report
from gcs.content.encoding import decode
from gcs.content.files import report_unreadable, start_of
from gcs.content.safe_text import printable, without_controls
from gcs.content.source import Node, Scalar
from gcs.content.syntax_faults import Draft

# Each mend costs another pass, so both bounds are needed to keep the time in step with the size.
_MOST_PASSES = 50
_MOST_CHARACTERS_REREAD = 5_000_000

# What is left round a block that was copied from Markdown.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_file(path: Path, report: Report) -> list[Node]:
    """The documents of one file; none after a fault that prevents reading."""
    text = _text_of(path, report)
    return [] if text is None else read_text(text, start_of(path).file, report)


def read_lines(path: Path, report: Report) -> list[Scalar]:
    """The lines of a plain text file that are not blank, trimmed, each with its position."""
    name = start_of(path).file
    lines = [printable(line) for line in re.split(r"\r\n|\r|\n", _text_of(path, report) or "")]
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
    return None if _too_large(len(data), name, report) else decode(data, name, report)


def read_text(text: str, name: str, report: Report) -> list[Node]:
    """The documents of one text, less the empty ones; none after a fault that prevents reading."""
    if _too_large(len(text), name, report):
        return []
    text = without_controls(text.replace("\r\n", "\n").replace("\r", "\n"))
    report.sources[name] = text.replace("\t", " ").split("\n")
    draft = Draft(name, _parser_lines(text), report)
    for _ in range(min(_MOST_PASSES, 2 + _MOST_CHARACTERS_REREAD // (len(text) + 1))):
        builder = TreeBuilder(name, draft.lines, draft.stand_ins)
        try:
            builder.build()
        except OverLimit as over:
            _pass_on([over.diagnostic], report)
            return []
        except StraySign as stray:
            if not _mend_sign(draft, stray):
                return []
        except yaml.YAMLError as error:
            before = list(draft.lines)
            draft.mend(error, builder.reached, builder.open_brackets)
            if draft.lines == before:
                return []
        else:
            _pass_on(builder.findings, report)
            # With lines dropped, a missing anchor may be the mend's own doing.
            if draft.whole:
                _pass_on(builder.broken_aliases, report)
            return builder.documents if draft.whole and not builder.broken_aliases else []
    report.note(builder.reached, "reading stopped here; mend the faults above, and run again")
    return []


def _parser_lines(text: str) -> list[str]:
    """Respell what is harmless to people but not to YAML."""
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


def _mend_sign(draft: Draft, stray: StraySign) -> bool:
    row, start = stray.position.line - 1, stray.position.column - 1
    line = draft.lines[row]
    for value in yaml_hints.values_on(line, stray.bracketed):
        if value.start != start:
            continue
        if value.text.startswith(tuple("!&*[{")):
            draft.mend_value(row, value, yaml_hints.starts_with_sign(value))
            return True
        if misreading := yaml_hints.misreading_of(value):
            draft.mend_value(row, value, misreading)
            return True
    cause = f"YAML gives the '{line[start : start + 1]}' that starts this a meaning of its own"
    draft.report.error(stray.position, cause, "remove it, or quote the whole value")
    return False


def _too_large(size: int, name: str, report: Report) -> bool:
    if size > limits.FILE_SIZE:
        cause = f"this file passes the file size limit of {limits.FILE_SIZE:,} bytes"
        report.error(Position(name, 1, 1), cause, "split it into several files in one folder")
    return size > limits.FILE_SIZE


def _pass_on(diagnostics: Iterable[Diagnostic], report: Report) -> None:
    for found in diagnostics:
        add = report.error if found.severity == "error" else report.warn
        add(found.position, found.cause, found.fix)
