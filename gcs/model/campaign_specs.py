"""Campaigns and events after compiling."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gcs.content.definitions.campaigns import CampaignDef, StopKind
from gcs.content.definitions.events import EventDef, EventOptionDef
from gcs.model.specs import Code, Condition


class EventOption(NamedTuple):
    """One option of an event."""

    id: str
    name: str
    condition: Condition | None
    code: Code
    next: str
    definition: EventOptionDef


@dataclass(frozen=True, slots=True, eq=False)
class EventSpec:
    key: str
    name: str
    condition: Condition | None
    options: tuple[EventOption, ...]
    definition: EventDef


class FloorSpec(NamedTuple):
    stops: tuple[StopKind, ...]
    width: tuple[int, int]
    pools: Mapping[StopKind, tuple[str, ...]]
    """The keys of the encounters or events that each kind of stop draws from."""

    @classmethod
    def of(cls, kind: StopKind, key: str) -> FloorSpec:
        return cls((kind,), (1, 1), {kind: (key,)})


@dataclass(frozen=True, slots=True)
class ActSpec:
    name: str
    floors: tuple[FloorSpec, ...]
    description: str = ""
    heal: int = 0


@dataclass(frozen=True, slots=True)
class CampaignSpec:
    key: str
    name: str
    player: str | None
    heroes: Mapping[str, tuple[str, ...]]
    """The units to choose among, each with its reward pool."""
    acts: tuple[ActSpec, ...]
    """A plain list of encounters is one act, with one stop on each floor."""
    definition: CampaignDef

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
            if kind != "event"
            for key in pool
        )
