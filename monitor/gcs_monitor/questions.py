"""The questions that a moment raises, each with the place that answers it. Also search."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Final

from gcs import events
from gcs.base.phases import NONE, OUTCOMES
from gcs.journal import Journal, Record
from gcs.text.narration import explain
from gcs_monitor.ink import place
from gcs_monitor.moment import Moment
from gcs_monitor.page import Place
from gcs_monitor.tabs import events as events_tab
from gcs_monitor.tabs import phase, state
from gcs_monitor.wording import describe

_LOOKBACK: Final = 40
_HITS: Final = 3

Question = tuple[str, Place]


def questions(moment: Moment) -> dict[str, Place]:
    """The likeliest surprises come first."""
    recent = list(moment.recent(_LOOKBACK))
    heroes = {seat.hero for seat in moment.snapshot.seats}
    deaths = list(_deaths(moment, recent))
    over = moment.snapshot.phase in (*OUTCOMES, NONE)
    ending = "Why did the battle end?" if over else "Why has the battle not ended?"
    if moment.snapshot.phase is NONE:
        ending = "Why is there no battle?"
    asked: dict[str, Place] = {}
    for text, answer in (
        *(question for uid, question in deaths if uid in heroes),
        *islice(_loops(recent), 1),
        *_hits(moment, recent),
        *(() if over else _refusals(moment)),
        (ending, Place("Phase", moment.index, phase.OUTCOME)),
        *(() if over else _plans(moment)),
        *(question for _, question in deaths),
    ):
        asked.setdefault(text, answer)
    return asked


def _event(record: Record, event: events.Event) -> Place:
    return Place("Events", record.index, (record.index, event.id), events_tab.ALL)


def _latest_first(records: list[Record]) -> Iterator[tuple[Record, events.Event]]:
    return ((record, event) for record in records for event in reversed(record.events))


def _deaths(moment: Moment, recent: list[Record]) -> Iterator[tuple[int, Question]]:
    for record, event in _latest_first(recent):
        if isinstance(event, events.Died) and event.unit.uid in moment.names:
            blow = None if event.cause is None else record.events[event.cause]
            answer = _event(record, blow if isinstance(blow, events.DamageDealt) else event)
            mine = (
                len(moment.snapshot.seats) == 1 and event.unit.uid == moment.snapshot.seats[0].hero
            )
            name = "me" if mine else moment.names[event.unit.uid]
            yield event.unit.uid, (f"What killed {name}?", answer)


def _loops(recent: list[Record]) -> Iterator[Question]:
    for record, event in _latest_first(recent):
        if isinstance(event, events.ChainCut):
            yield "Which triggers looped?", _event(record, event)


def _hits(moment: Moment, recent: list[Record]) -> list[Question]:
    """The biggest of the latest few."""
    hits: dict[str, tuple[int, Place]] = {}
    for record, event in _latest_first(recent):
        if len(hits) == 2 * _HITS:
            break
        if isinstance(event, events.DamageDealt):
            target = moment.names.get(event.target.uid, event.target.name)
            text = f"Why the hit on {target} for {event.amount}?"
            if event.kind == "attack" and event.source:
                striker = moment.names.get(event.source.uid, event.source.name)
                text = f"Why did {striker} hit {target} for {event.amount}?"
            hits.setdefault(text, (event.amount, _event(record, event)))
    biggest = sorted(hits, key=lambda text: -hits[text][0])[:_HITS]
    return [(text, hits[text][1]) for text in biggest]


def _refusals(moment: Moment) -> Iterator[Question]:
    for one in moment.checklists(moment.seats[0]):
        if one.refusal:
            answer = Place("State", moment.index, ("hand", one.card), state.ALL)
            yield f"Why can't I play {one.name}?", answer


def _plans(moment: Moment) -> Iterator[Question]:
    for unit in moment.enemies:
        if unit.plan_state and unit.plan_state.plan and not unit.fate:
            name, move = moment.names[unit.uid], moment.move_name(unit.uid, unit.plan_state.plan)
            yield f"Why did {name} choose {move}?", Place("Enemies", moment.index, unit.uid, name)


def matches(journal: Journal, index: int, words: str) -> list[Place]:
    """The rows of one record's cause tree that hold `words`, in reading order."""
    moment, wanted = Moment(journal, index), words.casefold()
    record = moment.record
    found = [Place("Events", index, (index, None), events_tab.ALL)] * (
        wanted in record.line.casefold()
    )
    for event, _ in events_tab.tree(record.events):
        text = describe(event, moment.names).plain
        terms = getattr(event, "terms", ())
        if (
            wanted
            in f"{text} {explain(terms) if terms[1:] else ''} {place(event.origin)}".casefold()
        ):
            found.append(_event(record, event))
    return found
