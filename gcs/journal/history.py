"""Questions about a record that need the catalogue, or earlier records.

The iterators are lazy and run newest first, so a view pays only for the rows that it shows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gcs.base.phases import INITIALIZE, PhaseChange
from gcs.base.value_classes import value_class
from gcs.events import Event, PhaseChanged, Planned
from gcs.journal.catalogue_values import Catalogue, CatalogueEntry, Trait
from gcs.journal.records import Record, Snapshot, Trail
from gcs.model.forecasts import Forecast, LedgerLine
from gcs.model.ledger import ledger_of


@value_class
class Round:
    """One ending of the player's turn: what was forecast, and what then happened."""

    turn: int
    index: int
    """The record in which the turn ended."""
    forecast: Forecast | None
    """`None` if a card or a choice ended the turn, since no forecast covers that."""
    events: tuple[Event, ...]
    """From there to the next PlayerPhase, across any choices on the way."""
    ledger: tuple[LedgerLine, ...] = ()
    """What those events did to the hero's HP."""


class Skimmed(NamedTuple):
    """A record's trail, and its changes of phase."""

    trail: Trail
    events: tuple[Event, ...]


class LiveTrait(NamedTuple):
    holder: int
    """The `uid` of the unit that holds it. A card's and the encounter's are the hero's."""
    source: str
    """`unit`, `keyword`, `relic`, `modifier`, `status`, `card`, `item` or `encounter`."""
    owner: str
    """The name of what carries it."""
    trait: Trait
    stacks: int = 0


def lineage(records: Sequence[Record], index: int) -> Iterator[Record]:
    """The commands that led to a record, back to the start of the run, less those undone."""
    at: int | None = index
    while at is not None:
        record = records[at]
        if record.trail.restores is None:
            yield record
        at = record.trail.parent if record.trail.restores is None else record.trail.restores


def phase_history(records: Sequence[Record], index: int) -> Iterator[PhaseChange]:
    """The phase history of that record's battle."""
    return phases_along(records.__getitem__, index)


def phases_along(read: Callable[[int], Record | Skimmed], index: int) -> Iterator[PhaseChange]:
    at = read(index).trail.phases
    while at is not None:
        record = read(at)
        for event in reversed(record.events):
            if isinstance(event, PhaseChanged):
                yield PhaseChange(event.phase, event.turn, event.reason)
                if event.phase is INITIALIZE:
                    return
        parent = record.trail.parent
        at = None if parent is None else read(parent).trail.phases


def rounds(records: Sequence[Record], index: int) -> Iterator[Round]:
    """The rounds of that record's battle."""
    at, last = records[index].trail.round, index
    while at is not None:
        record = records[at]
        if record.trail.parent is None or record.trail.battle == at:
            return
        before = records[record.trail.parent]
        forecast = before.forecast if record.line == "end" else None
        events, seen = _until_waiting(records, record, last), before.snapshot
        hero = next(unit for unit in seen.units if unit.uid == seen.seats[0].hero)
        ledger = ledger_of([*events], hero.uid, hero.hp, hero.max_hp)
        yield Round(seen.turn, at, forecast, events, ledger)
        at, last = before.trail.round, before.index


def _until_waiting(records: Sequence[Record], first: Record, last: int) -> tuple[Event, ...]:
    if first.snapshot.choice is None:
        return first.events
    events: tuple[Event, ...] = ()
    for record in lineage(records, last):
        events = record.events + (events if record.snapshot.choice is not None else ())
        if record.index <= first.index:
            break
    return events


def last_walk(records: Sequence[Record], index: int, uid: int) -> Planned | None:
    """The latest planning of one enemy, as of that record."""
    at = records[index].trail.plans.get(uid)
    events = () if at is None else reversed(records[at].events)
    return next((one for one in events if isinstance(one, Planned) and one.unit.uid == uid), None)


def live_traits(catalogue: Catalogue, snapshot: Snapshot) -> Iterator[LiveTrait]:
    """Every trigger and hook in force: each unit's, then the cards', then the encounter's."""

    def carried(
        holder: int, source: str, entry: CatalogueEntry | None, stacks: int = 0
    ) -> list[LiveTrait]:
        if entry is None:
            return []
        return [LiveTrait(holder, source, entry.name, trait, stacks) for trait in entry.traits]

    for unit in snapshot.units:
        if unit.fate not in ("dead", "fled"):
            yield from carried(unit.uid, "unit", catalogue.unit(unit.key))
            for id in unit.keywords:
                yield from carried(unit.uid, "keyword", catalogue.keywords.get(id))
            for id in unit.modifiers:
                yield from carried(unit.uid, "modifier", catalogue.modifiers.get(id))
            for id in unit.relics:
                yield from carried(unit.uid, "relic", catalogue.relics.get(id))
            for id, stacks in unit.statuses.items():
                yield from carried(unit.uid, "status", catalogue.statuses.get(id), stacks)
    for seat in snapshot.seats:
        for zone in dict.fromkeys(("in_play", "hand", *seat.zones)):
            # In the order of `uid`, which gives away nothing of the draw order.
            cards = seat.zones.get(zone, ())
            for card in sorted(cards) if zone == "draw" else cards:
                if (entry := catalogue.card(card.id)) is None:
                    continue
                source = "item" if zone == "items" else "card"
                for part in (entry, *map(catalogue.keywords.get, entry.keywords)):
                    found = carried(card.host or seat.hero, source, part)
                    yield from (live for live in found if _is_live(live.trait, entry, zone))
    for seat in snapshot.seats[:1]:
        yield from carried(seat.hero, "encounter", catalogue.encounters.get(snapshot.encounter))


def _is_live(trait: Trait, card: CatalogueEntry, zone: str) -> bool:
    if "deck" in trait.zones:
        return zone not in ("exhaust", "graveyard", "aside")
    if trait.zones:
        return zone in trait.zones
    stays = "power" in card.tags or bool(card.type)
    usual = "items" if card.type == "item" else "in_play" if stays else "hand"
    return zone == usual or (trait.of == "this" and zone in ("in_play", "hand"))
