"""Compares two decks. Each takes the first seat in half of the games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Final

from gcs.lab.batch import BatchRequest, play_batch
from gcs.lab.estimates import ONE, Estimate, proportion
from gcs.lab.games import Match
from gcs.lab.report import PROBLEM_KINDS, Report, problem_rows, with_intervals
from gcs.model.content import Content

DECKS: Final = "decks"
"""The `kind` of the report."""


def compare_decks(
    seatings: Sequence[Content],
    match: Match,
    seeds: range,
    executor: Executor | None = None,
    workers: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """`seatings` has the duel with deck 1 in the first seat, and then with deck 2 there.

    No seed is played twice, so the games are independent, as the intervals assume.
    """
    half = (len(seeds) + 1) // 2
    counts: Counter[str] = Counter()
    wins, problems, seconds, stopped = [0, 0], [], 0.0, ""
    for first, (content, part) in enumerate(
        zip(seatings, (seeds[:half], seeds[half:]), strict=True)
    ):
        if stopped or not part:
            break

        def advance(done: int) -> None:
            if progress is not None:
                progress(counts["games"] + done)

        results = play_batch([content], BatchRequest(match, part), executor, workers, advance)
        (tally,) = results.tallies
        games, won, totals = tally.moments.total(ONE), tally.moments.total("won"), tally.totals
        lost = games - won - totals["ties"] - totals["stalemates"] - totals["errors"]
        wins[first] += won
        wins[1 - first] += lost
        counts.update(totals, games=games, first=won, second=lost)
        counts.update({name: tally.moments.total(name) for name in ("turns", "battles")})
        problems += problem_rows(tally)
        seconds, stopped = seconds + results.seconds, results.stopped
    games = counts["games"]
    rates = {
        "deck1_win_rate": proportion(wins[0], games),
        "deck2_win_rate": proportion(wins[1], games),
        "first_seat_advantage": _seat_advantage(counts["first"], counts["second"]),
    }
    return {
        "kind": DECKS,
        "seed": seeds.start,
        "stopped": stopped or None,
        "games": games,
        "deck1_wins": wins[0],
        "deck2_wins": wins[1],
        "first_seat_wins": counts["first"],
        "second_seat_wins": counts["second"],
        **with_intervals(rates),
        "mean_turns": counts["turns"] / max(counts["battles"], 1),
        **{kind: counts[kind] for kind in ("ties", *PROBLEM_KINDS)},
        "trouble": problems,
        "seconds": seconds,
        "battles_per_s": games / seconds,
        "actions_per_s": counts["actions"] / seconds,
    }


def _seat_advantage(first: int, second: int) -> Estimate:
    """The first seat's share of the decided games, less the second's."""
    if not first + second:
        return Estimate(0.0)
    return Estimate(*(2 * (share or 0) - 1 for share in proportion(first, first + second)))
