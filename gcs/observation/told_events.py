"""One command's events as a seat may have them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from itertools import groupby

from gcs.events import (
    CardChanged,
    CardMoved,
    ChainCut,
    ConditionTested,
    Event,
    Planned,
    Ref,
    TriggerFired,
)
from gcs.model.entities import DRAW
from gcs.model.state import State
from gcs.observation.visibility import HIDDEN, hidden_cards, redacted_events
from gcs.text.narration import is_about_hidden

_A_HIDDEN_CARD = Ref(0, "", HIDDEN)


def events_for(state: State, seat: int, events: Sequence[Event]) -> tuple[Event, ...]:
    """`state` is the battle after them. They are numbered afresh, since a gap would tell too."""
    if secrets := {card.uid: (card.zone, card.spec.type) for card in hidden_cards(state, seat)}:
        events = [*map(_without_secret_uids, redacted_events(events, secrets))]
    hidden = state.content.hidden
    parents = {event.cause for event in events}
    # A dropped event's effects go under its own cause.
    places: dict[int | None, int | None] = {None: None}
    told: list[Event] = []
    for event in _without_draw_order(events, parents):
        cause = places.get(event.cause)
        if type(event) is ConditionTested or _is_secret(event, hidden, event.id in parents):
            places[event.id] = cause
            continue
        places[event.id] = len(told)
        if (event.id, event.cause) != (len(told), cause):
            event = replace(event, id=len(told), cause=cause)
        told.append(_without_workings(event))
    return tuple(told)


def _is_secret(event: Event, hidden: frozenset[str], has_effects: bool) -> bool:
    if type(event) is TriggerFired and event.owner == _A_HIDDEN_CARD:
        return not has_effects
    return bool(hidden) and is_about_hidden(event, hidden)


def _without_secret_uids(event: Event) -> Event:
    """Cards are numbered in the order of their deck's list, so a `uid` could name one."""
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    names = [
        name for name, ref in values.items() if isinstance(ref, Ref) and ref[1:] == ("", HIDDEN)
    ]
    return replace(event, **dict.fromkeys(names, _A_HIDDEN_CARD)) if names else event  # type: ignore[arg-type]


def _without_workings(event: Event) -> Event:
    """A condition may have read anything, and a loop is named by its files' whole paths."""
    if type(event) is Planned:
        return replace(event, walk=())
    if type(event) is ChainCut:
        return replace(event, loop=())
    return event


def _without_draw_order(events: Sequence[Event], parents: set[int | None]) -> Iterator[Event]:
    """A step goes through a pile from the top, so what it does there is put in order of `uid`."""

    def group(event: Event) -> object:
        is_in_pile = type(event) is CardChanged or (type(event) is CardMoved and event.zone == DRAW)
        return (type(event), event.cause) if is_in_pile and event.id not in parents else None

    for key, run in groupby(events, group):
        yield from sorted(run, key=lambda one: vars(one)["card"].uid if key else 0)
