"""Narrates the events of one record."""

from __future__ import annotations

from typing import NamedTuple

from gcs.engine.board import is_face_down
from gcs.events import Event
from gcs.journal.duels import heroes, is_tie
from gcs.journal.records import Journal, Record
from gcs.journal.redaction import card_type, secret_cards
from gcs.observation.visibility import redacted_events
from gcs.text.narration import DuelFacts, narrate_command


class NarratedEvent(NamedTuple):
    event: Event
    line: str | None
    """Its line in the log, if it has one."""


def narrate_record(journal: Journal, record: Record, *, redact: bool) -> list[NarratedEvent]:
    """With `redact`, a duel's events and lines hold only what both seats may know."""
    snapshot, happened, duel = record.snapshot, record.events, None
    if len(snapshot.seats) > 1:
        catalogue = journal.catalogue
        owned = [
            (card, seat.side)
            for seat in snapshot.seats
            for pile in seat.zones.values()
            for card in pile
        ]
        duel = DuelFacts(
            heroes=[hero.name for hero in heroes(snapshot)],
            sides={card.uid: side for card, side in owned},
            traps={card.uid for card, _ in owned if is_face_down(card_type(catalogue, card))},
            tied=is_tie(snapshot),
        )
        if redact:
            happened = redacted_events(happened, secret_cards(catalogue, snapshot, None))
    return list(map(NarratedEvent, happened, narrate_command(happened, snapshot.energy_name, duel)))
