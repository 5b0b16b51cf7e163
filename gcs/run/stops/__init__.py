"""What happens at a stop, by the stage that its kind is in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.run.stops.battles import BattleStop
from gcs.run.stops.events import EventStop
from gcs.run.stops.rests import RestStop
from gcs.run.stops.rules import StopRules
from gcs.run.stops.shops import ShopStop

STOPS: Final[Mapping[str, StopRules]] = {
    "battle": BattleStop(),
    "event": EventStop(),
    "rest": RestStop(),
    "shop": ShopStop(),
}
