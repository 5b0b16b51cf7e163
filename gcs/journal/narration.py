"""Narrates the events of one record."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from gcs.base.words import Words
from gcs.engine.board import is_face_down
from gcs.events import Event, Ref
from gcs.journal.catalogue_values import Catalogue
from gcs.journal.duels import heroes, is_tie
from gcs.journal.records import Journal, Record
from gcs.journal.redaction import card_type, secret_cards
from gcs.model.content import Content
from gcs.observation.visibility import redacted_events
from gcs.text.narration import DuelFacts, is_about_hidden, narrate_command


class NarratedEvent(NamedTuple):
    event: Event
    line: str | None
    """Its line in the log, if it has one."""


class Wording(NamedTuple):
    """What narration needs to know of the content."""

    relics: Container[Ref]
    """The run's modifiers too."""
    words: Words
    hidden: Container[str] = ()
    """Events about these statuses and resources are left out."""

    @classmethod
    def of(cls, named: Catalogue | Content, words: Words, hidden: Container[str] = ()) -> Wording:
        held = (named.relics, named.modifiers)
        return cls({Ref(0, id, one[id].name) for one in held for id in one}, words, hidden)


def narrate_record(
    journal: Journal, record: Record, *, redact: bool, wording: Wording | None = None
) -> list[NarratedEvent]:
    """With `redact`, a duel's events and lines hold only what both seats may know.

    `wording` defaults to that of the journal's catalogue, which a live game is slow to make.
    """
    snapshot, happened = record.snapshot, record.events
    relics, words, hidden = wording or Wording.of(journal.catalogue, journal.catalogue.words)
    duel = duel_facts(journal, record)
    if duel and redact:
        happened = redacted_events(happened, secret_cards(journal.catalogue, snapshot, None))
    lines = narrate_command(happened, snapshot.energy_name, duel, relics, hidden)
    if words.own:
        lines = [line and words(line) for line in lines]
    told = list(map(NarratedEvent, happened, lines))
    return [one for one in told if not is_about_hidden(one.event, hidden)] if hidden else told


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
