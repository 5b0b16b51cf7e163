from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Annotated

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


def command(
    vary: Annotated[
        str,
        Option(metavar="FIELD=FROM..TO", help="The number to find, as in units.crow.hp=5..60."),
    ],
    goal: Annotated[
        str,
        Option(
            "--for",
            metavar="MEASURE=VALUE",
            help="What it should give: win_rate, mean_hp_lost or mean_turns.",
        ),
    ],
    id: GameId = None,
    games: Annotated[int, Option("-n", metavar="N", min=40, help="The most games to play.")] = 1200,
    write: Annotated[
        Path | None, Option(metavar="FILE", help="Save the result as a layer of content.")
    ] = None,
    bot: Player = "greedy",
    steer: Steer = "",
    hero: Hero = None,
    modifier: Modifiers = None,
    level: Level = 0,
    seed: FirstSeed = 1,
    max_turns: MaxTurns = 1000,
    max_plays: MaxPlays = 1000,
    jobs: Jobs = 1,
    cluster: Cluster = None,
    as_json: Json = False,
    content: ContentPaths = None,
    bare: Bare = False,
    plugins: Plugins = None,
) -> None:
    """Find the number that gives a win rate, or a cost in HP.

    Example: gcs tune threshing_field --vary units.scarecrow.hp=20..120 --for mean_hp_lost=12
    """
    from rich.console import Console

    from gcs.bots.named import bot_named
    from gcs.content.safe_text import printable
    from gcs.content.writing import yaml_text
    from gcs.lab.batch import BatchRequest
    from gcs.lab.games import Match
    from gcs.lab.report import heading
    from gcs.lab.simulation import check_match
    from gcs.lab.sweep import layer_with, parse_span
    from gcs.lab.tuning import Tuner, parse_goal
    from gcs.lab.tuning_display import display_tuning, verdict

    with reading("--vary"):
        span = parse_span(vary, is_fine=True)
    with reading("--for"):
        wanted = parse_goal(goal)
    pool = pool_of(jobs, cluster)
    check_output(write)
    if write is not None and write.exists():
        raise CommandError(f"{write} already exists: name a new file, so that nothing is lost")
    loaded = load_content(content, bare, plugins)
    id, modifiers = loaded.id_for(id or default_run(loaded)), tuple(modifier or ())
    match = Match(id, bot_named(bot), max_turns, max_plays, hero, modifiers, level, steer)
    check_match(loaded, match)
    with pool as workers, progress_bar(games) as progress:
        found = Tuner(loaded, match, span, wanted, seed, workers, progress).tune(games)
    report = heading(loaded, BatchRequest(match, range(seed, seed + games)), bot) | found
    if as_json:
        print(json.dumps(report))
    else:
        Console(highlight=False).print(display_tuning(report))
    exit_if_stopped(report["stopped"])
    if report["value"] is None:
        if as_json:
            print(printable(verdict(report)), file=sys.stderr)
        raise typer.Exit(1)
    if write is not None:
        layer = yaml_text(layer_with(loaded, span.path, f"{report['value']:.12g}"))
        write.write_text(f"# {' '.join(printable(verdict(report)).split())}\n{layer}", "utf-8")
        print(f"Wrote {write}. Use it with --content, after the other content.", file=sys.stderr)
