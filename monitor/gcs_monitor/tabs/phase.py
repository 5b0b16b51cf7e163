"""The Phase tab: where the state machine is, how it got there and what keeps it going."""

from __future__ import annotations

from functools import partial
from itertools import islice
from typing import Final

from textual.content import Content

from gcs.base.phases import NONE, OUTCOMES
from gcs.events import PhaseChanged
from gcs.journal import phase_history
from gcs_monitor.arithmetic import written_at
from gcs_monitor.phase_diagram import diagram
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import BLANK, HIGHLIGHT, MUTED, STRONG, line
from gcs_monitor.tab_page import Details, RowCells, TabPage

OUTCOME: Final = "outcome"
_HISTORY: Final = 60


def page(selected: SelectedRecord, view: str) -> TabPage:
    snapshot, record = selected.snapshot, selected.record
    taken = {(one.previous, one.phase) for one in record.events if isinstance(one, PhaseChanged)}
    encounter = selected.catalogue.encounters.get(snapshot.encounter)
    page = TabPage(
        encounter.name if encounter else snapshot.encounter,
        banner=lambda width: diagram(width, snapshot.phase, taken),
        details_title="Rules",
    )
    rules = partial(_rules, selected)

    def add(key: object, text: Content) -> None:
        page.add(key, 1, text, details=lambda: (text, BLANK, *rules()))

    history = list(islice(phase_history(selected.journal.records, selected.index), _HISTORY + 1))
    if snapshot.phase in OUTCOMES:
        page.heading("The battle ended because", rules, OUTCOME)
        for change in history[:1]:
            add("ended", line((change.reason, STRONG)))
    elif snapshot.phase is NONE:
        page.heading("No battle is under way", rules, OUTCOME)
    elif record.unmet:
        page.heading("The battle goes on because", rules, OUTCOME)
        for at, reason in enumerate(record.unmet):
            add(("unmet", at), line(reason))
    if snapshot.choice:
        add("choice", line("a choice is open: ", snapshot.choice.prompt))
    page.heading("History, latest first", rules)
    for at, change in enumerate(history[:_HISTORY]):
        name = (f"{change.phase:<16}", "" if at else HIGHLIGHT)
        add(("phase", at), line((f"T{change.turn:<2} ", MUTED), name, (change.reason, MUTED)))
    if len(history) > _HISTORY:
        add("earlier", line(("Step back for earlier phases.", MUTED)))
    return page


def _rules(selected: SelectedRecord) -> Details:
    encounter = selected.catalogue.encounters.get(selected.snapshot.encounter)
    if encounter is None:
        return
    for rule in sorted(encounter.rules, key=lambda rule: not rule.authored):
        name = (
            line(("* ", HIGHLIGHT), rule.name) if rule.authored else line((f"  {rule.name}", MUTED))
        )
        yield RowCells(name, line((rule.value, STRONG if rule.authored else "")))
    yield line(("* ", HIGHLIGHT), ("set by the encounter", MUTED))
    yield from written_at(encounter.origin)
