"""Finds the value of one field at which a measure meets a target.

A first scan plays a few values across the range. Each later round fits a curve that only rises or
only falls, and plays where that crosses the target. The answer is then played on fresh seeds,
since the games that chose it would flatter it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from itertools import pairwise
from typing import Final, NamedTuple

from gcs.content.diagnostics import suggest
from gcs.lab.batch import BatchRequest, play_batch
from gcs.lab.errors import LabError
from gcs.lab.estimates import ONE, Estimate
from gcs.lab.games import Match
from gcs.lab.report import MEASURES, Report, measures, with_intervals
from gcs.lab.sweep import FieldRange, with_value
from gcs.lab.tally import Tally
from gcs.model.content import Content

_SCANNED: Final = 5
_ROUNDS: Final = 24
"""The search's games are cut into so many batches, the scan's among them."""
_CONFIRMING_SHARE: Final = 0.25


class Goal(NamedTuple):
    measure: str
    target: float


def parse_goal(text: str) -> Goal:
    name, _, figure = (part.strip() for part in text.partition("="))
    found = re.fullmatch(r"(-?(?:[0-9]{1,12}(?:\.[0-9]*)?|\.[0-9]+))\s*(%?)", figure)
    if name not in MEASURES:
        raise LabError(f"unknown measure '{name}': {suggest(name, list(MEASURES))}")
    if not found:
        raise LabError(f"cannot read '{text}': write MEASURE=NUMBER, as in win_rate=0.6")
    target = float(found[1]) / (100 if found[2] else 1)
    if name == "win_rate" and not 0 <= target <= 1:
        raise LabError(f"a win rate is from 0 to 1: for {figure} percent, write {figure}%")
    return Goal(name, target)


class _Stopped(Exception):
    """A batch has ended early, for the reason given."""


class Tuner:
    """Values are named by their places in the span, from 0."""

    def __init__(
        self,
        content: Content,
        match: Match,
        span: FieldRange,
        goal: Goal,
        seed: int,
        pool: tuple[Executor | None, int] = (None, 1),
        progress: Callable[[int], object] | None = None,
    ) -> None:
        self._content, self._match, self._span, self._goal = content, match, span, goal
        self._seed, self._pool, self._progress = seed, pool, progress
        self._versions: dict[int, Content] = {}
        self._tallies: dict[int, Tally] = {}
        self._played = 0

    def version(self, place: int) -> Content:
        if place not in self._versions:
            value = self._span.value_at(place)
            self._versions[place] = with_value(self._content, self._span.path, value)
        return self._versions[place]

    def tune(self, games: int) -> Report:
        confirming = int(games * _CONFIRMING_SHARE)
        best, fresh, stopped, is_crossed = None, Tally(), None, False
        try:
            best, is_crossed = self._search(games - confirming)
            self._play(best, range(self._seed + games, self._seed + games + confirming), fresh)
        except _Stopped as error:
            stopped = str(error)
        check = measures(fresh)[self._goal.measure]
        agrees = not stopped and self._may_meet(check)
        is_found = best is not None and not stopped and (is_crossed or agrees)
        nearest = None if best is None else self._number_at(best)
        tallies = (*self._tallies.values(), fresh)
        return {
            "path": ".".join(self._span.path),
            "from": self._number_at(0),
            "to": self._number_at(self._span.size - 1),
            "measure": self._goal.measure,
            "target": self._goal.target,
            "value": nearest if is_found else None,
            "nearest": nearest,
            "confirmation": {**_row(fresh), "seed": self._seed + games, "agrees": agrees},
            "response": [
                {"value": self._number_at(place), **_row(tally)}
                for place, tally in sorted(self._tallies.items())
                if _games(tally)
            ],
            "games": self._played,
            "stalemates": sum(tally.totals["stalemates"] for tally in tallies),
            "stopped": stopped,
        }

    def _search(self, games: int) -> tuple[int, bool]:
        """The best place, and whether the measure was seen on both sides of the target."""
        last, size = self._span.size - 1, max(games // _ROUNDS, 2)
        scanned = sorted({last * n // (_SCANNED - 1) for n in range(_SCANNED)})
        for place in scanned:
            self.version(place)
        for place in scanned:
            self._extend(place, size)
        low, high = self._part_to_search(scanned)
        while True:
            places = sorted(place for place in self._tallies if low <= place <= high)
            misses = self._fitted_misses(places)
            crossing = next((n for n, pair in enumerate(pairwise(misses)) if _crosses(*pair)), None)
            best = min(
                places, key=lambda one: (abs(misses[places.index(one)]), abs(self._miss(one)))
            )
            is_hopeless = crossing is None and not self._may_meet(self._estimate(best))
            if is_hopeless or self._played + size > games:
                return best, crossing is not None
            if crossing is not None:
                pair = slice(crossing, crossing + 2)
                best = self._between(places[pair], misses[pair])
            self._extend(best, size)

    def _part_to_search(self, scanned: Sequence[int]) -> tuple[int, int]:
        """All of it, unless the measure clearly passes the target and then turns back."""
        ends = scanned[0], scanned[-1]
        if _crosses(*map(self._miss, ends)):
            return ends
        beyond = (
            place
            for place in scanned
            if _crosses(self._miss(ends[0]), self._miss(place))
            if not self._may_meet(self._estimate(place))
        )
        return ends[0], next(beyond, ends[1])

    def _fitted_misses(self, places: Sequence[int]) -> list[float]:
        points = [(self._miss(place), _games(self._tallies[place])) for place in places]
        if points[-1][0] >= points[0][0]:
            return _rising_fit(points)
        return _rising_fit(points[::-1])[::-1]

    def _between(self, places: Sequence[int], misses: Sequence[float]) -> int:
        low, high = places
        if high - low == 1:
            return min(places, key=lambda place: _games(self._tallies[place]))
        share = misses[0] / (misses[0] - misses[1]) if misses[0] != misses[1] else 0.5
        # Kept near the middle, or a flat stretch would be crept along one value at a time.
        place = round(low + (high - low) * min(max(share, 0.3), 0.7))
        return min(max(place, low + 1), high - 1)

    def _estimate(self, place: int) -> Estimate:
        return measures(self._tallies[place])[self._goal.measure]

    def _miss(self, place: int) -> float:
        return self._estimate(place).value - self._goal.target

    def _may_meet(self, estimate: Estimate) -> bool:
        if estimate.low is None or estimate.high is None:
            return True
        return estimate.low <= self._goal.target <= estimate.high

    def _extend(self, place: int, games: int) -> None:
        """Every batch has seeds of its own, so that one unlucky batch cannot shift the curve."""
        first = self._seed + self._played
        self._play(place, range(first, first + games), self._tallies.setdefault(place, Tally()))

    def _play(self, place: int, seeds: range, tally: Tally) -> None:
        def advance(done: int) -> None:
            if self._progress is not None:
                self._progress(self._played + done)

        request = BatchRequest(self._match, seeds)
        results = play_batch([self.version(place)], request, *self._pool, advance)
        tally.merge(results.tallies[0])
        self._played += results.games
        for seed, error in results.tallies[0].problems.get("errors", ())[:1]:
            raise _Stopped(f"seed {seed} failed at {self._span.value_at(place)}: {error}")
        if results.stopped:
            raise _Stopped(results.stopped)

    def _number_at(self, place: int) -> float:
        value = self._span.value_at(place)
        return float(value) if "." in value else int(value)


def _games(tally: Tally) -> int:
    return tally.moments.total(ONE)


def _row(tally: Tally) -> Report:
    return {"games": _games(tally), **with_intervals(measures(tally))}


def _crosses(first: float, second: float) -> bool:
    return first * second <= 0


def _rising_fit(points: Sequence[tuple[float, int]]) -> list[float]:
    """The nearest sequence that never falls, for values with weights: isotonic regression."""
    blocks: list[tuple[float, int, int]] = []
    for value, weight in points:
        size = 1
        while blocks and blocks[-1][0] > value:
            other, its_weight, its_size = blocks.pop()
            value = (value * weight + other * its_weight) / (weight + its_weight)
            weight, size = weight + its_weight, size + its_size
        blocks.append((value, weight, size))
    return [value for value, _, size in blocks for _ in range(size)]
