"""The one narrator: events in words, for runs and duels, in the log, the Monitor and replays."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from gcs import events
from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.events import Event, Ref, Term
from gcs.text.grammar import id_in_words, join_words

_MOVES = {"exhaust": "is exhausted", "graveyard": "goes to the graveyard"}
_OUTCOMES = {BATTLE_WON: "The battle is won.", BATTLE_LOST: "The battle is lost."}
_PLUMBING = {events.StepRan, events.TriggerFired, events.Planned, events.TurnEnded}
"""Most events are these, and `match` would try every case on each."""


class DuelFacts(NamedTuple):
    """What the narrator must know to say whose turn, card or win it is."""

    heroes: Sequence[str]
    sides: Mapping[int, int]
    """The owner of each card and minion, by its `uid`."""
    traps: Container[int] = ()
    tied: bool = False


def narrate_command(
    happened: Sequence[Event],
    energy: str = "energy",
    duel: DuelFacts | None = None,
    relics: Container[Ref] = (),
    hidden: Container[str] = (),
) -> list[str | None]:
    """A line or `None` for each event of a command. In a duel, redact the events first.

    What happens between battles gets no lines, because the run's `news` tells of it. Each of
    `relics` that fires is named all the same. `hidden` is `Content.hidden`, and those get none.
    """
    between_battles: set[int | None] = set()
    lines: list[str | None] = []
    for event in happened:
        if isinstance(event, events.RunEvent) or event.cause in between_battles:
            between_battles.add(event.id)
            lines.append(None)
        elif hidden and is_about_hidden(event, hidden):
            lines.append(None)
        else:
            lines.append(_in_duel(event, energy, duel) if duel else narrate(event, energy))
    if duel:
        _name_seats(happened, lines, energy, duel)
    _name_relics(happened, lines, relics)
    return lines


def is_about_hidden(event: Event, hidden: Container[str]) -> bool:
    if isinstance(event, events.StatusChanged):
        return f"status {event.status.id}" in hidden
    return isinstance(event, events.ResourceChanged) and f"resource {event.resource.id}" in hidden


def _name_seats(
    happened: Sequence[Event], lines: list[str | None], energy: str, duel: DuelFacts
) -> None:
    """Says whose energy or gold a step changed. The step tells, since older events name no seat."""
    performers = {one.id: one.performer for one in happened if isinstance(one, events.StepRan)}
    for place, event in enumerate(happened):
        unit = None if event.cause is None else performers.get(event.cause)
        if unit and lines[place] and isinstance(event, events.EnergyChanged | events.GoldChanged):
            seat = duel.heroes[duel.sides[unit.uid]] if unit.uid in duel.sides else unit.name
            noun = energy if isinstance(event, events.EnergyChanged) else "gold"
            lines[place] = f"{seat} {_change(event.amount)} {noun}."


def _name_relics(
    happened: Sequence[Event], lines: list[str | None], relics: Container[Ref]
) -> None:
    """A relic's name goes before each line that it causes, or on a line of its own if none."""
    firings: dict[int | None, tuple[int, str]] = {}
    for place, event in enumerate(happened):
        if type(event) is events.TriggerFired:
            if event.owner in relics:
                firings[event.id] = place, event.owner.name
                lines[place] = f"{event.owner.name} takes effect."
        elif firings and event.cause in firings:
            fired, name = firings[event.id] = firings[event.cause]
            if lines[place]:
                lines[fired], lines[place] = None, f"{name}: {lines[place]}"


def with_owners(event: Event, duel: DuelFacts) -> Event:
    """The event, with "Ada's Imp" for "Imp". Both seats of a duel may hold the same cards."""
    owned: dict[str, Any] = {
        field.name: ref._replace(name=f"{duel.heroes[duel.sides[ref.uid]]}'s {ref.name}")
        for field in fields(event)
        if isinstance(ref := getattr(event, field.name), Ref) and ref.id and ref.uid in duel.sides
    }
    return replace(event, **owned) if owned else event


def _in_duel(event: Event, energy: str, duel: DuelFacts) -> str | None:
    """A redacted card has no id."""
    owned = with_owners(event, duel)
    match event:
        case events.PhaseChanged(phase=phase) if phase in (BATTLE_WON, BATTLE_LOST):
            winner = duel.heroes[phase == BATTLE_LOST]
            return "The duel is a tie." if duel.tied else f"{winner} wins."
        case events.TurnStarted():
            return f"Turn {event.turn}: {duel.heroes[event.side]}."
        case events.CardPlayed(card=card) if isinstance(owned, events.CardPlayed):
            owner = duel.heroes[duel.sides.get(card.uid, 0)]
            target = f" on {owned.target.name}" if owned.target else ""
            return f"{owner} plays {card.name}{target}." if card.id else f"{owner} sets a trap."
        case events.TriggerFired() if event.owner.uid in duel.traps and event.owner.id:
            return f"{event.holder.name}'s trap springs: {event.owner.name}."
        case events.CardChanged(card=card) if card.uid in duel.traps:
            return None
        case events.CardMoved(card=card) | events.CardChanged(card=card) if not card.id:
            return None
    return narrate(owned, energy)


def narrate(event: Event, energy: str = "energy") -> str | None:
    """The event as a line of the game's log, or `None` if it is only plumbing."""
    if type(event) in _PLUMBING:
        return None
    match event:
        case events.CardMoved():
            return _move(event)
        case events.DamageDealt():
            return _damage(event)
        case events.ArmorChanged():
            is_routine = _by_rule(event.terms, "reset_armor")
            return None if is_routine else f"{event.unit.name} {_change(event.amount)} armor."
        case events.PhaseChanged():
            return _OUTCOMES.get(event.phase)
        case events.TurnStarted(side=0):
            return f"Turn {event.turn} begins."
        case events.CardPlayed():
            target = f" on {event.target.name}" if event.target else ""
            return f"Played {event.card.name}{target}."
        case events.MovePerformed():
            return f"{event.unit.name} uses {event.name}."
        case events.AttackDeclared():
            return f"{event.unit.name} attacks {event.target.name}."
        case events.AbilityUsed():
            target = f" on {event.target.name}" if event.target else ""
            return f"{event.unit.name} uses its ability{target}."
        case events.ItemUsed():
            target = f" on {event.target.name}" if event.target else ""
            return f"Used {event.item.name}{target}."
        case events.ExtraTurnGained():
            return f"Gained {event.amount} extra turn{'s' * (event.amount > 1)}."
        case events.UnitMoved():
            return f"{event.unit.name} moves to place {event.place}."
        case events.ResourceChanged() if not _by_rule(event.terms, "per_turn", "unspent"):
            return f"{event.resource.name} {event.amount:+} (now {event.total})."
        case events.RelicLost():
            return f"{event.unit.name} loses the relic {event.relic.name}."
        case events.StatsChanged(silenced=True):
            return f"{event.unit.name} is silenced."
        case events.StatsChanged():
            return f"{event.unit.name} gets {event.attack:+}/{event.hp:+}."
        case events.MoveSkipped():
            return f"{event.unit.name} cannot act: {event.reason}."
        case events.Healed():
            return f"{event.unit.name} heals {event.amount} HP."
        case events.MaxHpChanged() if event.amount:
            return f"{event.unit.name} {_change(event.amount)} max HP."
        case events.StatusChanged(stacks=0):
            return f"{event.status.name} leaves {event.unit.name}."
        case events.StatusChanged() if abs(event.stacks) > abs(event.stacks - event.amount):
            return f"{event.unit.name} {_change(event.amount)} {event.status.name}."
        case events.EnergyChanged() if event.amount > 0 and not _by_rule(
            event.terms, "energy_per_turn", "ramp"
        ):
            return f"Gained {event.amount} {energy}."
        case events.GoldChanged() if event.amount:
            return f"{'Gained' if event.amount > 0 else 'Lost'} {abs(event.amount)} gold."
        case events.CardChanged(by_rule=False):
            return f"{event.card.name}: {event.change.rstrip('.')}."
        case events.RelicGained():
            return f"{event.unit.name} gains the relic {event.relic.name}."
        case events.Summoned():
            return f"{event.unit.name} arrives."
        case events.Died():
            return f"{event.unit.name} falls."
        case events.Fled():
            return f"{event.unit.name} flees."
        case events.Cancelled():
            return f"Cancelled: {event.what.replace('_', ' ')}."
        case events.ChainCut():
            return "An endless chain of effects is cut short."
    return None


def _move(move: events.CardMoved) -> str | None:
    name, previous, zone = move.card.name, move.previous, move.zone
    if "items" in (zone, previous):
        return f"Gained the item {name}." if zone == "items" else f"{name} is gone."
    if zone == "discard" and (move.reason or previous == "in_play"):
        return f"{name} is discarded{move.reason and f': {move.reason}'}."
    if zone in _MOVES:
        return f"{name} {_MOVES[zone]}."
    if previous == "in_play" and zone in ("hand", "draw"):
        return f"{name} returns to the {zone}{' pile' * (zone == 'draw')}."
    if previous == "aside" and zone != "in_play":
        return (
            f"{name} is added to the {id_in_words(zone)}{' pile' * (zone in ('draw', 'discard'))}."
        )
    return None


def _damage(hit: events.DamageDealt) -> str:
    target = hit.target.name
    if hit.kind == "lose_hp":
        return f"{target} loses {hit.hp_lost} HP."
    blocked = f" ({hit.absorbed} blocked)" if hit.absorbed else ""
    if hit.kind == "attack" and hit.source and hit.source != hit.target:
        return f"{hit.source.name} hits {target} for {hit.amount}{blocked}."
    damage = join_words(id_in_words(hit.element), "damage")
    return f"{target} takes {hit.amount} {damage}{blocked}."


def _change(amount: int) -> str:
    return f"{'gains' if amount >= 0 else 'loses'} {abs(amount)}"


def _by_rule(terms: Sequence[Term], *rules: str) -> bool:
    return bool(terms) and terms[0].label in rules
