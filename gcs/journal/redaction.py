"""A duel's journal as one seat may read it while the duel goes on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, Final, overload

from gcs.engine.board import SLOTS
from gcs.events import CardChanged, Event, Ref, StepRan
from gcs.journal.records import CardRecord, Catalogue, Header, Journal, Record, SeatRecord
from gcs.model.commands import Choose, Play
from gcs.model.entities import DRAW, HAND, IN_PLAY

HIDDEN: Final = "(hidden)"
_FACE_DOWN: Final = frozenset(type for type, slot in SLOTS.items() if slot.hidden)


def has_secrets(journal: Journal) -> bool:
    last = journal.records[-1]
    return len(last.snapshot.seats) > 1 and not last.over


class RedactedJournal(Sequence[Record]):
    """Hides the hand, the deck and the traps of every seat but `seat`, until the duel is over.

    It is a `Journal`, and its own sequence of records.
    """

    def __init__(self, journal: Journal, seat: int | None) -> None:
        self._journal = journal
        self._seat = seat

    @property
    def header(self) -> Header:
        return self._journal.header

    @property
    def catalogue(self) -> Catalogue:
        return self._journal.catalogue

    @property
    def records(self) -> Sequence[Record]:
        return self if has_secrets(self._journal) else self._journal.records

    def refresh(self) -> int:
        return self._journal.refresh()

    def __len__(self) -> int:
        return len(self._journal.records)

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Record]: ...
    def __getitem__(self, index: int | slice) -> Record | Sequence[Record]:
        found = self._journal.records[index]
        return self._redacted(found) if isinstance(found, Record) else [*map(self._redacted, found)]

    def _is_secret(self, card: CardRecord, zone: str) -> bool:
        entry = self.catalogue.cards.get(card.id)
        return zone in (HAND, DRAW) or bool(zone == IN_PLAY and entry and entry.type in _FACE_DOWN)

    def _redacted(self, record: Record) -> Record:
        snapshot, command, line = record.snapshot, record.command, record.line
        secrets = {
            card.uid
            for seat in snapshot.seats
            if seat.side != self._seat
            for zone, cards in seat.zones.items()
            for card in cards
            if self._is_secret(card, zone)
        }
        named = [command.card] if isinstance(command, Play) else []
        if secrets.intersection(command.options if isinstance(command, Choose) else named):
            line = f"{line.split()[0]} {HIDDEN}"
        choice = snapshot.choice
        snapshot = replace(
            snapshot,
            seats=tuple(_face_down(seat, secrets) for seat in snapshot.seats),
            choice=choice and choice._replace(options=(HIDDEN,) * len(choice.options)),
        )
        return replace(
            record,
            line=line,
            snapshot=snapshot,
            events=_redacted_events(record.events, secrets),
            checklists=tuple(one for one in record.checklists if one.card not in secrets),
            forecast=None,
            state={},
        )


def _face_down(seat: SeatRecord, secrets: set[int]) -> SeatRecord:
    zones = {
        zone: tuple(CardRecord(card.uid, HIDDEN) if card.uid in secrets else card for card in cards)
        for zone, cards in seat.zones.items()
    }
    return replace(seat, zones=zones)


def _redacted_events(events: Sequence[Event], secrets: set[int]) -> tuple[Event, ...]:
    """Where a secret card's effects were written would name it as surely as its name."""
    redacted: list[Event] = []
    telling: set[int | None] = set()
    for event in events:
        values = {field.name: getattr(event, field.name) for field in fields(event)}
        changes: dict[str, Any] = {
            name: Ref(value.uid, "", HIDDEN)
            for name, value in values.items()
            if isinstance(value, Ref) and value.uid in secrets
        }
        if changes or event.cause in telling:
            telling.add(event.id)
            changes |= {"origin": None} | ({"terms": ()} if "terms" in values else {})
            if isinstance(event, StepRan):
                changes["text"] = ""
            elif isinstance(event, CardChanged) and "card" in changes:
                changes["change"] = "changes"
        redacted.append(replace(event, **changes) if changes else event)
    return tuple(redacted)
