"""A profile's records as lines of text, for any front end."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Final

from gcs.model.content import Content
from gcs.profile.results import RunResult, daily_results, hero_record
from gcs.profile.storage import Profile

_BEST_SHOWN: Final = 5
_DAYS_SHOWN: Final = 14


def record_pages(content: Content, campaign: str, profile: Profile) -> dict[str, list[str]]:
    """A page for each hero, and one for the daily runs, by title."""
    spec = content.campaigns[campaign]
    heroes = dict.fromkeys(filter(None, (spec.player, *spec.heroes)))
    pages = {
        content.units[id].name: [*_hero_lines(content, campaign, id, profile)] for id in heroes
    }
    days = islice(daily_results(profile.results, campaign).values(), _DAYS_SHOWN)
    return {**pages, "Daily runs": [*map(_result_line, days)] or ["None finished yet."]}


def _hero_lines(content: Content, campaign: str, hero: str, profile: Profile) -> Iterator[str]:
    record = hero_record(profile.results, campaign, hero)
    if not record.runs:
        yield "No run finished yet."
        return
    own = [one for one in profile.results if (one.campaign, one.hero) == (campaign, hero)]
    yield f"Runs won: {record.wins} of {record.runs}"
    if levels := len(content.campaigns[campaign].definition.levels):
        all_won = ", and all are won" * (record.open_level > levels)
        yield f"Highest level open: {min(record.open_level, levels)} of {levels}{all_won}"
    yield f"Best score: {record.best_score:,}"
    yield f"Furthest floor: {record.best_floor}"
    if record.wins:
        yield f"Most wins in a row: {record.best_streak}"
        yield f"Quickest win: {record.fewest_turns} turns"
    yield from ("", "Best runs")
    yield from map(_result_line, sorted(own, key=lambda one: -one.score)[:_BEST_SHOWN])


def _result_line(result: RunResult) -> str:
    ending = "won" if result.won else f"lost on floor {result.floor}"
    level = f" at level {result.level}" * bool(result.level)
    cause = f", to {result.ended_by}" * bool(result.ended_by)
    return f"{result.started[:10]} {result.score:>6,}  {ending}{level}{cause}"
