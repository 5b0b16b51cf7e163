from __future__ import annotations

import json
from time import perf_counter
from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Json, default_run, load_content


def command(
    id: Annotated[str | None, typer.Argument(help="An encounter or a campaign.")] = None,
    bot: str = "random",
    games: Annotated[int, typer.Option("-n", min=1)] = 1000,
    seed: int = 1,
    jobs: int = 1,
    content: ContentPaths = None,
    bare: Bare = False,
    as_json: Json = False,
) -> None:
    """Let a bot play an encounter or a campaign many times."""
    from gcs.lab.bots import BOTS
    from gcs.lab.games import WON, Match, play
    from gcs.run.run import Run

    loaded = load_content(content, bare)
    match = Match(Run(loaded, id or default_run(loaded)).id, BOTS[bot])
    wins = battles = turns = lost = actions = stalemates = errors = 0
    began = perf_counter()
    for one in range(seed, seed + games):
        game = play(loaded, match, one)
        wins += game.result == WON
        stalemates += game.result == "stalemate"
        errors += game.result == "error"
        for fight in game.fights:
            battles += 1
            turns += fight.turns
            lost += fight.hp_lost
            actions += fight.actions
    seconds = perf_counter() - began
    figures = {
        "battles": battles,
        "win_rate": wins / games,
        "stalemates": stalemates,
        "errors": errors,
        "mean_turns": turns / max(battles, 1),
        "mean_hp_lost": lost / max(battles, 1),
        "battles_per_s": battles / seconds,
        "actions_per_s": actions / seconds,
    }
    print(json.dumps(figures, indent=None if as_json else 2))
