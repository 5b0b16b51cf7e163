"""The record that is selected on the timeline, with the lookups that the tabs share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gcs.journal import Catalogue, Checklist, Journal, Record, SeatRecord, Snapshot, UnitRecord
from gcs.journal.narration import duel_facts
from gcs.text.narration import DuelFacts


@dataclass(frozen=True)
class SelectedRecord:
    journal: Journal
    index: int
    secret_draws: bool = False

    @cached_property
    def record(self) -> Record:
        return self.journal.records[self.index]

    @property
    def snapshot(self) -> Snapshot:
        return self.record.snapshot

    @property
    def catalogue(self) -> Catalogue:
        return self.journal.catalogue

    @property
    def enemies(self) -> list[UnitRecord]:
        """The units that a FlowGraph drives, the living first."""
        return sorted(
            (one for one in self.snapshot.units if one.plan_state), key=lambda one: bool(one.fate)
        )

    @cached_property
    def duel(self) -> DuelFacts | None:
        return duel_facts(self.journal, self.record)

    @cached_property
    def names(self) -> dict[int, str]:
        """By `uid`. Units that share a name also get their script name, such as `enemy2`.

        In a duel, a minion has its owner's name before its own.
        """
        units, duel = self.snapshot.units, self.duel
        names = [
            f"{duel.heroes[unit.side]}'s {unit.name}"
            if duel and unit.uid in duel.sides
            else unit.name
            for unit in units
        ]
        return {
            unit.uid: name if names.count(name) == 1 else f"{name} ({unit.word})"
            for unit, name in zip(units, names, strict=True)
        }

    def checklists(self, seat: SeatRecord) -> list[Checklist]:
        held = {card.uid for card in seat.zones.get("hand", ())}
        return [one for one in self.record.checklists if one.card in held]

    @property
    def seats(self) -> list[SeatRecord]:
        """The seats, with the active one first."""
        return sorted(self.snapshot.seats, key=lambda seat: seat.side != self.snapshot.active)

    def move_name(self, uid: int, move: str) -> str:
        for unit in self.snapshot.units:
            graph = self.catalogue.graphs.get(unit.plan_state.graph) if unit.plan_state else None
            if unit.uid == uid and graph and move in graph.nodes:
                return graph.nodes[move].name
        return move

    def recent(self, most: int) -> Iterator[Record]:
        """This battle's records up to here, newest first."""
        first = max(self.record.trail.battle, self.index - most + 1)
        at: int | None = self.index
        while at is not None and at >= first:
            record = self.journal.records[at]
            yield record
            at = record.trail.parent if record.trail.restores is None else record.trail.restores
