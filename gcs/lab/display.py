"""A report of `gcs sim`, for the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Final

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from gcs.content.safe_text import printable
from gcs.lab.duels import DECK_MEASURES, DECKS
from gcs.lab.report import MEASURES, PROBLEM_KINDS, Report
from gcs.lab.tables import LABELS, bar, counted, interval, number, plot, table_of, with_margin

ROWS: Final = 12
_PROBLEM_NAMES: Final = {
    "stalemates": "stalemate",
    "errors": "exception",
    "chains_cut": "cut chain",
    "wrong_forecasts": "wrong forecast",
}


def display(report: Report) -> RenderableType:
    if not report["games"]:
        parts: Iterable[RenderableType] = [Text("No game was finished.")]
    elif "sweep" in report:
        parts = _sweep(report)
    elif "difference" in report:
        parts = _comparison(report)
    elif report["kind"] == DECKS:
        parts = _decks(report)
    else:
        parts = _single(report)
    speed = f"{report['battles_per_s']:,.0f} battles/s, {report['actions_per_s']:,.0f} actions/s"
    closing = Text(f"{report['seconds']:.1f} s: {speed}", "dim")
    return Group(_heading(report), *(one for part in parts for one in ("", part)), "", closing)


def _heading(report: Report) -> Text:
    games = counted(report["games"], "run" if report["kind"] == "campaign" else "battle")
    early = " (stopped early)" if report["stopped"] else ""
    bot = f"the {report['bot']} bot" + (
        f", steered to {tag}" if (tag := report.get("steer")) else ""
    )
    rest = f": {games} by {printable(bot)}, from seed {report['seed']}{early}"
    return Text.assemble((printable(report["name"]), "bold"), rest)


def _single(report: Report) -> Iterator[RenderableType]:
    campaign = report["kind"] == "campaign"
    spreads = {"mean_turns": report["sd_turns"], "mean_hp_lost": report["sd_hp_lost"]}
    rows = [
        (
            LABELS[name] + (" a battle" if campaign and name in spreads else ""),
            number(name, report[name]),
            interval(report, name),
            f"{spreads[name]:.2f}" if name in spreads else "",
        )
        for name in MEASURES
    ]
    yield table_of("Results", "|mean|95% interval|sd", rows)
    if report["battles"]:
        charts = [("Turns", report["turns_histogram"]), ("HP lost", report["hp_lost_histogram"])]
        yield Columns([_histogram(*chart) for chart in charts], padding=(1, 4))
    if campaign:
        yield from _campaign_tables(report)
    yield from _event_tables(report)
    yield from _picks(report["picks"])
    if "impact" in report:
        yield from _impact(report["impact"])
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
        lines.append((label, bar(bins[place] / tallest), f"{bins[place] / total:.1%}"))
    table = table_of(title, "||", lines, names=0)
    table.show_header, table.columns[1].justify = False, "left"
    return table


def _campaign_tables(report: Report) -> Iterator[RenderableType]:
    rows = [
        (one["encounter"], f"{one['battles']:,}", *(number(name, one[name]) for name in MEASURES))
        for one in report["encounters"]
    ]
    yield table_of("Encounters", "|battles|won|turns|HP lost", rows)
    shares: dict[str, float] = {}
    numbers: dict[str, list[int]] = {}
    for one in report["endings"]:
        shares[one["encounter"]] = shares.get(one["encounter"], 0) + one["share"]
        numbers.setdefault(one["encounter"], []).append(one["battle"])
    if shares:
        lines = [
            (id, _span(numbers[id]), bar(share / max(shares.values())), f"{share:.1%}")
            for id, share in shares.items()
        ]
        yield table_of("Where runs end", "encounter|as battle||of runs", lines, names=3)


def _span(numbers: list[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _event_tables(report: Report) -> Iterator[RenderableType]:
    tables = []
    for title, key in (("Damage dealt", "damage_dealt"), ("Damage taken", "damage_taken")):
        rows = [(one["source"], f"{one['share']:.1%}") for one in report[key][:ROWS]]
        if rest := report[key][ROWS:]:
            rows.append((counted(len(rest), "other"), f"{sum(one['share'] for one in rest):.1%}"))
        tables.append(table_of(title, "source|share", rows))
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
        table_of("Cards", "|drawn|played|rate", cards),
        table_of("Rewards taken", "|share", rewards),
    ]
    if 0 < report["detailed"] < report["games"]:
        yield Text(f"From the first {report['detailed']:,} seeds (--detail sets how many):", "dim")
    for pair in (tables[:2], tables[2:]):
        if filled := [table for table in pair if table.row_count]:
            yield Columns(filled, padding=(1, 4))
    if moves:
        lines = [(enemy, ", ".join(shares)) for enemy, shares in moves.items()]
        yield table_of("Moves", "enemy|shares", lines, names=2)


def _picks(picks: list[Report]) -> Iterator[RenderableType]:
    tables = [
        table_of(
            f"{kind.title()}s on offer",
            "|offered|taken|rate",
            [
                (one["name"], one["offered"], one["taken"], f"{one['pick_rate']:.0%}")
                for one in rows
            ],
        )
        for kind, rows in groupby(picks, itemgetter("kind"))
    ]
    if tables:
        yield Columns(tables, padding=(1, 4))


def _impact(impact: list[Report]) -> Iterator[RenderableType]:
    for kind, things in groupby(impact, itemgetter("kind")):
        rows = [
            (
                one["name"],
                one["pairs"],
                Text(f"{one['effect']:+.1%}", "bold" if one["outlier"] else ""),
                f"{one['low']:+.1%} to {one['high']:+.1%}",
                one["outlier"] or "",
            )
            for one in things
        ]
        yield table_of(f"Starting with one {kind} more", "|pairs|win rate|95% interval|", rows)
    outliers = [f"{one['name']} is {one['outlier']}" for one in impact if one["outlier"]]
    found = f"Outliers: {', '.join(outliers)}." if outliers else "No outlier is clear yet."
    yield Text(printable(found), "bold")


def _measures(report: Report) -> Sequence[str]:
    return DECK_MEASURES if report["kind"] == DECKS else list(MEASURES)


def _seeds(report: Report) -> Iterator[RenderableType]:
    if report["worst"]:
        rows = [list(one.values()) for one in report["worst"]]
        yield table_of("Worst seeds", "seed|result|battles|turns|HP lost", rows, names=2)
        yield Text("To keep one for the Monitor, add: --seed SEED -n 1 --journal FILE", "dim")


def _problems(figures: Report, version: str = "") -> Iterator[RenderableType]:
    if forecasts := figures.get("forecasts"):
        template = "{checked:,} checked, {wrong:,} wrong; {conditional:,} more were conditional"
        template += ", and their certain part was checked" * bool(forecasts["conditional"])
        yield Text(f"Forecasts{version}: {template.format(**forecasts)}")
    if figures["trouble"]:
        counts = [
            counted(figures[kind], _PROBLEM_NAMES[kind]) for kind in PROBLEM_KINDS if figures[kind]
        ]
        rows = [
            (one["seed"], _PROBLEM_NAMES[one["kind"]], one["what"]) for one in figures["trouble"]
        ]
        title = f"Trouble{version}: {', '.join(counts)}".removesuffix(": ")
        yield table_of(title, "first seeds||", rows, names=3)


def _decks(report: Report) -> Iterator[RenderableType]:
    def figures(name: str, sign: str = "") -> tuple[str, str]:
        return number(name, report[name], sign), interval(report, name, sign)

    rows = [
        (f"{n}. {report[f'deck{n}']}", report[f"deck{n}_wins"], *figures(f"deck{n}_win_rate"))
        for n in (1, 2)
    ]
    yield table_of("Decks", "|wins|win rate|95% interval", rows)
    wins = f"{report['first_seat_wins']:,} to {report['second_seat_wins']:,}"
    row = ("First against second", wins, *figures("first_seat_advantage", "+"))
    yield table_of("Seats", "|wins|advantage|95% interval", [row])
    undecided = f"{counted(report['ties'], 'tie')}, {counted(report['stalemates'], 'stalemate')}"
    yield Text(f"{undecided}; {report['mean_turns']:.1f} turns a game, counting both seats'")
    yield from _problems(report)


def _comparison(report: Report) -> Iterator[RenderableType]:
    layered, difference = report["with_layer"], report["difference"]
    rows = []
    for name in _measures(report):
        ends = difference["intervals"][name]
        clear = bool(ends) and (ends[0] > 0 or ends[1] < 0)
        rows.append(
            (
                LABELS[name],
                number(name, report[name]),
                number(name, layered[name]),
                Text(number(name, difference[name], "+"), "bold" if clear else ""),
                interval(difference, name, "+"),
                "changed" if clear else "no clear change",
            )
        )
    yield table_of("With the layer", "|without|with|difference|95% interval|", rows)
    yield from _problems(report, " without the layer")
    yield from _problems(layered, " with the layer")


def _sweep(report: Report) -> Iterator[RenderableType]:
    versions, names = report["sweep"], _measures(report)
    rows = [(one["value"], *(with_margin(one, name) for name in names)) for one in versions]
    headers = "|deck 1 wins (95%)|deck 2 wins (95%)|turns"
    is_decks = report["kind"] == DECKS
    yield table_of(report["path"], headers if is_decks else "|win rate (95%)|turns|HP lost", rows)
    for name in names:
        if len({one[name] for one in versions}) > 1:
            yield plot(versions, name)
    for one in versions:
        yield from _problems(one, f" at {one['value']}")
