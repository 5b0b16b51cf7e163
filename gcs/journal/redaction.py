"""A duel's journal as one seat may read it while the duel goes on."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import overload

from gcs.base.condition_values import without_values
from gcs.journal.catalogue_values import Catalogue
from gcs.journal.records import CardRecord, Header, Journal, Record, SeatRecord, Snapshot
from gcs.model.commands import Choose, Play
from gcs.observation.visibility import HIDDEN, is_secret, redacted_events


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

    def _redacted(self, record: Record) -> Record:
        snapshot, command, line = record.snapshot, record.command, record.line
        secrets = secret_cards(self.catalogue, snapshot, self._seat)
        named = [command.card] if isinstance(command, Play) else []
        if secrets.keys() & (command.options if isinstance(command, Choose) else named):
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
            events=redacted_events(record.events, secrets),
            checklists=tuple(one for one in record.checklists if one.card not in secrets),
            unmet=tuple(map(without_values, record.unmet)),
            forecast=None,
            state={},
        )


def secret_cards(
    catalogue: Catalogue, snapshot: Snapshot, seat: int | None
) -> dict[int, tuple[str, str]]:
    """The zone and type of each card that this seat may not know. `None` is an onlooker."""
    return {
        card.uid: (zone, card_type(catalogue, card))
        for owner in snapshot.seats
        if owner.side != seat
        for zone, cards in owner.zones.items()
        for card in cards
        if is_secret(zone, card_type(catalogue, card))
    }


def card_type(catalogue: Catalogue, card: CardRecord) -> str:
    entry = catalogue.card(card.id)
    return entry.type if entry else ""


def _face_down(seat: SeatRecord, secrets: Container[int]) -> SeatRecord:
    zones = {
        zone: tuple(CardRecord(card.uid, HIDDEN) if card.uid in secrets else card for card in cards)
        for zone, cards in seat.zones.items()
    }
    return replace(seat, zones=zones)
