"""A report as CSV, with one figure a row, ready for a pivot table."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from typing import Any, Final, TextIO

from gcs.content.safe_text import printable
from gcs.lab.report import Report

HEADER: Final = ("version", "table", "name", "detail", "figure", "value", "low", "high")

_NAMED_BY: Final = {
    "trouble": ("kind", "seed"),
    "encounters": ("encounter",),
    "endings": ("encounter", "battle"),
    "moves": ("enemy", "move"),
    "cards": ("card", "name"),
    "picks": ("id", "kind"),
    "impact": ("id", "kind"),
}
"""The fields that name a table's row, where that is more than its first."""


def write_csv(report: Report, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(HEADER)
    for row in _rows("", report):
        writer.writerow([*map(_cell, row), *[""] * (len(HEADER) - len(row))])


def _rows(version: str, figures: Report) -> Iterator[tuple[Any, ...]]:
    intervals = figures.get("intervals", {})
    for key, value in figures.items():
        if key == "sweep":
            for one in value:
                yield from _rows(f"{figures['path']}={one['value']}", one)
        elif key in ("with_layer", "difference"):
            yield from _rows(key, value)
        elif key == "modifiers":
            yield version, "summary", "", "", key, " ".join(value)
        elif isinstance(value, list):
            for row in value:
                naming = _NAMED_BY.get(key) or tuple(row)[:1]
                name, detail, *_ = [*(row[field] for field in naming), ""]
                for field in row:
                    if field not in naming:
                        yield version, key, name, detail, field, row[field]
        elif key == "forecasts":
            yield from ((version, key, "", "", kind, count) for kind, count in value.items())
        elif key != "intervals":
            yield version, "summary", "", "", key, value, *(intervals.get(key) or ())


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, unless a quote comes first."""
    if not isinstance(value, str):
        return value
    text = printable(value).replace("\n", " ")
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
