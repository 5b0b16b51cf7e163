"""Events and their arithmetic in words, for the game's log, the Monitor and replays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from gcs import events
from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.events import Event, Term

_MOVES = {"exhaust": "is exhausted", "graveyard": "goes to the graveyard"}


def narrate(event: Event, energy: str = "energy") -> str | None:
    """The event as a line of the game's log, or `None` if it is only plumbing."""
    match event:
        case events.PhaseChanged(phase=phase) if phase in (BATTLE_WON, BATTLE_LOST):
            return "The battle is won." if phase == BATTLE_WON else "The battle is lost."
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
        case events.StatsChanged(silenced=True):
            return f"{event.unit.name} is silenced."
        case events.StatsChanged():
            return f"{event.unit.name} gets {event.attack:+}/{event.hp:+}."
        case events.MoveSkipped():
            return f"{event.unit.name} cannot act: {event.reason}."
        case events.DamageDealt():
            return _damage(event)
        case events.Healed():
            return f"{event.unit.name} heals {event.amount} HP."
        case events.ArmorChanged() if not _by_rule(event.terms, "reset_armor"):
            return f"{event.unit.name} {_change(event.amount)} armor."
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
        case events.CardMoved() if event.zone in _MOVES:
            return f"{event.card.name} {_MOVES[event.zone]}."
        case events.CardMoved(previous="aside"):
            pile = "" if event.zone not in ("draw", "discard") else " pile"
            return f"{event.card.name} is added to the {event.zone}{pile}."
        case events.CardChanged():
            return f"{event.card.name}: {event.change.rstrip('.')}."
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


def explain(terms: Sequence[Term]) -> str:
    """The arithmetic on one line, read left to right: `11 base × 1.5 Vulnerable = 16`."""
    if not terms:
        return ""
    line, summed = "", False
    for term in terms:
        if term.op == "round":
            continue
        if term.op == "multiply" and summed:
            line = f"({line})"
        if term.op == "base" and term.origin and term.label.isidentifier():
            term = term._replace(label="")  # The name of a card's value tells a player nothing.
        summed = term.op not in ("base", "multiply")
        line += f"{', ' if term.op in ('at_most', 'at_least') else ' '}{phrase(term)}"
        line = line.lstrip(", ")
    if len(terms) == 1:
        return line
    return f"{line} = {figure(list(running_totals(terms))[-1])}"


def phrase(term: Term) -> str:
    """One term in words: `× 1.5 Vulnerable`."""
    value, label = figure(term.value), term.label
    match term.op:
        case "base":
            return f"{value} base" if label in ("", value) else f"{value} base ({label})"
        case "add":
            return f"{'-' if term.value < 0 else '+'} {figure(abs(term.value))} {label}".rstrip()
        case "multiply":
            return f"× {value} {label}".rstrip()
        case "armor":
            return f"- {value} armor"
        case "round":
            return "rounded down"
    return f"{term.op.replace('_', ' ')} {value}" + (f" ({label})" if label else "")


def running_totals(terms: Sequence[Term]) -> Iterator[float]:
    """What the number had come to after each term."""
    total = Fraction(0)
    for term in terms:
        value = Fraction(term.value).limit_denominator(10**9)
        match term.op:
            case "add":
                total += value
            case "armor":
                total -= value
            case "multiply":
                total *= value
            case "at_most":
                total = min(total, value)
            case "at_least":
                total = max(total, value)
            case _:
                total = value
        yield float(total)


def figure(value: float) -> str:
    """A number without trailing zeros or an exponent."""
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _damage(hit: events.DamageDealt) -> str:
    target = hit.target.name
    if hit.kind == "lose_hp":
        return f"{target} loses {hit.hp_lost} HP."
    blocked = f" ({hit.absorbed} blocked)" if hit.absorbed else ""
    if hit.kind == "attack" and hit.source and hit.source != hit.target:
        return f"{hit.source.name} hits {target} for {hit.amount}{blocked}."
    return f"{target} takes {hit.amount} damage{blocked}."


def _change(amount: int) -> str:
    return f"{'gains' if amount >= 0 else 'loses'} {abs(amount)}"


def _by_rule(terms: Sequence[Term], *rules: str) -> bool:
    return bool(terms) and terms[0].label in rules
