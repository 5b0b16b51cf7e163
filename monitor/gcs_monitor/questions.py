"""The questions of the Why menu, each with the location of its answer, and event search."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Final

from gcs import events
from gcs.base.phases import NONE, OUTCOMES
from gcs.journal import Journal, Record, rounds
from gcs.text.arithmetic import explain
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import place
from gcs_monitor.tab_page import Location
from gcs_monitor.tabs import enemies, phase, state
from gcs_monitor.tabs import events as events_tab
from gcs_monitor.wording import describe

_LOOKBACK: Final = 40
_HITS: Final = 3

Question = tuple[str, Location]


def questions(selected: SelectedRecord) -> dict[str, Location]:
    """The questions about the selected record, the most likely ones first."""
    recent = list(selected.recent(_LOOKBACK))
    heroes = {seat.hero for seat in selected.snapshot.seats}
    deaths = list(_deaths(selected, recent))
    over = selected.snapshot.phase in (*OUTCOMES, NONE)
    ending = "Why did the battle end?" if over else "Why has the battle not ended?"
    if selected.snapshot.phase is NONE:
        ending = "Why is there no battle?"
    asked: dict[str, Location] = {}
    for text, answer in (
        *(question for uid, question in deaths if uid in heroes),
        *islice(_loops(recent), 1),
        *_losses(selected),
        *_hits(selected, recent),
        *(() if over else _refusals(selected)),
        (ending, Location("Phase", selected.index, phase.OUTCOME)),
        *(() if over else _plans(selected)),
        *(question for _, question in deaths),
    ):
        asked.setdefault(text, answer)
    return asked


def _event(record: Record, event: events.Event) -> Location:
    return Location("Events", record.index, (record.index, event.id), events_tab.ALL)


def _latest_first(records: list[Record]) -> Iterator[tuple[Record, events.Event]]:
    return ((record, event) for record in records for event in reversed(record.events))


def _deaths(selected: SelectedRecord, recent: list[Record]) -> Iterator[tuple[int, Question]]:
    for record, event in _latest_first(recent):
        if isinstance(event, events.Died) and event.unit.uid in selected.names:
            blow = None if event.cause is None else record.events[event.cause]
            answer = _event(record, blow if isinstance(blow, events.DamageDealt) else event)
            mine = (
                len(selected.snapshot.seats) == 1
                and event.unit.uid == selected.snapshot.seats[0].hero
            )
            name = "me" if mine else selected.names[event.unit.uid]
            yield event.unit.uid, (f"What killed {name}?", answer)


def _loops(recent: list[Record]) -> Iterator[Question]:
    for record, event in _latest_first(recent):
        if isinstance(event, events.ChainCut):
            yield "Which triggers looped?", _event(record, event)


def _losses(selected: SelectedRecord) -> Iterator[Question]:
    """The latest round. The page that answers it lists the earlier ones."""
    for one in islice(rounds(selected.journal.records, selected.index), bool(selected.enemies)):
        if any(line.change < 0 for line in one.ledger):
            answer = Location("Enemies", selected.index, ("round", one.turn), enemies.FORECAST)
            yield f"Why did I lose that much in turn {one.turn}?", answer


def _hits(selected: SelectedRecord, recent: list[Record]) -> list[Question]:
    """Questions about the largest of the most recent hits."""
    hits: dict[str, tuple[int, Location]] = {}
    for record, event in _latest_first(recent):
        if len(hits) == 2 * _HITS:
            break
        if isinstance(event, events.DamageDealt):
            target = selected.names.get(event.target.uid, event.target.name)
            text = f"Why the hit on {target} for {event.amount}?"
            if event.kind == "attack" and event.source:
                attacker = selected.names.get(event.source.uid, event.source.name)
                text = f"Why did {attacker} hit {target} for {event.amount}?"
            hits.setdefault(text, (event.amount, _event(record, event)))
    biggest = sorted(hits, key=lambda text: -hits[text][0])[:_HITS]
    return [(text, hits[text][1]) for text in biggest]


def _refusals(selected: SelectedRecord) -> Iterator[Question]:
    for one in selected.checklists(selected.seats[0]):
        if one.refusal:
            answer = Location("State", selected.index, ("hand", one.card), state.ALL)
            yield f"Why can't I play {one.name}?", answer


def _plans(selected: SelectedRecord) -> Iterator[Question]:
    for unit in selected.enemies:
        if unit.plan_state and unit.plan_state.plan and not unit.fate:
            name, move = (
                selected.names[unit.uid],
                selected.move_name(unit.uid, unit.plan_state.plan),
            )
            yield (
                f"Why did {name} choose {move}?",
                Location("Enemies", selected.index, unit.uid, name),
            )


def matches(journal: Journal, index: int, words: str) -> list[Location]:
    """The rows of one record's cause tree that hold `words`, in reading order."""
    selected, wanted = SelectedRecord(journal, index), words.casefold()
    record = selected.record
    found = [Location("Events", index, (index, None), events_tab.ALL)] * (
        wanted in record.line.casefold()
    )
    for event, _ in events_tab.tree(record.events):
        text = describe(event, selected).plain
        terms = getattr(event, "terms", ())
        if (
            wanted
            in f"{text} {explain(terms) if terms[1:] else ''} {place(event.origin)}".casefold()
        ):
            found.append(_event(record, event))
    return found
