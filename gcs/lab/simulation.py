"""`simulate`, the public function that plays a batch of games and reports on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Final

from gcs.bots.base import Bot
from gcs.bots.named import bot_named
from gcs.lab.batch import BatchRequest, play_batch
from gcs.lab.games import DEFAULT_LIMIT, Match
from gcs.lab.impact import Gift, with_gifts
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
    steer: str = "",
    impact: str | None = None,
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

    `bot` is a name that `--bot` takes, or a subclass of `Bot`. `workers` is how many the executor
    has. `progress` is called with the number of seeds played so far.
    """
    player = bot_named(bot) if isinstance(bot, str) else bot
    if min(games, max_turns, max_plays) < 1:
        raise ValueError("games, max_turns and max_plays must be at least 1")
    if sum(one is not None for one in (compare, sweep, impact)) > 1:
        raise ValueError("give compare or sweep, not both, and neither with impact")
    id, contents, swept = content.id_for(id), [content], None
    match = Match(id, player, max_turns, max_plays, hero, tuple(modifiers), level, steer)
    if compare is not None:
        contents.append(compare)
    for version in contents:
        check_match(version, match)
    if sweep is not None:
        swept = parse_sweep(sweep)
        contents = [with_value(content, swept.path, value) for value in swept.values]
    gifts: tuple[Gift, ...] = ()
    if impact is not None:
        contents[0], gifts = with_gifts(content, match, impact)

    watched = games if check_forecasts else detail
    request = BatchRequest(match, range(seed, seed + games), watched, check_forecasts, gifts)
    workers = 1 if executor is None else workers or os.cpu_count() or 1
    results = play_batch(contents, request, executor, workers, progress)
    name = bot if isinstance(bot, str) else getattr(bot, "__name__", "custom")
    return report(contents, request, name, results, swept)


def check_match(content: Content, match: Match) -> None:
    """What cannot be played should fail once, here, and not in every game."""
    match.run(content, 0)
    if match.id not in content.campaigns:
        content.encounter(match.id)
    tags = {tag for card in content.cards.values() for tag in card.tags}
    tags |= {tag for relic in content.relics.values() for tag in relic.tags}
    if match.steer and match.steer not in tags:
        raise UnknownId.among("tag of a card or a relic", match.steer, sorted(tags))
