"""The table of the kinds of stop on a map."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.content.definitions.campaigns import StopKind
from gcs.run.stops.battles import BattleStop
from gcs.run.stops.events import EventStop
from gcs.run.stops.rests import RestStop
from gcs.run.stops.rules import StopRules
from gcs.run.stops.shops import ShopStop

STOPS: Final[Mapping[StopKind, StopRules]] = {
    "battle": BattleStop("battle", "A fight."),
    "elite": BattleStop("battle", "A harder fight."),
    "boss": BattleStop("battle", "The fight that ends the act."),
    "event": EventStop("event", "Something on the road, and a choice to make."),
    "rest": RestStop("rest", "Heal, or upgrade a card."),
    "shop": ShopStop("shop", "Buy cards and relics, or remove a card."),
}
