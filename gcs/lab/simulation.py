"""`simulate`, the public function that plays a batch of games and reports on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Final

from gcs.api.run import Run
from gcs.bots import BOTS
from gcs.bots.base import Bot
from gcs.lab.batch import BatchRequest, play_batch
from gcs.lab.games import DEFAULT_LIMIT, Match
from gcs.lab.report import Report, report
from gcs.lab.sweep import parse_sweep, with_value
from gcs.model.content import Content, UnknownId

DEFAULT_DETAIL: Final = 250


def simulate(
    content: Content,
    id: str,
    bot: str | Callable[[int], Bot] = "greedy",
    games: int = 200,
    *,
    seed: int = 1,
    hero: str | None = None,
    modifiers: Sequence[str] = (),
    level: int = 0,
    compare: Content | None = None,
    sweep: str | None = None,
    max_turns: int = DEFAULT_LIMIT,
    max_plays: int = DEFAULT_LIMIT,
    detail: int = DEFAULT_DETAIL,
    check_forecasts: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play an encounter or a campaign on `games` seeds from `seed`, as `gcs sim --json` does.

    `bot` is a built-in's name, or a subclass of `Bot`. `workers` is how many the executor has.
    `progress` is called with the number of games played so far.
    """
    if isinstance(bot, str) and bot not in BOTS:
        raise UnknownId.among("bot", bot, BOTS)
    if min(games, max_turns, max_plays) < 1:
        raise ValueError("games, max_turns and max_plays must be at least 1")
    if compare is not None and sweep is not None:
        raise ValueError("give compare or sweep, not both")
    id, contents, swept = content.id_for(id), [content], None
    if compare is not None:
        contents.append(compare)
    for version in contents:
        # An id that cannot be played should fail once, here, and not in every game.
        Run(version, id, hero=hero, modifiers=modifiers, level=level)
        if id not in version.campaigns:
            version.encounter(id)
    if sweep is not None:
        swept = parse_sweep(sweep)
        contents = [with_value(content, swept.path, value) for value in swept.values]

    player = BOTS[bot] if isinstance(bot, str) else bot
    match = Match(id, player, max_turns, max_plays, hero, tuple(modifiers), level)
    watched = games if check_forecasts else detail
    request = BatchRequest(match, range(seed, seed + games), watched, check_forecasts)
    workers = 1 if executor is None else workers or os.cpu_count() or 1
    results = play_batch(contents, request, executor, workers, progress)
    name = bot if isinstance(bot, str) else getattr(bot, "__name__", "custom")
    return report(content, request, name, results, swept)
