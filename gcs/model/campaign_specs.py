"""Campaigns and events after compiling."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gcs.base.value_classes import value_class
from gcs.content.definitions.campaigns import CampaignDef, DropDef, RestDef, ShopDef, StopKind
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.options import OptionDef
from gcs.model.specs import Code, Condition, Rational


class OptionSpec(NamedTuple):
    """An author's option: of an event, at a rest, in a shop or among rewards."""

    id: str
    name: str
    condition: Condition | None
    code: Code
    definition: OptionDef
    values: Mapping[str, Rational]
    """Those of the relic that brings it, if one does."""
    next: str = ""
    outcome: str = ""
    """These two are for an event's."""


@dataclass(frozen=True, slots=True, eq=False)
class EventSpec:
    key: str
    name: str
    condition: Condition | None
    options: tuple[OptionSpec, ...]
    definition: EventDef


class StopSpec(NamedTuple):
    """A kind of stop. The six built-in kinds take their settings from the campaign."""

    id: StopKind
    name: str
    text: str
    """Empty where it is worked out from what the stop offers."""
    symbol: str
    """Empty for a built-in kind, which each front end draws in its own way."""
    stage: Literal["battle", "event", "rest", "shop"]
    pool: tuple[str, ...] = ()
    """The encounters or events that it draws from on any floor."""
    drop: DropDef | None = None
    rest: RestDef = RestDef()
    shop: ShopDef = ShopDef()
    options: tuple[OptionSpec, ...] = ()
    """Those of its `rest` or its `shop`."""


def built_in_stops(
    campaign: CampaignDef,
    at_rests: tuple[OptionSpec, ...] = (),
    in_shops: tuple[OptionSpec, ...] = (),
) -> dict[StopKind, StopSpec]:
    drops, rest, shop = campaign.drops, campaign.rest, campaign.shop
    stops = (
        StopSpec("battle", "Battle", "A fight.", "", "battle", drop=drops.battle),
        StopSpec("elite", "Elite", "A harder fight.", "", "battle", drop=drops.elite),
        StopSpec("boss", "Boss", "The fight that ends the act.", "", "battle", drop=drops.boss),
        StopSpec("event", "Event", "A meeting, and a choice to make.", "", "event"),
        StopSpec("rest", "Rest", "", "", "rest", rest=rest, options=at_rests),
        StopSpec("shop", "Shop", "", "", "shop", shop=shop, options=in_shops),
    )
    return {stop.id: stop for stop in stops}


class FloorSpec(NamedTuple):
    stops: tuple[StopKind, ...]
    width: tuple[int, int]
    pools: Mapping[StopKind, tuple[str, ...]]
    """The keys of the encounters or events that each kind of stop draws from."""

    @classmethod
    def of(cls, kind: StopKind, key: str) -> FloorSpec:
        return cls((kind,), (1, 1), {kind: (key,)})


@value_class
class ActSpec:
    name: str
    floors: tuple[FloorSpec, ...]
    description: str = ""
    heal: int = 0

    def __hash__(self) -> int:
        return hash(self.name)


@value_class
class CampaignSpec:
    key: str
    name: str
    player: str | None
    heroes: Mapping[str, tuple[str, ...]]
    """The units to choose among, each with its reward pool."""
    acts: tuple[ActSpec, ...]
    """A plain list of encounters is one act, with one stop on each floor."""
    definition: CampaignDef
    stops: Mapping[StopKind, StopSpec]
    """Every kind of stop that it could have."""

    @property
    def has_map(self) -> bool:
        return bool(self.definition.acts)

    @property
    def encounters(self) -> tuple[str, ...]:
        """Every encounter that it can lead to. A plain list's are in order."""
        return tuple(
            key
            for act in self.acts
            for floor in act.floors
            for kind, pool in floor.pools.items()
            if self.stops[kind].stage == "battle"
            for key in pool
        )
