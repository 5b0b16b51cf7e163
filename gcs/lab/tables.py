"""Tables and plots of figures. Authors' names go in as `Text`, so they are never read as markup."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from rich.table import Table
from rich.text import Text

from gcs.content.safe_text import printable
from gcs.lab.report import Report

BAR: Final = 16
PLOT: Final = 44

LABELS: Final = {"win_rate": "Win rate", "mean_turns": "Turns", "mean_hp_lost": "HP lost"}
LABELS.update(deck1_win_rate="Deck 1 wins", deck2_win_rate="Deck 2 wins")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def table_of(title: str, headers: str, rows: Iterable[Sequence[object]], names: int = 1) -> Table:
    """The first `names` columns are text. The others are right-aligned figures."""
    table = Table(box=None, pad_edge=False, header_style="dim", min_width=len(title))
    table.title, table.title_justify = Text(printable(title), "bold"), "left"
    for place, header in enumerate(headers.split("|")):
        table.add_column(Text(header), justify="left" if place < names else "right")
    for row in rows:
        table.add_row(*(one if isinstance(one, Text) else Text(printable(str(one))) for one in row))
    return table


def number(measure: str, value: float, sign: str = "") -> str:
    is_share = measure.endswith(("win_rate", "advantage"))
    return f"{value:{sign}.1%}" if is_share else f"{value:{sign}.2f}"


def interval(figures: Report, measure: str, sign: str = "") -> str:
    ends = figures["intervals"][measure]
    return " to ".join(number(measure, end, sign) for end in ends) if ends else "unknown"


def bar(share: float) -> Text:
    whole, eighths = divmod(max(round(share * BAR * 8), share > 0), 8)
    return Text(("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(BAR), "cyan")


def with_margin(figures: Report, measure: str) -> str:
    value, ends = number(measure, figures[measure]), figures["intervals"][measure]
    if measure.endswith("win_rate"):
        return f"{value} ({interval(figures, measure)})"
    return f"{value} ± {ends[1] - figures[measure]:.2f}" if ends else value


def plot(versions: list[Report], measure: str, target: float | None = None) -> Table:
    """Each mean as a dot, on the line of its interval. Any target is a line down the rows."""
    spans = [one["intervals"][measure] or [one[measure]] * 2 for one in versions]
    ends = [end for span in spans for end in span] + ([] if target is None else [target])
    low, high = min(ends), max(ends)

    def column(value: float) -> int:
        return round(float((value - low) / (high - low or 1)) * (PLOT - 1))

    rows = []
    for one, span in zip(versions, spans, strict=True):
        cells = ["─" if column(span[0]) <= x <= column(span[1]) else " " for x in range(PLOT)]
        if target is not None:
            cells[column(target)] = "┼" if cells[column(target)] == "─" else "│"
        cells[column(one[measure])] = "●"
        rows.append((one["value"], Text("".join(cells).rstrip(), "cyan")))
    start, end = number(measure, low), number(measure, high)
    return table_of(LABELS[measure], f"|{start}{end.rjust(PLOT - len(start))}", rows, names=2)
