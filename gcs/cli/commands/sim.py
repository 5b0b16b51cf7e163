from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer
from typer import Option

from gcs.cli.options import (
    Bare,
    BotName,
    CommandError,
    ContentPaths,
    Hero,
    Json,
    Level,
    Modifiers,
    Plugins,
    default_run,
    load_content,
)
from gcs.cli.streams import stdout_for_csv

if TYPE_CHECKING:
    from gcs.lab.games import Match
    from gcs.lab.report import Report
    from gcs.model.content import Content

_STDOUT: Final = Path("-")
_CTRL_C: Final = 130


def command(
    id: Annotated[
        str | None,
        typer.Argument(
            metavar="ID", help="An encounter or a campaign. By default, the bundled run."
        ),
    ] = None,
    bot: Annotated[BotName, Option(help="Who plays.")] = BotName.greedy,
    hero: Hero = None,
    modifier: Modifiers = None,
    level: Level = 0,
    games: Annotated[
        int, Option("-n", metavar="N", min=1, help="How many battles, or runs.")
    ] = 200,
    seed: Annotated[
        int, Option(metavar="N", help="The first game's seed. The others count up from it.")
    ] = 1,
    compare: Annotated[
        Path | None,
        Option(metavar="PATH", help="Play the same seeds with this layer too, and compare."),
    ] = None,
    sweep: Annotated[
        str | None,
        Option(metavar="FIELD=VALUES", help="Try each value, as in units.scarecrow.hp=30..60:5."),
    ] = None,
    deck1: Annotated[
        Path | None, Option(metavar="FILE", help="Play duels between this deck and --deck2.")
    ] = None,
    deck2: Annotated[
        Path | None, Option(metavar="FILE", help="Left out, a deck is the rule set's default.")
    ] = None,
    rules: Annotated[
        str | None, Option(metavar="ID", help="The duels' rule set: sorcery, or standard.")
    ] = None,
    max_turns: Annotated[
        int, Option(metavar="N", min=1, help="A longer battle is a stalemate.")
    ] = 1000,
    max_plays: Annotated[
        int, Option(metavar="N", min=1, help="So is a turn of this many plays.")
    ] = 1000,
    detail: Annotated[
        int, Option(metavar="N", min=0, help="How many games to count damage, moves and cards in.")
    ] = 250,
    check_forecasts: Annotated[
        bool, Option("--check-forecasts", help="Compare every forecast with what then happens.")
    ] = False,
    jobs: Annotated[int, Option(metavar="N", min=1, max=256, help="How many processes.")] = 1,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: Json = False,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write the report as CSV; - prints it.")
    ] = None,
    journal: Annotated[
        Path | None, Option(metavar="FILE", help="Write the worst game as a journal.")
    ] = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugins: Plugins = None,
) -> None:
    """Let a bot play many games, and report on them.

    Example: gcs sim threshing_field --sweep units.scarecrow.hp=30..60:5
    """
    from gcs.bots import BOTS
    from gcs.lab import workers
    from gcs.lab.batch import LabError
    from gcs.lab.games import Match
    from gcs.lab.simulation import simulate

    duels = bool(deck1 or deck2 or rules)
    for clash, names in (
        (duels and (id or hero), "decks or --rules, and an ID or --hero,"),
        (duels and (modifier or level), "decks or --rules, and --modifier or --level,"),
        (duels and (compare or sweep), "decks or --rules, and --compare or --sweep,"),
        (duels and journal, "decks or --rules, and --journal,"),
        (duels and check_forecasts, "decks or --rules, and --check-forecasts,"),
        (compare and sweep is not None, "--compare and --sweep"),
        (journal and (compare or sweep), "--journal and --compare or --sweep"),
        (cluster is not None and jobs > 1, "--jobs and --cluster"),
        (as_json and csv == _STDOUT, "--json and --csv -"),
    ):
        if clash:
            raise typer.BadParameter(f"{names} cannot be used together")
    _check_options(sweep, csv, journal)
    pool = workers.processes(jobs) if cluster is None else workers.cluster(cluster)
    if duels:
        from gcs.cli.deck_match import DeckMatch

        decks = DeckMatch(
            lambda cards: load_content([*(content or ()), *cards], bare, plugins),
            rules or "sorcery",
            (deck1, deck2),
        )
        try:
            with pool as executor_and_size, _progress_bar(games) as progress:
                seeds, caps = range(seed, seed + games), (max_turns, max_plays)
                report = decks.play(bot.value, seeds, caps, executor_and_size, progress)
        except LabError as error:
            raise CommandError(str(error)) from None
        _show(report, as_json, csv)
        raise typer.Exit(_exit_status(report))
    loaded = load_content(content, bare, plugins)
    layered = load_content([*(content or ()), compare], bare, plugins) if compare else None
    id = id or default_run(loaded)
    try:
        with pool as (executor, width), _progress_bar(games) as progress:
            report = simulate(
                loaded,
                id,
                bot.value,
                games,
                seed=seed,
                hero=hero,
                modifiers=modifier or (),
                level=level,
                compare=layered,
                sweep=sweep,
                max_turns=max_turns,
                max_plays=max_plays,
                detail=detail,
                check_forecasts=check_forecasts,
                executor=executor,
                workers=width,
                progress=progress,
            )
    except LabError as error:
        raise CommandError(str(error)) from None
    _show(report, as_json, csv)
    if journal is not None:
        match = Match(id, BOTS[bot], max_turns, max_plays, hero, tuple(modifier or ()), level)
        _write_worst_game(loaded, match, report, journal)
    raise typer.Exit(_exit_status(report))


def _check_options(sweep: str | None, csv: Path | None, journal: Path | None) -> None:
    """Reject a bad sweep or output path now, rather than after a long batch."""
    from gcs.lab.batch import LabError
    from gcs.lab.sweep import parse_sweep

    try:
        if sweep is not None:
            parse_sweep(sweep)
    except LabError as error:
        raise typer.BadParameter(str(error), param_hint="--sweep") from None
    for path in filter(None, (csv, journal)):
        if path.is_dir():
            raise CommandError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise CommandError(f"cannot write {path}: there is no folder {path.parent}")
    if journal is not None and journal.exists():
        raise CommandError(f"{journal} already exists, and a journal is never overwritten")


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # A refreshing thread would not be safe to fork workers from.
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _show(report: Report, as_json: bool, csv: Path | None) -> None:
    from gcs.lab.spreadsheet import write_csv

    if as_json:
        print(json.dumps(report))
    elif csv != _STDOUT:
        from rich.console import Console

        from gcs.lab.display import display

        Console(highlight=False).print(display(report))
    if csv == _STDOUT:
        write_csv(report, stdout_for_csv())
    elif csv is not None:
        try:
            with csv.open("w", encoding="utf-8", newline="") as file:
                write_csv(report, file)
        except OSError as error:
            raise CommandError(f"cannot write {csv}: {error.strerror}") from None


def _write_worst_game(content: Content, match: Match, report: Report, path: Path) -> None:
    from gcs.journal import JournalError
    from gcs.lab.recording import record_game

    for worst in (report["worst"] or report["trouble"])[:1]:
        try:
            record_game(content, match, worst["seed"], path)
        except JournalError as error:
            raise CommandError(str(error)) from None
        print(f"Wrote seed {worst['seed']} to {path}", file=sys.stderr)


def _exit_status(report: Report) -> int:
    from gcs.lab.batch import INTERRUPTED

    if report["stopped"] == INTERRUPTED:
        return _CTRL_C
    if report["stopped"]:
        raise CommandError(report["stopped"])
    versions = report.get("sweep") or [report, report.get("with_layer", report)]
    return int(any(one["errors"] or one.get("forecasts", {}).get("wrong") for one in versions))
