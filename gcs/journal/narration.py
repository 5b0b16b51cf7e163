"""Narrates the events of one record."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from gcs.engine.board import is_face_down
from gcs.events import Event, Ref
from gcs.journal.duels import heroes, is_tie
from gcs.journal.records import Journal, Record
from gcs.journal.redaction import card_type, secret_cards
from gcs.observation.visibility import redacted_events
from gcs.text.narration import DuelFacts, is_about_hidden, narrate_command


class NarratedEvent(NamedTuple):
    event: Event
    line: str | None
    """Its line in the log, if it has one."""


def narrate_record(
    journal: Journal, record: Record, *, redact: bool, hidden: Container[str] = ()
) -> list[NarratedEvent]:
    """With `redact`, a duel's events and lines hold only what both seats may know.

    Events about the statuses and resources in `hidden` are left out.
    """
    snapshot, happened, catalogue = record.snapshot, record.events, journal.catalogue
    duel = duel_facts(journal, record)
    if duel and redact:
        happened = redacted_events(happened, secret_cards(catalogue, snapshot, None))
    held = (*catalogue.relics.items(), *catalogue.modifiers.items())
    relics = {Ref(0, id, entry.name) for id, entry in held}
    lines = narrate_command(happened, snapshot.energy_name, duel, relics, hidden)
    told = map(NarratedEvent, happened, (line and catalogue.words(line) for line in lines))
    return [one for one in told if not is_about_hidden(one.event, hidden)]


def duel_facts(journal: Journal, record: Record) -> DuelFacts | None:
    snapshot = record.snapshot
    if len(snapshot.seats) < 2:
        return None
    cards = [
        (card, seat.side)
        for seat in snapshot.seats
        for pile in seat.zones.values()
        for card in pile
    ]
    leaders = heroes(snapshot)
    minions = {unit.uid: unit.side for unit in snapshot.units if unit not in leaders}
    return DuelFacts(
        heroes=[hero.name for hero in leaders],
        sides={card.uid: side for card, side in cards} | minions,
        traps={card.uid for card, _ in cards if is_face_down(card_type(journal.catalogue, card))},
        tied=is_tie(snapshot),
    )
