"""The run that everyone is given on one day. Days are counted in UTC, to be the same for all."""

from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Final, NamedTuple

from gcs.model.content import Content, UnknownId
from gcs.model.rng import derive

_SEEDS: Final = 10**9


class DailyRun(NamedTuple):
    seed: int
    hero: str


def today() -> date:
    return datetime.now(UTC).date()


def daily_run(content: Content, campaign: str, day: date) -> DailyRun:
    """The heroes take turns. It is played at level 0."""
    if campaign not in content.campaigns:
        raise UnknownId.among("campaign", campaign, content.library.campaigns)
    spec = content.campaigns[campaign]
    heroes = [*spec.heroes] or [spec.player or ""]
    seed = derive(day.toordinal(), f"daily/{content.game.id}/{campaign}") % _SEEDS
    return DailyRun(seed, heroes[day.toordinal() % len(heroes)])
