from __future__ import annotations

import json
import sys
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Final

import typer
from typer import Option

from gcs.cli.lab_options import (
    Cluster,
    FirstSeed,
    GameId,
    Jobs,
    MaxPlays,
    MaxTurns,
    Player,
    Steer,
    check_output,
    exit_if_stopped,
    mention_faster_build,
    pool_of,
    progress_bar,
    reading,
)
from gcs.cli.options import (
    Bare,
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


def command(
    id: GameId = None,
    bot: Player = "greedy",
    steer: Steer = "",
    hero: Hero = None,
    modifier: Modifiers = None,
    level: Level = 0,
    games: Annotated[
        int, Option("-n", metavar="N", min=1, help="How many battles, or runs.")
    ] = 200,
    seed: FirstSeed = 1,
    compare: Annotated[
        Path | None,
        Option(metavar="PATH", help="Play the same seeds with this layer too, and compare."),
    ] = None,
    sweep: Annotated[
        str | None,
        Option(metavar="FIELD=VALUES", help="Try each value, as in units.scarecrow.hp=30..60:5."),
    ] = None,
    impact: Annotated[
        str | None,
        Option(
            metavar="WHAT",
            help="Measure what having each does: all, cards, relics, items, or ids with commas.",
        ),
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
    max_turns: MaxTurns = 1000,
    max_plays: MaxPlays = 1000,
    detail: Annotated[
        int, Option(metavar="N", min=0, help="How many games to count damage, moves and cards in.")
    ] = 250,
    check_forecasts: Annotated[
        bool, Option("--check-forecasts", help="Compare every forecast with what then happens.")
    ] = False,
    jobs: Jobs = 1,
    cluster: Cluster = None,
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
    from gcs.bots.named import bot_named
    from gcs.lab.games import Match
    from gcs.lab.simulation import simulate
    from gcs.lab.sweep import parse_sweep

    duels, is_varied = bool(deck1 or deck2 or rules), compare or sweep is not None
    for clash, names in (
        (duels and (id or hero), "decks or --rules, and an ID or --hero,"),
        (duels and (modifier or level), "decks or --rules, and --modifier or --level,"),
        (duels and (steer or impact is not None), "decks or --rules, and --steer or --impact,"),
        (duels and check_forecasts, "decks or --rules, and --check-forecasts,"),
        (compare and sweep is not None, "--compare and --sweep"),
        (impact is not None and is_varied, "--impact and --compare or --sweep"),
        (journal and is_varied, "--journal and --compare or --sweep"),
        (as_json and csv == _STDOUT, "--json and --csv -"),
    ):
        if clash:
            raise typer.BadParameter(f"{names} cannot be used together")
    pool, began = pool_of(jobs, cluster), monotonic()
    with reading("--sweep"):
        swept = None if sweep is None else parse_sweep(sweep)
    check_output(csv)
    check_output(journal)
    if journal is not None and journal.exists():
        raise CommandError(f"{journal} already exists, and a journal is never overwritten")

    def load(layers: list[Path], cards: list[Path]) -> Content:
        return load_content([*(content or ()), *cards, *layers], bare, plugins)

    if duels:
        from gcs.cli.deck_match import DeckMatch
        from gcs.duel.setup import DUEL

        loaders = [partial(load, []), *([partial(load, [compare])] if compare else [])]
        decks = DeckMatch(loaders, rules or "sorcery", (deck1, deck2), swept)
        match, seeds = Match(DUEL, bot_named(bot), max_turns, max_plays), range(seed, seed + games)
        with pool as workers, progress_bar(games) as progress:
            report = decks.play(match, bot, seeds, workers, progress)
    else:
        loaded = load([], [])
        layered = load([compare], []) if compare else None
        id, modifiers = loaded.id_for(id or default_run(loaded)), tuple(modifier or ())
        match = Match(id, bot_named(bot), max_turns, max_plays, hero, modifiers, level, steer)
        with pool as (executor, width), progress_bar(games) as progress:
            report = simulate(
                loaded,
                id,
                bot,
                games,
                seed=seed,
                hero=hero,
                modifiers=modifiers,
                level=level,
                steer=steer,
                impact=impact,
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
    _show(report, as_json, csv)
    mention_faster_build(began)
    if journal is not None and (listed := report["worst"] or report["trouble"]):
        worst = listed[0]["seed"]
        _write_game(decks.content_for(seeds, worst) if duels else loaded, match, worst, journal)
    exit_if_stopped(report["stopped"])
    versions = report.get("sweep") or [report, report.get("with_layer", report)]
    if any(one["errors"] or one.get("forecasts", {}).get("wrong") for one in versions):
        raise typer.Exit(1)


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


def _write_game(content: Content, match: Match, seed: int, path: Path) -> None:
    from gcs.journal import JournalError
    from gcs.lab.recording import record_game

    try:
        record_game(content, match, seed, path)
    except JournalError as error:
        raise CommandError(str(error)) from None
    print(f"Wrote seed {seed} to {path}", file=sys.stderr)
