"""A report of `gcs tune`, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from gcs.content.safe_text import printable
from gcs.lab.report import Report
from gcs.lab.tables import LABELS, counted, interval, number, plot, table_of


def display_tuning(report: Report) -> RenderableType:
    rest = f": {counted(report['games'], 'game')} by the {report['bot']} bot"
    heading = Text.assemble((printable(report["name"]), "bold"), rest)
    return Group(heading, *(one for part in _parts(report) for one in ("", part)))


def _parts(report: Report) -> Iterator[RenderableType]:
    measure, response = report["measure"], report["response"]
    rows = [
        (one["value"], one["games"], number(measure, one[measure]), interval(one, measure))
        for one in response
    ]
    yield table_of(report["path"], f"|games|{LABELS[measure]}|95% interval", rows)
    if response:
        yield plot(response, measure, report["target"])
    if report["stalemates"]:
        yield Text(f"{counted(report['stalemates'], 'stalemate')}, which count as not won.")
    if not report["stopped"]:
        yield Text(printable(verdict(report)), "bold")


def verdict(report: Report) -> str:
    measure, check = report["measure"], report["confirmation"]
    goal = f"{measure} {number(measure, report['target'])}"
    seen = f"{number(measure, check[measure])} ({interval(check, measure)})"
    fresh = f"on {check['games']:,} fresh seeds"
    if report["value"] is None:
        return (
            f"No value from {report['from']} to {report['to']} can reach {goal}. "
            f"The nearest is {report['nearest']}, which gives {seen} {fresh}."
        )
    answer = f"{report['path']} = {report['value']} gives {seen} {fresh}"
    if check["agrees"]:
        return f"{answer}, in line with {goal}."
    return f"{answer}. It is the nearest that was found, but it misses {goal}."
