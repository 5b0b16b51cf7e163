"""Triggers in English: "Every third attack you play in a turn, gain 1 Strength"."""

from __future__ import annotations

from typing import Final, NamedTuple

from gcs.content.definitions.traits import TriggerDef, title_of
from gcs.text.conditions import filtered
from gcs.text.grammar import conjugate, id_in_words, ordinal, times_in_words
from gcs.text.noun_phrases import CARD, STATUS, NounPhrase, as_minions, one_of
from gcs.text.writer import Writer

CARD_EVENTS: Final = {
    "card_played": ("play", "is played"),
    "card_drawn": ("draw", "is drawn"),
    "card_discarded": ("discard", "is discarded by an effect"),
    "card_exhausted": ("exhaust", "is exhausted"),
    "left_play": ("take out of play", "leaves play"),
}
SEAT_EVENTS: Final = (*CARD_EVENTS, "shuffled")
OTHERS: Final = ("allies", "foes")
_EVENT_VERBS: Final = {
    "attacks": "attack",
    "attacked": "be attacked",
    "damaged": "lose HP",
    "healed": "heal",
    "armor_gained": "gain armor",
    "summoned": "be summoned",
    "died": "die",
    "fled": "flee",
    "shuffled": "reshuffle your discard pile",
}
_BY_THIS_CARD: Final = {
    "attacked": "hit",
    "damaged": "take HP",
    "healed": "heal",
    "armor_gained": "give armor",
}
_OF_MINIONS: Final = ("summoned", "died", "fled", "left_play")
_TIMED_EVENTS: Final = ("battle_start", "turn_start", "turn_end", "battle_won")
_COUNTED_OVER: Final = {"turn": " in a turn", "battle": "", "run": ", counted across battles"}


class Holder(NamedTuple):
    """The card, status, relic or unit whose triggers and hooks are being worded."""

    name: str
    is_card: bool = False
    is_power: bool = False
    """It works from play, and not from the hand."""
    charges: int = 0
    is_trap: bool = False


def others_of(writer: Writer, of: str) -> NounPhrase:
    if of in ("team", "any"):
        side = "on your side" if writer.perspective.is_yours else "on its side"
        return NounPhrase("unit", after=side * (of == "team"))
    return NounPhrase(
        "ally" if of == "allies" else "enemy" if writer.perspective.is_yours else "foe"
    )


def _subject(writer: Writer, of: str) -> str:
    """A trigger's `of` as the subject of a clause, such as "an ally"."""
    me = writer.perspective.me
    foe = "an enemy" if writer.perspective.is_yours else "a foe"
    return {"allies": "an ally", "team": f"{me} or an ally", "foes": foe, "any": "anyone"}.get(
        of, me
    )


def trigger_text(writer: Writer, trigger: TriggerDef, holder: Holder) -> str:
    event = str(trigger.before or trigger.when or "")
    who = _subject(writer, trigger.of)
    is_own = trigger.of in ("self", "this")
    subject = who if is_own else "that enemy" if who == "an enemy" else "that unit"
    if is_own and event in _TIMED_EVENTS and writer.perspective.is_yours:
        subject = "you"
    writer = writer.with_changes(event=event, subject=subject, live=None, is_first=False)
    writer = writer.with_changes(is_before=bool(trigger.before), needs_subject=True)
    test = trigger.condition.tree if trigger.condition else None
    subject_phrase = None
    if trigger.of != "this" and event in CARD_EVENTS:
        subject_phrase, test = filtered(writer, CARD, test, "event.card")
    elif trigger.of != "this" and event.startswith("status_"):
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
    if holder.is_card and not holder.is_power and trigger.of != "this":
        conditions.append("this is in your hand")
    if test is not None:
        conditions.append(writer.holds(test))
    condition = " and ".join(conditions)
    during = f" while {condition}" if condition and is_counted else ""
    stacks = writer.perspective.numbers.get("stacks")

    if event in _TIMED_EVENTS:
        lead = _timing(writer, trigger, event) + during
        note = _limit(trigger)
    else:
        clause = _event_clause(writer, trigger, who, subject_phrase, holder) + during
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
        elif holder.is_trap and holder.charges == (spend or 1):
            lead = f"the next time {clause}"
        elif spend == 1 and stacks is not None and stacks > 0:
            lead, spend = f"the next {'time' if stacks == 1 else f'{stacks} times'} {clause}", None
        else:
            is_once = trigger.of == "this" or (is_own and event in ("died", "fled", "summoned"))
            lead = f"{'when' if is_once else 'whenever'} {clause}"
    if condition and not is_counted:
        lead += f", if {condition}"
    is_it = event in CARD_EVENTS and writer.perspective.is_player and not condition
    body = writer.with_changes(card_is_it=is_it).clauses(trigger.do)
    if lead.endswith("this is in your hand") and body.startswith("this card "):
        body = body.replace("this card", "it", 1)
    cost = _cost(holder, spend)
    if cost and not trigger.do:
        return f"{lead}, this spends {cost}{note}"
    return f"{lead}, {body}{note}" + f". Spends {cost}" * bool(cost)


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


def _timing(writer: Writer, trigger: TriggerDef, event: str) -> str:
    nth = ordinal(trigger.every) if trigger.every > 1 else ""
    across = _COUNTED_OVER[trigger.per] if nth else ""
    is_player = writer.perspective.is_yours
    if event == "battle_won":
        is_mine = trigger.of != "foes" or not is_player
        return f"after {f'every {nth}' if nth else 'each'} {'victory' if is_mine else 'defeat'}"
    if event == "battle_start":
        twice = ", once for each side" * (trigger.of == "any")
        return f"at the start of {f'every {nth}' if nth else 'each'} battle{twice}"
    edge = event.removeprefix("turn_")
    if trigger.of == "any":
        return f"at the {edge} of {f'every {nth}' if nth else 'each side' + chr(39) + 's'} turn"
    if trigger.of == "foes":
        whose = "enemy" if is_player else "opposing"
        return f"at the {edge} of {f'every {nth}' if nth else 'the'} {whose} turn{across}"
    whose = f"every {nth}" if nth else "your" if is_player else "its"
    company = " beside an ally" * (trigger.of == "allies")
    return f"at the {edge} of {whose} turn{company}{across}"


def _event_clause(
    writer: Writer, trigger: TriggerDef, who: str, subject_phrase: NounPhrase | None, holder: Holder
) -> str:
    """The trigger's event as a clause: "you play a skill"."""
    event, would = writer.event, "would " * bool(trigger.before)
    if event.startswith("signal."):
        name = writer.keyword(title_of(event.removeprefix("signal.")))
        return f"{name} is signalled" + f" for {who}" * (trigger.of != "any")
    if trigger.of == "this" and holder.is_card:
        if event in CARD_EVENTS:
            done = CARD_EVENTS[event][1]
            return f"this {done.replace('is ', 'would be ', 1) if would else done}"
        verb = _BY_THIS_CARD.get(event, f"cause {id_in_words(event)}")
        return f"this {conjugate(would + verb, False)}"
    if event == "left_play":
        if trigger.of == "self" and not writer.perspective.is_player:
            return f"{who} leaves play"
        side = {"any": "", "foes": "enemy"}.get(trigger.of, "friendly")
        return f"{one_of((subject_phrase or CARD).with_modifiers(side))} leaves play"
    if event in SEAT_EVENTS and trigger.of == "any" and writer.perspective.on_board:
        who = "either player"
    elif event in SEAT_EVENTS and (
        trigger.of != "allies" or writer.perspective.speaker == "minion"
    ):
        who = "your opponent" if trigger.of == "foes" and writer.perspective.is_yours else "you"
    if event in CARD_EVENTS:
        verb = f"{CARD_EVENTS[event][0]} {one_of(subject_phrase or CARD)}"
    elif event.startswith("status_"):
        status = one_of(subject_phrase) if subject_phrase else writer.keyword(holder.name)
        verb = f"{'gain' if event == 'status_gained' else 'lose'} {status}"
    elif event == "summoned" and writer.perspective.on_board:
        verb = "enter play"
    else:
        verb = _EVENT_VERBS.get(event, f"be {id_in_words(event)}")
    return f"{who} {conjugate(would + verb, who == 'you')}"
