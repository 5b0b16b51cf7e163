"""Says what killed a unit."""

from __future__ import annotations

from collections.abc import Sequence

from gcs.events import (
    CardPlayed,
    DamageDealt,
    Destroyed,
    Event,
    ItemUsed,
    MovePerformed,
    OptionChosen,
    TriggerFired,
)


def cause_of_death(events: Sequence[Event], uid: int) -> str:
    """Such as "Crow's Peck, for 4". `events` are one command's. Empty if it did not die in them."""
    for event in reversed(events):
        if isinstance(event, DamageDealt) and (event.target.uid, event.hp) == (uid, 0):
            cause = _nearest_actor(events, event) or (event.source and event.source.name)
            return f"{cause}, for {event.amount}" if cause else f"a blow of {event.amount}"
        if isinstance(event, Destroyed) and event.unit.uid == uid:
            return _nearest_actor(events, event)
    return ""


def _nearest_actor(events: Sequence[Event], event: Event) -> str:
    while event.cause is not None:
        match event := events[event.cause]:
            case MovePerformed(unit=unit, name=move):
                return f"{unit.name}'s {move}"
            case TriggerFired(owner=named) | CardPlayed(card=named) | ItemUsed(item=named):
                return named.name
            case OptionChosen(name=name):
                return f"the choice “{name}”"
    return ""
