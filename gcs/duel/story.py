"""What happened in a duel, in words that both seats may read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gcs import events
from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.base.phases import OUTCOMES
from gcs.engine.board import is_face_down
from gcs.journal import Record
from gcs.model.commands import TimeOut
from gcs.model.entities import DRAW, HAND, IN_PLAY
from gcs.text.narration import narrate


def story(battle: Battle, record: Record) -> Iterator[str]:
    """The lines for one command. They name no trap that is set, and no card that stays hidden."""
    if isinstance(record.command, TimeOut):
        yield "Time has run out."
    for event in record.events:
        if line := _line(battle, event, record.events):
            yield line


def _line(battle: Battle, event: events.Event, all_events: Sequence[events.Event]) -> str | None:
    names = [seat.hero.name for seat in battle.seats]
    cards = state_of(battle).cards
    match event:
        case events.PhaseChanged() if event.phase in OUTCOMES:
            return (
                "The duel is a tie." if battle.winner is None else f"{names[battle.winner]} wins."
            )
        case events.TurnStarted():
            return f"Turn {event.turn}: {names[event.side]}."
        case events.CardPlayed():
            card = cards[event.card.uid]
            if is_face_down(card.spec.type):
                return f"{names[card.side]} sets a trap."
            target = f" on {event.target.name}" if event.target else ""
            return f"{names[card.side]} plays {event.card.name}{target}."
        case events.TriggerFired() if event.owner.uid in cards and is_face_down(
            cards[event.owner.uid].spec.type
        ):
            return f"{event.holder.name}'s trap springs: {event.owner.name}."
        case events.CardMoved(zone=zone) if zone in (HAND, DRAW):
            return f"{event.card.name} leaves play." if event.previous == IN_PLAY else None
        case events.CardChanged():
            card = cards[event.card.uid]
            return (
                None
                if card.zone in (HAND, DRAW) or is_face_down(card.spec.type)
                else narrate(event)
            )
        case events.CardMoved(zone="in_play"):
            return None
        case events.EnergyChanged():
            energy = state_of(battle).encounter.energy_name
            return narrate(event, energy) if _is_effect(event, all_events) else None
    return narrate(event)


def _is_effect(event: events.Event, all_events: Sequence[events.Event]) -> bool:
    return event.cause is not None and isinstance(all_events[event.cause], events.StepRan)
