"""The Events tab: one command's cause tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Final

from gcs import events
from gcs.events import Event
from gcs.journal.narration import narrate_record
from gcs.text.arithmetic import explain
from gcs_monitor import flowgraph
from gcs_monitor.arithmetic import arithmetic, source, written_at
from gcs_monitor.battlefield import out_of_battle_summary
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import BAD, HEADING, HIGHLIGHT, MUTED, STRONG, count, line
from gcs_monitor.tab_page import Details, Location, RowCells, TabPage, TreeRow
from gcs_monitor.wording import describe

ALL: Final = "All"
FILTERS: Final[dict[str, tuple[type[Event], ...]]] = {
    ALL: (Event,),
    "HP": (
        events.DamageDealt,
        events.Healed,
        events.ArmorChanged,
        events.MaxHpChanged,
        events.HpSet,
        events.Destroyed,
        events.Died,
    ),
    "Statuses": (events.StatusChanged, events.StatsChanged, events.ResourceChanged),
    "Cards": (
        events.CardPlayed,
        events.ItemUsed,
        events.KeywordUsed,
        events.CardMoved,
        events.CardChanged,
        events.Shuffled,
        events.DeckChanged,
    ),
    "Triggers": (events.TriggerFired, events.ConditionTested, events.Cancelled, events.ChainCut),
    "Moves": (
        events.Planned,
        events.MovePerformed,
        events.MoveSkipped,
        events.AttackDeclared,
        events.AbilityUsed,
        events.UnitMoved,
    ),
    "Run": (
        events.RunEvent,
        events.GoldChanged,
        events.RelicGained,
        events.RelicLost,
        events.DeckChanged,
        events.EnergyBoosted,
    ),
}
_DEEPEST_OPEN: Final = 9
"""A loop nests thousands deep, so a tree starts folded at this depth."""
_CAUSES_SHOWN: Final = 8


def page(selected: SelectedRecord, view: str) -> TabPage:
    view = view if view in FILTERS else ALL
    record = selected.record
    page = TabPage(
        "Cause tree", views=tuple(FILTERS), view=view, details_title="Why", details_share=45
    )
    tally = line((count(len(record.events), "event"), MUTED))
    page.add(
        (record.index, None),
        0,
        line((record.line, HIGHLIGHT)),
        tally,
        partial(_command_details, selected),
    )
    shown = _filtered(record.events, FILTERS[view])
    for event, depth in tree(shown):
        is_long = view == ALL and isinstance(event, events.Shuffled | events.DrawStarted)
        page.rows.append(
            TreeRow(
                (record.index, event.id),
                depth,
                partial(_cells, selected, event),
                partial(_details, selected, event),
                is_long or depth == _DEEPEST_OPEN,
                _link(selected, event),
            )
        )
    if not shown:
        nothing = "Nothing of this kind happened." if record.events else "It raised no events."
        page.add("nothing", 1, line((nothing, MUTED)))
    return page


def tree(raised: Sequence[Event]) -> Iterator[tuple[Event, int]]:
    """Each event with its depth, a cause just before its effects."""
    effects: dict[int | None, list[Event]] = {}
    for event in raised:
        effects.setdefault(_cause(event), []).append(event)
    waiting = [(event, 1) for event in reversed(effects.get(None, ()))]
    while waiting:
        event, depth = waiting.pop()
        yield event, depth
        waiting += ((effect, depth + 1) for effect in reversed(effects.get(event.id, ())))


def _cause(event: Event) -> int | None:
    return event.cause if event.cause is not None and 0 <= event.cause < event.id else None


def _causes(raised: Sequence[Event], event: Event) -> Iterator[Event]:
    while (cause := _cause(event)) is not None:
        yield (event := raised[cause])


def _filtered(raised: Sequence[Event], kinds: tuple[type[Event], ...]) -> list[Event]:
    """The events of those kinds, with their causes."""
    wanted: set[int | None] = set()
    for event in reversed(raised):
        if isinstance(event, kinds) or event.id in wanted:
            wanted.update((event.id, event.cause))
    return [event for event in raised if event.id in wanted]


def _cells(selected: SelectedRecord, event: Event) -> RowCells:
    text = describe(event, selected)
    terms = getattr(event, "terms", ())
    if len(terms) > 1:
        return RowCells(line(text, (f"  {explain(terms)}", MUTED)))
    if isinstance(
        event, events.StepRan | events.TriggerFired | events.MovePerformed | events.ConditionTested
    ):
        return RowCells(text, source(event.origin))
    return RowCells(text)


def _link(selected: SelectedRecord, event: Event) -> Location | None:
    """Link a plan to its FlowGraph, and a move to the FlowGraph before this command."""
    if not isinstance(event, events.Planned | events.MovePerformed | events.MoveSkipped):
        return None
    at = selected.index if isinstance(event, events.Planned) else selected.record.trail.parent
    name = selected.names.get(event.unit.uid, "")
    return None if at is None else Location("Enemies", at, event.unit.uid, name)


def _command_details(selected: SelectedRecord) -> Details:
    record = selected.record
    if record.trail.restores is not None:
        yield line(f"Everything stands as it did after command {record.trail.restores}.")
    log = (one.line for one in narrate_record(selected.journal, record, redact=False))
    yield from map(line, islice(filter(None, log), 200))
    yield from out_of_battle_summary(record.snapshot)


def _details(selected: SelectedRecord, event: Event) -> Details:
    raised = selected.record.events
    yield describe(event, selected)
    yield from arithmetic(getattr(event, "terms", ()))
    match event:
        case events.DamageDealt() if event.hp_lost and not event.hp:
            spare = f", with {event.excess} to spare" if event.excess else ""
            yield line(
                (f"{_damage_source(raised, event)} took the last {event.hp_lost} HP{spare}.", BAD)
            )
        case events.Planned():
            yield from flowgraph.explain_walk(event)
        case events.ChainCut():
            yield from _loop(raised, event)
    causes = list(islice(_causes(raised, event), _CAUSES_SHOWN + 1))
    for cause in causes[:_CAUSES_SHOWN]:
        yield RowCells(line(("from ", MUTED), describe(cause, selected)), source(cause.origin))
    more = "… " if len(causes) > _CAUSES_SHOWN else ""
    yield line((f"{more}from the command ", MUTED), (selected.record.line, HEADING))
    yield from written_at(event.origin)


def _damage_source(raised: Sequence[Event], hit: events.DamageDealt) -> str:
    for cause in _causes(raised, hit):
        match cause:
            case events.TriggerFired(owner=named) | events.CardPlayed(card=named):
                return named.name
            case events.ItemUsed(item=named):
                return named.name
            case events.AttackDeclared(unit=named) | events.AbilityUsed(unit=named):
                return named.name
            case events.MovePerformed():
                return f"{cause.unit.name}'s {cause.name}"
    return "It"


def _loop(raised: Sequence[Event], cut: events.ChainCut) -> Details:
    fired = Counter(
        (one.owner.name, one.when, one.origin)
        for one in raised[: cut.id]
        if isinstance(one, events.TriggerFired)
    )
    looped = {key: times for key, times in fired.items() if f"{key[0]} ({key[2]})" in cut.loop}
    for (name, when, origin), times in looped.items():
        text = line(("↻ ", BAD), (name, STRONG), f" fired {count(times, 'time')} on {when}")
        yield RowCells(text, source(origin))
    if not looped:
        yield from (line(("↻ ", BAD), name) for name in cut.loop)
    ending = "the action was ended" if cut.final else "its triggers were dropped"
    yield line((f"The action's budget ran out, so {ending}.", MUTED))
