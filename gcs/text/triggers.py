"""Triggers in English: "Every third attack you play in a turn, gain 1 Strength"."""

from __future__ import annotations

from typing import Final, NamedTuple

from gcs.content.definitions.traits import TriggerDef
from gcs.engine.event_kinds import EVENTS
from gcs.text.conditions import filtered
from gcs.text.event_clauses import CARD_EVENTS, SEAT_EVENTS, event_clause, split_word, subject_of
from gcs.text.grammar import ordinal, times_in_words
from gcs.text.holder import Holder, while_in
from gcs.text.noun_phrases import CARD, STATUS, NounPhrase, as_minions, one_of
from gcs.text.writer import Writer

OTHERS: Final = ("allies", "foes")
_OF_MINIONS: Final = ("summoned", "died", "fled", "left_play")
_OF_STATUSES: Final = ("status_gained", "status_lost", "buffed", "debuffed")
_TIMED_EVENTS: Final = (
    *("battle_start", "turn_start", "turn_end", "battle_won"),
    *("run_started", "act_started"),
)
_COUNTED_OVER: Final = {"turn": " in a turn", "battle": "", "run": ", counted across battles"}


class _Opening(NamedTuple):
    """All that comes before a trigger's steps, for one of its events."""

    lead: str
    condition: str
    """What follows the lead, with its comma."""
    note: str
    spend: int | None
    writer: Writer
    """For the steps."""


def others_of(writer: Writer, of: str) -> NounPhrase:
    if of in ("team", "any"):
        side = "on your side" if writer.perspective.is_yours else "on its side"
        return NounPhrase("unit", after=side * (of == "team"))
    return NounPhrase(
        "ally" if of == "allies" else "enemy" if writer.perspective.is_yours else "foe"
    )


def trigger_text(writer: Writer, trigger: TriggerDef, holder: Holder) -> str:
    zone = writer.content.zones.get(trigger.zones[0]) if len(trigger.zones) == 1 else None
    if zone is not None:
        # A card that works from a zone of its own has little room, so the place is a heading.
        there = trigger_text(writer, trigger.changed(zones=()), holder._replace(is_power=True))
        return f"in {writer.keyword(zone.name)}: {there}"
    events = dict.fromkeys(map(str, trigger.events))
    if all(event in EVENTS and EVENTS[event].reach != "battle" for event in events):
        writer = writer.with_changes(perspective=writer.perspective._replace(speaker="event"))
    first, *others = (_opening(writer, trigger, event, holder) for event in events)
    if all(one.condition == first.condition for one in others):
        leads = [one.lead for one in (first, *others)]
        lead = _either(leads) + first.condition
    else:
        lead = ", or ".join(one.lead + one.condition for one in (first, *others))
    is_it = first.writer.card_is_it and all(one.writer.card_is_it for one in others)
    inner = first.writer.with_changes(card_is_it=is_it)
    body = (inner.with_changes(event="") if others else inner).clauses(trigger.do)
    is_placed = " this is in " in lead.rpartition(",")[2] and " and " not in lead.rpartition(",")[2]
    if is_placed and body.startswith("this card "):
        body = body.replace("this card", "it", 1)
    if holder.is_item:
        return f"{lead}, {body}{first.note}" + ". This uses it up" * bool(trigger.spend)
    cost = _cost(holder, first.spend)
    if cost and not trigger.do:
        return f"{lead}, this spends {cost}{first.note}"
    return f"{lead}, {body}{first.note}" + f". Spends {cost}" * bool(cost)


def _either(leads: list[str]) -> str:
    """The later ones leave out the words that they start with in common with the first."""
    first, *others = leads
    for start in ("when this is ", "when this ", "whenever you ", "whenever ", "when "):
        if all(lead.startswith(start) for lead in leads):
            return " or ".join([first, *(lead.removeprefix(start) for lead in others)])
    return " and ".join(leads)


def _opening(writer: Writer, trigger: TriggerDef, event: str, holder: Holder) -> _Opening:
    who = subject_of(writer, trigger.of)
    is_own = trigger.of in ("self", "this")
    subject = who if is_own else "that enemy" if who == "an enemy" else "that unit"
    if is_own and event in _TIMED_EVENTS and writer.perspective.is_yours:
        subject = "you"
    writer = writer.with_changes(event=event, subject=subject, live=None, is_first=False)
    writer = writer.with_changes(is_before=bool(trigger.before), needs_subject=True)
    test = trigger.condition.tree if trigger.condition else None
    subject_phrase, (word, test) = None, split_word(event, test)
    if trigger.of != "this" and event in CARD_EVENTS:
        subject_phrase, test = filtered(writer, CARD, test, "event.card")
    elif trigger.of != "this" and event in _OF_STATUSES:
        subject_phrase, test = filtered(writer, STATUS, test, "event.status")

    if not is_own and event not in (*SEAT_EVENTS, *_TIMED_EVENTS):
        role = "event.source" if event == "attacks" else "event.target"
        others, rest = filtered(writer, others_of(writer, trigger.of), test, role)
        if writer.perspective.on_board and event in _OF_MINIONS and others.head != "minion":
            others = as_minions(writer, others)
        if others.head == "minion":
            writer = writer.with_changes(subject="that minion")
        if trigger.of in OTHERS or others.head == "minion":
            who, test = one_of(others), rest

    spend, note = trigger.spend, ""
    is_counted = trigger.every > 1 or trigger.limit is not None
    conditions = []
    reach = EVENTS[event].reach if event in EVENTS else "battle"
    if trigger.zones:
        conditions.append(while_in(writer, trigger.zones))
    elif holder.is_card and not holder.is_item and trigger.of != "this" and reach == "run":
        conditions.append(while_in(writer, ["deck"]))
    elif holder.is_card and not holder.is_power and trigger.of != "this" and reach == "battle":
        conditions.append(while_in(writer, ["hand"]))
    if test is not None:
        conditions.append(writer.holds(test))
    condition = " and ".join(conditions)
    during = f" while {condition}" if condition and is_counted else ""
    stacks = writer.perspective.numbers.get("stacks")

    if event in _TIMED_EVENTS:
        lead = "" if condition else _first_times(writer, trigger, event)
        if not lead:
            lead, note = _timing(writer, trigger, event) + during, _limit(trigger)
    else:
        clause = event_clause(writer, trigger, who, subject_phrase, holder, word) + during
        if trigger.every > 1:
            nth = ordinal(trigger.every)
            lead = f"every {nth} time {clause}"
            if subject_phrase is not None and event == "card_played" and not trigger.before:
                lead = f"every {nth} {subject_phrase.named()} you play{during}"
            lead, note = lead + _COUNTED_OVER[trigger.per], _limit(trigger)
        elif trigger.limit is not None:
            times = "time" if trigger.limit == 1 else f"{trigger.limit} times"
            span = f"each {trigger.per}"
            lead = f"the first {times} " + (
                f"{span} that {clause}" if during else f"{clause} {span}"
            )
        elif (holder.is_trap or (holder.is_item and spend)) and holder.charges == (spend or 1):
            lead = f"the next time {clause}"
        elif spend == 1 and stacks is not None and stacks > 0:
            lead, spend = f"the next {'time' if stacks == 1 else f'{stacks} times'} {clause}", None
        else:
            is_once = trigger.of == "this" or reach == "own"
            is_once |= is_own and event in ("died", "fled", "summoned")
            lead = f"{'when' if is_once else 'whenever'} {clause}"
    after = f", if {condition}" * bool(condition and not is_counted)
    is_it = event in CARD_EVENTS and writer.perspective.is_player and not condition
    return _Opening(lead, after, note, spend, writer.with_changes(card_is_it=is_it))


def _cost(holder: Holder, spend: int | None) -> str:
    if not holder.is_card:
        return f"{spend} stack{'s' * (spend > 1)}" if spend else ""
    spend = spend or int(holder.is_trap)
    if not spend or (holder.is_trap and spend == holder.charges):
        return ""
    return f"{spend} of {holder.charges} charge{'s' * (holder.charges != 1)}"


def _limit(trigger: TriggerDef) -> str:
    if trigger.limit is None:
        return ""
    return (
        f" ({'at most ' * (trigger.limit > 1)}{times_in_words(str(trigger.limit))} a {trigger.per})"
    )


def _first_times(writer: Writer, trigger: TriggerDef, event: str) -> str:
    """For a trigger that uses up its `limit` at once: "at the start of your next battle"."""
    limit = trigger.limit
    if (
        limit is None
        or trigger.every > 1
        or trigger.of != "self"
        or not writer.perspective.is_yours
    ):
        return ""
    count, many = f"{limit} " * (limit > 1), "s" * (limit > 1)
    if (event, trigger.per) == ("battle_start", "run"):
        return f"at the start of your next {count}battle{many}"
    if (event, trigger.per) == ("battle_won", "run"):
        return f"after your next {count}{'victories' if many else 'victory'}"
    return ""


def _timing(writer: Writer, trigger: TriggerDef, event: str) -> str:
    nth = ordinal(trigger.every) if trigger.every > 1 else ""
    across = _COUNTED_OVER[trigger.per] if nth else ""
    is_player = writer.perspective.is_yours
    if event == "run_started":
        return "at the start of the run"
    if event == "act_started":
        return f"at the start of {f'every {nth}' if nth else 'each'} act"
    if event == "battle_won":
        is_mine = trigger.of != "foes" or not is_player
        return f"after {f'every {nth}' if nth else 'each'} {'victory' if is_mine else 'defeat'}"
    if event == "battle_start":
        twice = ", once for each side" * (trigger.of == "any")
        which = f"every {nth}" if nth else "a" if trigger.limit and trigger.per == "run" else "each"
        return f"at the start of {which} battle{twice}"
    edge = event.removeprefix("turn_")
    if trigger.of == "any":
        return f"at the {edge} of {f'every {nth}' if nth else 'each side' + chr(39) + 's'} turn"
    if trigger.of == "foes":
        whose = "enemy" if is_player else "opposing"
        return f"at the {edge} of {f'every {nth}' if nth else 'the'} {whose} turn{across}"
    whose = f"every {nth}" if nth else "your" if is_player else "its"
    company = " beside an ally" * (trigger.of == "allies")
    return f"at the {edge} of {whose} turn{company}{across}"
