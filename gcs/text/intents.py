"""An intent in a few words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from gcs import events
from gcs.model.forecasts import Intent
from gcs.text.arithmetic import explain
from gcs.text.narration import is_about_hidden


def intent_effects(
    intent: Intent, performer: int, hero: int, hidden: Container[str] = ()
) -> tuple[str, ...]:
    """What a move does besides its hits, or why it will not be made."""
    if not intent.acts:
        return (intent.why_not,)
    shown = [one for one in intent.effects if not (hidden and is_about_hidden(one, hidden))]
    effects = [text for event in shown if (text := _effect(event, performer, hero))]
    if len(effects) < 2:
        return tuple(effects)
    return tuple(text if n == 1 else f"{text} ×{n}" for text, n in Counter(effects).items())


def intent_arithmetic(intent: Intent, performer: int) -> list[str]:
    """How the size of each different hit is worked out."""
    hits = (event for event in intent.effects if isinstance(event, events.DamageDealt))
    return [*dict.fromkeys(explain(hit.terms) for hit in hits if hit.target.uid != performer)]


def _effect(event: events.Event, performer: int, hero: int) -> str:
    match event:
        case events.DamageDealt():
            return f"loses {event.hp_lost} HP" if event.target.uid == performer else ""
        case events.StatusChanged() if event.unit.uid == performer:
            return f"{event.amount:+} {event.status.name}"
        case events.StatusChanged() if event.unit.uid == hero:
            return f"{event.status.name} {event.amount}"
        case events.StatusChanged():
            return f"{event.amount:+} {event.status.name} to {event.unit.name}"
        case events.ArmorChanged():
            whom = {performer: "", hero: "you "}.get(event.unit.uid, f"{event.unit.name} ")
            return f"{whom}{event.amount:+} armor"
        case events.Healed():
            whom = "" if event.unit.uid == performer else f"{event.unit.name} "
            return f"heals {whom}{event.amount}"
        case events.Summoned():
            return f"calls {event.unit.name}"
        case events.Fled():
            return "flees"
        case events.CardMoved(previous="items"):
            return f"takes {event.card.name}"
        case events.RelicLost():
            return f"takes {event.relic.name}"
        case events.UnitMoved():
            whom = "" if event.unit.uid == performer else f"{event.unit.name} "
            return f"moves {whom}to {event.place}"
        case events.ResourceChanged():
            return f"{event.amount:+} {event.resource.name}"
        case events.CardMoved():
            return f"{event.card.name} to {event.zone}"
        case events.GoldChanged():
            return f"{event.amount:+} gold"
        case events.EnergyChanged():
            return f"{event.amount:+} energy"
    return ""
