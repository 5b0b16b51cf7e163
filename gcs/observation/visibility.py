"""The one place that decides what a seat may know.

A seat may not know the order of any draw pile, or the other seat's hand, draw pile, face-down
cards and open choice. Observations, handles, samples, previews, logs and the Monitor all ask here.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, Final

from gcs.engine.board import is_face_down
from gcs.engine.live_cards import live_zone
from gcs.events import (
    CardChanged,
    CardMoved,
    CardPlayed,
    ConditionTested,
    Event,
    Ref,
    StepRan,
    TriggerFired,
)
from gcs.model.entities import ASIDE, DRAW, HAND, IN_PLAY, RESOLVING, Card, Seat
from gcs.model.state import State
from gcs.model.step_values import OpenChoice

HIDDEN: Final = "(hidden)"
"""Stands in for the name of a secret card."""


def is_secret(zone: str, card_type: str) -> bool:
    """Whether only its owner may know a card that is there."""
    if zone in (IN_PLAY, RESOLVING):
        return is_face_down(card_type)
    return zone in (HAND, DRAW, ASIDE) and card_type != "item"


def hidden_cards(state: State, seat: int) -> list[Card]:
    """The cards that this seat may not know."""
    return [
        card
        for card in (state.cards.values() if state.is_duel else ())
        if card.side != seat and is_secret(card.zone, card.spec.type)
    ]


def visible_cards(owner: Seat, zone: str, seat: int | None) -> list[Card]:
    """One zone as a seat sees it. `None` sees every seat's cards, but not the draw order."""
    cards = owner.zones.get(zone, [])
    if seat not in (None, owner.side):
        return [card for card in cards if not is_secret(zone, card.spec.type)]
    return sorted(cards, key=lambda card: (card.spec.name, card.uid)) if zone == DRAW else [*cards]


def visible_choice(state: State, seat: int) -> OpenChoice | None:
    return state.choice if state.choice is not None and state.choice.side == seat else None


def could_react_unseen(state: State, seat: int) -> bool:
    """Whether a hidden card might answer this seat's command. Then even silence tells it something.

    The whole unseen deck counts, not just the hand, or this answer would itself be a leak.
    """
    return any(
        card.zone == IN_PLAY
        or card.spec.traits.zones
        or (card.spec.traits.triggers and live_zone(card) == HAND)
        for card in hidden_cards(state, seat)
    )


def redacted_events(
    events: Sequence[Event], secrets: Mapping[int, tuple[str, str]]
) -> tuple[Event, ...]:
    """One command's events, less what they tell of secret cards.

    `secrets` has the zone and the type of each card that is secret after the command. Such a card
    is still named where it was in sight at the time, as a minion is while it returns to a hand.
    """
    if not secrets:
        return tuple(events)
    zones = {uid: zone for uid, (zone, _) in secrets.items()}
    for event in reversed(events):
        if isinstance(event, CardMoved) and event.card.uid in zones:
            zones[event.card.uid] = event.previous
    redacted: list[Event] = []
    about_secrets: set[int | None] = set()
    for event in events:
        values = {field.name: getattr(event, field.name) for field in fields(event)}
        changes: dict[str, Any] = {
            name: Ref(ref.uid, "", HIDDEN)
            for name, ref in values.items()
            if isinstance(ref, Ref) and ref.uid in secrets
            if not _shows_card(event, zones[ref.uid], secrets[ref.uid][1])
        }
        if isinstance(event, CardMoved) and event.card.uid in zones:
            zones[event.card.uid] = event.zone
        if changes or event.cause in about_secrets:
            # Where a card's effects were written would name it as surely as its name.
            about_secrets.add(event.id)
            changes |= {"origin": None} | ({"terms": ()} if "terms" in values else {})
            if "card" in changes and "after" in values:
                changes["after"] = None
            if isinstance(event, StepRan):
                changes["text"] = ""
            elif isinstance(event, CardChanged) and "card" in changes:
                changes["change"] = "changes"
            elif isinstance(event, ConditionTested):
                changes["condition"] = HIDDEN
        if isinstance(event, ConditionTested):
            # Any condition may have read a hand, a deck or a trap.
            changes["values"] = ""
        redacted.append(replace(event, **changes) if changes else event)
    return tuple(redacted)


def _shows_card(event: Event, zone: str, card_type: str) -> bool:
    """Whether everyone saw a card that was in `zone` as this event began."""
    match event:
        case CardMoved():
            return not (is_secret(zone, card_type) and is_secret(event.zone, card_type))
        case CardPlayed():
            return not is_face_down(card_type)
        case TriggerFired() if zone == IN_PLAY:
            return True
    return not is_secret(zone, card_type)
