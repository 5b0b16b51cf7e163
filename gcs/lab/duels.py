"""Compares two decks. Each takes the first seat in half of the games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Final

from gcs.lab.batch import BatchRequest, Results, play_batch
from gcs.lab.estimates import ONE, Estimate, Moments, proportion
from gcs.lab.games import Match
from gcs.lab.report import PROBLEM_KINDS, Report, problem_rows, side_by_side, with_intervals
from gcs.lab.sweep import Sweep
from gcs.lab.tally import Tally
from gcs.model.content import Content

DECKS: Final = "decks"
"""The `kind` of the report."""
DECK_MEASURES: Final = ("deck1_win_rate", "deck2_win_rate", "mean_turns")


def halves(seeds: range) -> tuple[range, range]:
    """The seeds in which deck 1 has the first seat, and those in which deck 2 has it."""
    half = (len(seeds) + 1) // 2
    return seeds[:half], seeds[half:]


def compare_decks(
    seatings: Sequence[Sequence[Content]],
    match: Match,
    seeds: range,
    sweep: Sweep | None = None,
    executor: Executor | None = None,
    workers: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """`seatings` has the duel's versions with deck 1 in the first seat, and then with deck 2 there.

    No seed is played in both seatings, so the games are independent, as the intervals assume.
    """
    played: list[Results] = []

    def advance(done: int) -> None:
        if progress is not None:
            progress(sum(results.games for results in played) + done)

    for contents, part in zip(seatings, halves(seeds), strict=True):
        if part and not any(results.stopped for results in played):
            played.append(
                play_batch(contents, BatchRequest(match, part), executor, workers, advance)
            )
    by_version = list(zip(*(results.tallies for results in played), strict=True))
    versions = [_figures(tallies) for tallies in by_version]
    seconds = sum(results.seconds for results in played)
    actions = sum(tally.totals["actions"] for tallies in by_version for tally in tallies)
    return {
        "kind": DECKS,
        "seed": seeds.start,
        "stopped": played[-1].stopped or None,
        **side_by_side(versions, sweep, _difference(played)),
        "seconds": seconds,
        "battles_per_s": sum(one["games"] for one in versions) / seconds,
        "actions_per_s": actions / seconds,
    }


def _figures(tallies: Sequence[Tally]) -> Report:
    """One version's tally in each seating."""
    counts: Counter[str] = Counter()
    wins, moments = [0, 0], Moments()
    for first, tally in enumerate(tallies):
        wins[first] += tally.moments.total("won")
        wins[1 - first] += tally.moments.total("lost")
        counts.update(tally.totals)
        moments.merge(tally.moments)
    games, first, second = (moments.total(name) for name in (ONE, "won", "lost"))
    estimates = {
        "deck1_win_rate": proportion(wins[0], games),
        "deck2_win_rate": proportion(wins[1], games),
        "first_seat_advantage": _seat_advantage(first, second),
        "mean_turns": moments.estimate(("turns", "battles")),
    }
    return {
        "games": games,
        "deck1_wins": wins[0],
        "deck2_wins": wins[1],
        "first_seat_wins": first,
        "second_seat_wins": second,
        **with_intervals(estimates),
        **{kind: counts[kind] for kind in ("ties", *PROBLEM_KINDS)},
        "trouble": [row for tally in tallies for row in problem_rows(tally)],
        "worst": [{"seed": one.seed, "result": one.result} for one in tallies[0].worst],
    }


def _difference(played: Sequence[Results]) -> Report:
    """Paired seed by seed, with each seat's wins counted for the deck that had it."""
    paired = Moments()
    for results, decks in zip(played, (("deck1", "deck2"), ("deck2", "deck1")), strict=False):
        names = {"won": decks[0], "lost": decks[1], "turns": "turns"}
        names |= {f"{old}'": f"{new}'" for old, new in names.items()}
        paired.merge(results.paired.renamed({ONE: ONE, **names}))
    columns = zip(DECK_MEASURES, ("deck1", "deck2", "turns"), strict=True)
    return with_intervals(
        {name: paired.estimate((f"{column}'", ONE), (column, ONE)) for name, column in columns}
    )


def _seat_advantage(first: int, second: int) -> Estimate:
    """The first seat's share of the decided games, less the second's."""
    if not first + second:
        return Estimate(0.0)
    return Estimate(*(2 * (share or 0) - 1 for share in proportion(first, first + second)))
