"""Estimates with 95% intervals, from whole-number sums that add up the same in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import sqrt
from operator import mul
from typing import Final, NamedTuple, TypeAlias

Z: Final = 1.959964
ONE: Final = "one"
"""The column that is 1 for every game."""

Ratio: TypeAlias = tuple[str, str]
"""The names of two columns: the total of the first, over the total of the second."""


class Estimate(NamedTuple):
    value: float
    low: float | None = None
    """The ends are `None` while there are too few games to tell."""
    high: float | None = None


def proportion(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which is still valid at 0% and 100%."""
    if not trials:
        return Estimate(0.0)
    share, correction = hits / trials, Z * Z / trials
    centre = (share + correction / 2) / (1 + correction)
    margin = Z * sqrt(share * (1 - share) / trials + correction / trials / 4) / (1 + correction)
    return Estimate(
        share, centre - margin if hits else 0.0, centre + margin if hits < trials else 1.0
    )


def paired_proportions(better: int, worse: int, same: int, z: float) -> Estimate:
    """The change in a rate over pairs of games. Agresti and Min's interval suits few changes."""
    size, up, down = better + worse + same + 2, better + 0.5, worse + 0.5
    centre, margin = (up - down) / size, z * sqrt(up + down - (up - down) ** 2 / size) / size
    value = (better - worse) / (size - 2)
    return Estimate(
        value, min(max(centre - margin, -1), value), max(min(centre + margin, 1), value)
    )


def standard_deviation(counts: Mapping[int, int]) -> float:
    """The sample standard deviation of a histogram."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return sqrt((size * squares - total * total) / (size * (size - 1))) if size > 1 else 0.0


class Moments:
    """Sums of products of columns that have one row a game.

    The game is the independent unit, not the battle: the battles of one run share a deck. So a
    mean per battle is a ratio of two totals, and its error comes from the delta method.
    """

    def __init__(self) -> None:
        self._sums: Counter[tuple[str, str]] = Counter()

    def add(self, columns: Mapping[str, Sequence[int]]) -> None:
        for first, second in combinations_with_replacement(sorted(columns), 2):
            self._sums[first, second] += sum(map(mul, columns[first], columns[second]))

    def merge(self, other: Moments) -> None:
        self._sums.update(other._sums)

    def renamed(self, names: Mapping[str, str]) -> Moments:
        """Only these columns, under their new names."""
        kept = Moments()
        for first, second in combinations_with_replacement(names, 2):
            low, high = sorted((names[first], names[second]))
            kept._sums[low, high] = self.total(first, second)
        return kept

    def total(self, column: str, times: str = ONE) -> int:
        return self._sums[min(column, times), max(column, times)]

    def estimate(self, ratio: Ratio, minus: Ratio | None = None) -> Estimate:
        """A ratio, or its difference from another, paired game by game."""
        value = Fraction()
        weights: list[tuple[str, Fraction]] = []
        for sign, (numerator, denominator) in [(1, ratio), *([(-1, minus)] if minus else [])]:
            if not (size := self.total(denominator)):
                return Estimate(0.0)
            mean = Fraction(self.total(numerator), size)
            value += sign * mean
            weights += [(numerator, Fraction(sign, size)), (denominator, -sign * mean / size)]
        games = self.total(ONE)
        if games < 2:
            return Estimate(float(value))
        squares = sum(a * b * self.total(one, other) for one, a in weights for other, b in weights)
        margin = _student_t(games - 1) * sqrt(squares * games / (games - 1))
        return Estimate(float(value), value - margin, value + margin)


def _student_t(degrees: int) -> float:
    """The 97.5% point of Student's t. The series is within 1% from three degrees of freedom."""
    if degrees < 3:
        return (12.706, 4.303)[degrees - 1]
    return Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.5559 / degrees**3
