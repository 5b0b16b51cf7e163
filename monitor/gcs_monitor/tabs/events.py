"""The Events tab: one command's cause tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Final

from gcs import events
from gcs.events import Event
from gcs.text.narration import explain, narrate
from gcs_monitor import walks
from gcs_monitor.arithmetic import arithmetic, source, written_at
from gcs_monitor.field import on_the_road
from gcs_monitor.ink import BAD, HEADING, LIT, MUTED, STRONG, count, line
from gcs_monitor.moment import Moment
from gcs_monitor.page import Cells, Details, Page, Place, Row
from gcs_monitor.wording import describe

ALL: Final = "All"
FILTERS: Final[dict[str, tuple[type[Event], ...]]] = {
    ALL: (Event,),
    "HP": (
        events.DamageDealt,
        events.Healed,
        events.ArmorChanged,
        events.MaxHpChanged,
        events.Died,
    ),
    "Statuses": (events.StatusChanged, events.StatsChanged),
    "Cards": (events.CardPlayed, events.CardMoved, events.CardChanged, events.Shuffled),
    "Triggers": (events.TriggerFired, events.Cancelled, events.ChainCut),
    "Moves": (
        events.Planned,
        events.MovePerformed,
        events.MoveSkipped,
        events.AttackDeclared,
        events.AbilityUsed,
    ),
}
_DEEPEST_OPEN: Final = 9
"""A loop nests thousands deep, so a tree starts folded at this depth."""
_CAUSES_SHOWN: Final = 8


def page(moment: Moment, view: str) -> Page:
    view = view if view in FILTERS else ALL
    record = moment.record
    page = Page(
        "Cause tree", views=tuple(FILTERS), view=view, details_title="Why", details_share=45
    )
    tally = line((count(len(record.events), "event"), MUTED))
    page.add((record.index, None), 0, line((record.line, LIT)), tally, partial(_story, moment))
    shown = _kept(record.events, FILTERS[view])
    for event, depth in tree(shown):
        bulky = view == ALL and isinstance(event, events.Shuffled | events.DrawStarted)
        page.rows.append(
            Row(
                (record.index, event.id),
                depth,
                partial(_cells, moment, event),
                partial(_details, moment, event),
                bulky or depth == _DEEPEST_OPEN,
                _link(moment, event),
            )
        )
    if not shown:
        nothing = "Nothing of this kind happened." if record.events else "It raised no events."
        page.add("nothing", 1, line((nothing, MUTED)))
    return page


def tree(happened: Sequence[Event]) -> Iterator[tuple[Event, int]]:
    """Each event with its depth, a cause just before its effects."""
    effects: dict[int | None, list[Event]] = {}
    for event in happened:
        effects.setdefault(_cause(event), []).append(event)
    waiting = [(event, 1) for event in reversed(effects.get(None, ()))]
    while waiting:
        event, depth = waiting.pop()
        yield event, depth
        waiting += ((effect, depth + 1) for effect in reversed(effects.get(event.id, ())))


def _cause(event: Event) -> int | None:
    return event.cause if event.cause is not None and 0 <= event.cause < event.id else None


def _causes(happened: Sequence[Event], event: Event) -> Iterator[Event]:
    while (cause := _cause(event)) is not None:
        yield (event := happened[cause])


def _kept(happened: Sequence[Event], kinds: tuple[type[Event], ...]) -> list[Event]:
    """The events of those kinds, with their causes."""
    wanted: set[int | None] = set()
    for event in reversed(happened):
        if isinstance(event, kinds) or event.id in wanted:
            wanted.update((event.id, event.cause))
    return [event for event in happened if event.id in wanted]


def _cells(moment: Moment, event: Event) -> Cells:
    text = describe(event, moment.names)
    terms = getattr(event, "terms", ())
    if len(terms) > 1:
        return Cells(line(text, (f"  {explain(terms)}", MUTED)))
    if isinstance(event, events.StepRan | events.TriggerFired | events.MovePerformed):
        return Cells(text, source(event.origin))
    return Cells(text)


def _link(moment: Moment, event: Event) -> Place | None:
    """A plan opens on its graph; a move, on the graph as it stood before the command."""
    if not isinstance(event, events.Planned | events.MovePerformed | events.MoveSkipped):
        return None
    at = moment.index if isinstance(event, events.Planned) else moment.record.trail.parent
    name = moment.names.get(event.unit.uid, "")
    return None if at is None else Place("Enemies", at, event.unit.uid, name)


def _story(moment: Moment) -> Details:
    record = moment.record
    if record.trail.restores is not None:
        yield line(f"Everything stands as it did after command {record.trail.restores}.")
    if not record.events:
        yield from on_the_road(record.snapshot)
    for sentence in islice(filter(None, map(narrate, record.events)), 200):
        yield line(sentence)


def _details(moment: Moment, event: Event) -> Details:
    happened = moment.record.events
    yield describe(event, moment.names)
    yield from arithmetic(getattr(event, "terms", ()))
    match event:
        case events.DamageDealt() if event.hp_lost and not event.hp:
            spare = f", with {event.excess} to spare" if event.excess else ""
            yield line(
                (f"{_culprit(happened, event)} took the last {event.hp_lost} HP{spare}.", BAD)
            )
        case events.Planned():
            yield from walks.told(event)
        case events.ChainCut():
            yield from _loop(happened, event)
    causes = list(islice(_causes(happened, event), _CAUSES_SHOWN + 1))
    for cause in causes[:_CAUSES_SHOWN]:
        yield Cells(line(("from ", MUTED), describe(cause, moment.names)), source(cause.origin))
    more = "… " if len(causes) > _CAUSES_SHOWN else ""
    yield line((f"{more}from the command ", MUTED), (moment.record.line, HEADING))
    yield from written_at(event.origin)


def _culprit(happened: Sequence[Event], hit: events.DamageDealt) -> str:
    for cause in _causes(happened, hit):
        match cause:
            case events.TriggerFired(owner=named) | events.CardPlayed(card=named):
                return named.name
            case events.AttackDeclared(unit=named) | events.AbilityUsed(unit=named):
                return named.name
            case events.MovePerformed():
                return f"{cause.unit.name}'s {cause.name}"
    return "It"


def _loop(happened: Sequence[Event], cut: events.ChainCut) -> Details:
    fired = Counter(
        (one.owner.name, one.when, one.origin)
        for one in happened[: cut.id]
        if isinstance(one, events.TriggerFired)
    )
    looped = {key: times for key, times in fired.items() if f"{key[0]} ({key[2]})" in cut.loop}
    for (name, when, origin), times in looped.items():
        text = line(("↻ ", BAD), (name, STRONG), f" fired {count(times, 'time')} on {when}")
        yield Cells(text, source(origin))
    if not looped:
        yield from (line(("↻ ", BAD), name) for name in cut.loop)
    ending = "the action was ended" if cut.final else "its triggers were dropped"
    yield line((f"The action's budget ran out, so {ending}.", MUTED))
