"""A run's score, as lines that add up to it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from gcs.observation.values import ObservedRun

FLOOR: Final = 10
ELITE: Final = 25
BOSS: Final = 50
RELIC: Final = 5
VICTORY: Final = 200
HP_LEFT: Final = 2
LEVEL_PERCENT: Final = 10


class ScoreLine(NamedTuple):
    reason: str
    points: int


def score_lines(run: ObservedRun, won: bool) -> list[ScoreLine]:
    """The floor on which a run is lost does not count."""
    cleared = [visit.kind for visit in (run.path if won else run.path[:-1])]
    counts = (
        (len(cleared), "floor", "floors", FLOOR),
        (cleared.count("elite"), "elite", "elites", ELITE),
        (cleared.count("boss"), "boss", "bosses", BOSS),
        (sum(relic.kind == "relic" for relic in run.relics), "relic", "relics", RELIC),
    )
    lines = [ScoreLine(f"{n} {one if n == 1 else more}", n * each) for n, one, more, each in counts]
    if won:
        lines += [ScoreLine("victory", VICTORY), ScoreLine(f"{run.hp} HP left", HP_LEFT * run.hp)]
    bonus = total(lines) * LEVEL_PERCENT * run.level // 100
    return [line for line in (*lines, ScoreLine(f"level {run.level}", bonus)) if line.points]


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.points for line in lines)


def in_words(lines: Iterable[ScoreLine]) -> str:
    return ", ".join(f"{points} for {reason}" for reason, points in lines)
