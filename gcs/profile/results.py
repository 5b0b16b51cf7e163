"""How each finished run went, and the records that follow from those results."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count, groupby
from typing import NamedTuple


class RunResult(NamedTuple):
    """Its fields are stored by name. A new one needs a default."""

    started: str
    """In ISO 8601, at UTC."""
    campaign: str
    hero: str
    level: int
    seed: str
    won: bool
    floor: int
    turns: int
    score: int
    ended_by: str = ""
    """What killed the hero, in words."""
    daily: bool = False

    @property
    def run(self) -> tuple[object, ...]:
        """What tells its run from any other."""
        return self.started, self.campaign, self.hero, self.level, self.seed


class HeroRecord(NamedTuple):
    runs: int
    wins: int
    best_score: int
    best_floor: int
    best_streak: int
    """The most wins in a row."""
    fewest_turns: int | None
    """In a run that was won."""
    open_level: int
    """The lowest level that has not been won. It may be past the campaign's last."""


def hero_record(results: Iterable[RunResult], campaign: str, hero: str) -> HeroRecord:
    own = [one for one in results if (one.campaign, one.hero) == (campaign, hero)]
    wins = [one for one in own if one.won]
    streaks = [len([*runs]) for won, runs in groupby(own, lambda one: one.won) if won]
    levels_won = {one.level for one in wins}
    return HeroRecord(
        runs=len(own),
        wins=len(wins),
        best_score=max((one.score for one in own), default=0),
        best_floor=max((one.floor for one in own), default=0),
        best_streak=max(streaks, default=0),
        fewest_turns=min((one.turns for one in wins), default=None),
        open_level=next(level for level in count() if level not in levels_won),
    )


def daily_results(results: Sequence[RunResult], campaign: str) -> dict[str, RunResult]:
    """By date, newest first. Only a day's first try counts, since a second knows what is coming."""
    tries = sorted(one for one in results if one.daily and one.campaign == campaign)
    return {one.started[:10]: one for one in reversed(tries)}
