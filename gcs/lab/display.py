"""A report for the terminal. Authors' names go in as `Text`, so they are never read as markup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gcs.content.safe_text import printable
from gcs.lab.duels import DECKS
from gcs.lab.report import MEASURES, PROBLEM_KINDS, Report

ROWS: Final = 12
BAR: Final = 16
PLOT: Final = 44

_LABELS: Final = {"win_rate": "Win rate", "mean_turns": "Turns", "mean_hp_lost": "HP lost"}
_PROBLEM_NAMES: Final = {
    "stalemates": "stalemate",
    "errors": "exception",
    "chains_cut": "cut chain",
    "wrong_forecasts": "wrong forecast",
}


def display(report: Report) -> RenderableType:
    if not report["games"]:
        parts: Iterable[RenderableType] = [Text("No game was finished.")]
    elif report["kind"] == DECKS:
        parts = _decks(report)
    elif "sweep" in report:
        parts = _sweep(report)
    elif "difference" in report:
        parts = _comparison(report)
    else:
        parts = _single(report)
    speed = f"{report['battles_per_s']:,.0f} battles/s, {report['actions_per_s']:,.0f} actions/s"
    closing = Text(f"{report['seconds']:.1f} s: {speed}", "dim")
    return Group(_heading(report), *(one for part in parts for one in ("", part)), "", closing)


def _heading(report: Report) -> Text:
    games = _count(report["games"], "run" if report["kind"] == "campaign" else "battle")
    early = " (stopped early)" if report["stopped"] else ""
    rest = f": {games} by the {report['bot']} bot, from seed {report['seed']}{early}"
    return Text.assemble((printable(report["name"]), "bold"), rest)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _table(title: str, headers: str, rows: Iterable[Sequence[object]], names: int = 1) -> Table:
    """The first `names` columns are text. The others are right-aligned figures."""
    table = Table(box=None, pad_edge=False, header_style="dim", min_width=len(title))
    table.title, table.title_justify = Text(printable(title), "bold"), "left"
    for place, header in enumerate(headers.split("|")):
        table.add_column(Text(header), justify="left" if place < names else "right")
    for row in rows:
        table.add_row(*(one if isinstance(one, Text) else Text(printable(str(one))) for one in row))
    return table


def _number(measure: str, value: float, sign: str = "") -> str:
    is_share = measure.endswith(("win_rate", "advantage"))
    return f"{value:{sign}.1%}" if is_share else f"{value:{sign}.2f}"


def _interval(figures: Report, measure: str, sign: str = "") -> str:
    ends = figures["intervals"][measure]
    return " to ".join(_number(measure, end, sign) for end in ends) if ends else "unknown"


def _bar(share: float) -> Text:
    whole, eighths = divmod(max(round(share * BAR * 8), share > 0), 8)
    return Text(("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(BAR), "cyan")


def _single(report: Report) -> Iterator[RenderableType]:
    campaign = report["kind"] == "campaign"
    spreads = {"mean_turns": report["sd_turns"], "mean_hp_lost": report["sd_hp_lost"]}
    rows = [
        (
            _LABELS[name] + (" a battle" if campaign and name in spreads else ""),
            _number(name, report[name]),
            _interval(report, name),
            f"{spreads[name]:.2f}" if name in spreads else "",
        )
        for name in MEASURES
    ]
    yield _table("Results", "|mean|95% interval|sd", rows)
    if report["battles"]:
        charts = [("Turns", report["turns_histogram"]), ("HP lost", report["hp_lost_histogram"])]
        yield Columns([_histogram(*chart) for chart in charts], padding=(1, 4))
    if campaign:
        yield from _campaign_tables(report)
    yield from _event_tables(report)
    yield from _seeds(report)
    yield from _problems(report)


def _histogram(title: str, rows: list[Report]) -> Table:
    low, high = rows[0]["value"], rows[-1]["value"]
    width = (high - low) // ROWS + 1
    bins: Counter[int] = Counter()
    for row in rows:
        bins[(row["value"] - low) // width] += row["battles"]
    tallest, total = max(bins.values()), bins.total()
    lines = []
    for place in range(max(bins) + 1):
        start = low + place * width
        label = f"{start} to {start + width - 1}" if width > 1 else start
        lines.append((label, _bar(bins[place] / tallest), f"{bins[place] / total:.1%}"))
    table = _table(title, "||", lines, names=0)
    table.show_header, table.columns[1].justify = False, "left"
    return table


def _campaign_tables(report: Report) -> Iterator[RenderableType]:
    rows = [
        (one["encounter"], f"{one['battles']:,}", *(_number(name, one[name]) for name in MEASURES))
        for one in report["encounters"]
    ]
    yield _table("Encounters", "|battles|won|turns|HP lost", rows)
    shares: dict[str, float] = {}
    numbers: dict[str, list[int]] = {}
    for one in report["endings"]:
        shares[one["encounter"]] = shares.get(one["encounter"], 0) + one["share"]
        numbers.setdefault(one["encounter"], []).append(one["battle"])
    if shares:
        lines = [
            (id, _span(numbers[id]), _bar(share / max(shares.values())), f"{share:.1%}")
            for id, share in shares.items()
        ]
        yield _table("Where runs end", "encounter|as battle||of runs", lines, names=3)


def _span(numbers: list[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _event_tables(report: Report) -> Iterator[RenderableType]:
    tables = []
    for title, key in (("Damage dealt", "damage_dealt"), ("Damage taken", "damage_taken")):
        rows = [(one["source"], f"{one['share']:.1%}") for one in report[key][:ROWS]]
        if rest := report[key][ROWS:]:
            rows.append((_count(len(rest), "other"), f"{sum(one['share'] for one in rest):.1%}"))
        tables.append(_table(title, "source|share", rows))
    moves: dict[str, list[str]] = {}
    for one in report["moves"]:
        moves.setdefault(one["enemy"], []).append(f"{one['move']} {one['share']:.0%}")
    cards = [
        (
            one["name"],
            one["drawn"],
            one["played"],
            f"{one['play_rate']:.0%}" if one["drawn"] else "",
        )
        for one in report["cards"]
    ]
    rewards = [(one["kind"], f"{one['share']:.1%}") for one in report["rewards"]]
    tables += [
        _table("Cards", "|drawn|played|rate", cards),
        _table("Rewards taken", "|share", rewards),
    ]
    if 0 < report["detailed"] < report["games"]:
        yield Text(f"From the first {report['detailed']:,} seeds (--detail sets how many):", "dim")
    for pair in (tables[:2], tables[2:]):
        if filled := [table for table in pair if table.row_count]:
            yield Columns(filled, padding=(1, 4))
    if moves:
        lines = [(enemy, ", ".join(shares)) for enemy, shares in moves.items()]
        yield _table("Moves", "enemy|shares", lines, names=2)


def _seeds(report: Report) -> Iterator[RenderableType]:
    if report["worst"]:
        rows = [list(one.values()) for one in report["worst"]]
        yield _table("Worst seeds", "seed|result|battles|turns|HP lost", rows, names=2)
        yield Text("To keep one for the Monitor, add: --seed SEED -n 1 --journal FILE", "dim")


def _problems(figures: Report, version: str = "") -> Iterator[RenderableType]:
    if forecasts := figures.get("forecasts"):
        template = "{checked:,} checked, {wrong:,} wrong; {conditional:,} more were conditional"
        template += ", and their certain part was checked" * bool(forecasts["conditional"])
        yield Text(f"Forecasts{version}: {template.format(**forecasts)}")
    if figures["trouble"]:
        counts = [
            _count(figures[kind], _PROBLEM_NAMES[kind]) for kind in PROBLEM_KINDS if figures[kind]
        ]
        rows = [
            (one["seed"], _PROBLEM_NAMES[one["kind"]], one["what"]) for one in figures["trouble"]
        ]
        title = f"Trouble{version}: {', '.join(counts)}".removesuffix(": ")
        yield _table(title, "first seeds||", rows, names=3)


def _decks(report: Report) -> Iterator[RenderableType]:
    def figures(name: str, sign: str = "") -> tuple[str, str]:
        return _number(name, report[name], sign), _interval(report, name, sign)

    rows = [
        (f"{n}. {report[f'deck{n}']}", report[f"deck{n}_wins"], *figures(f"deck{n}_win_rate"))
        for n in (1, 2)
    ]
    yield _table("Decks", "|wins|win rate|95% interval", rows)
    wins = f"{report['first_seat_wins']:,} to {report['second_seat_wins']:,}"
    row = ("First against second", wins, *figures("first_seat_advantage", "+"))
    yield _table("Seats", "|wins|advantage|95% interval", [row])
    undecided = f"{_count(report['ties'], 'tie')}, {_count(report['stalemates'], 'stalemate')}"
    yield Text(f"{undecided}; {report['mean_turns']:.1f} turns a game, counting both seats'")
    yield from _problems(report)


def _comparison(report: Report) -> Iterator[RenderableType]:
    layered, difference = report["with_layer"], report["difference"]
    rows = []
    for name in MEASURES:
        ends = difference["intervals"][name]
        clear = bool(ends) and (ends[0] > 0 or ends[1] < 0)
        rows.append(
            (
                _LABELS[name],
                _number(name, report[name]),
                _number(name, layered[name]),
                Text(_number(name, difference[name], "+"), "bold" if clear else ""),
                _interval(difference, name, "+"),
                "changed" if clear else "no clear change",
            )
        )
    yield _table("With the layer", "|without|with|difference|95% interval|", rows)
    yield from _problems(report, " without the layer")
    yield from _problems(layered, " with the layer")


def _sweep(report: Report) -> Iterator[RenderableType]:
    versions = report["sweep"]
    rows = [(one["value"], *(_margin(one, name) for name in MEASURES)) for one in versions]
    yield _table(report["path"], "|win rate (95%)|turns|HP lost", rows)
    for name in MEASURES:
        if len({one[name] for one in versions}) > 1:
            yield _plot(versions, name)
    for one in versions:
        yield from _problems(one, f" at {one['value']}")


def _margin(figures: Report, measure: str) -> str:
    value, ends = _number(measure, figures[measure]), figures["intervals"][measure]
    if measure == "win_rate":
        return f"{value} ({_interval(figures, measure)})"
    return f"{value} ± {ends[1] - figures[measure]:.2f}" if ends else value


def _plot(versions: list[Report], measure: str) -> Table:
    """Each mean as a dot, on the line of its interval."""
    spans = [one["intervals"][measure] or [one[measure]] * 2 for one in versions]
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    rows = []
    for one, span in zip(versions, spans, strict=True):
        left, dot, right = (
            round((value - low) / (high - low) * (PLOT - 1))
            for value in (span[0], one[measure], span[1])
        )
        line = " " * left + "─" * (dot - left) + "●" + "─" * (right - dot)
        rows.append((one["value"], Text(line, "cyan")))
    start, end = _number(measure, low), _number(measure, high)
    return _table(_LABELS[measure], f"|{start}{end.rjust(PLOT - len(start))}", rows, names=2)
