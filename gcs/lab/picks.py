"""Counts how often each card, relic and item is offered between battles, and how often taken."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from gcs.events import CardMoved, DeckChanged, Event, RelicGained
from gcs.model.entities import ASIDE, ITEMS
from gcs.run.actions import menu_of
from gcs.run.rewards import offers
from gcs.run.state import RunState

Thing: TypeAlias = tuple[str, str]
"""`card`, `relic` or `item`, and an id."""


class PickCounter:
    """A thing counts as offered once a floor, however long a shop shows it.

    One that arrives without a choice, as a drop does, counts as offered and taken.
    """

    def __init__(self, counts: Counter[tuple[str, str, str]]) -> None:
        self._counts = counts
        self._floor = 0
        self._shown: set[Thing] = set()
        self._open: set[Thing] = set()

    def look(self, run: RunState) -> None:
        """Call it before each command."""
        if run.floor != self._floor:
            self._floor, self._shown, self._open = run.floor, set(), set()
        for thing in set(_on_offer(run)) - self._shown if run.stage != "battle" else ():
            self._shown.add(thing)
            self._open.add(thing)
            self._counts["offered", *thing] += 1

    def hear(self, event: Event) -> None:
        """Call it for each event between battles."""
        if thing := _gained(event):
            self._counts["offered", *thing] += thing not in self._open
            self._counts["picked", *thing] += 1
            self._open.discard(thing)


def _gained(event: Event) -> Thing | None:
    match event:
        case DeckChanged(amount=1):
            return "card", event.card.id
        case RelicGained():
            return "relic", event.relic.id
        case CardMoved() if event.zone == ITEMS:
            return "item", event.card.id
    return None


def _on_offer(run: RunState) -> Iterator[Thing]:
    if run.paused is not None and (choice := run.paused.choice):
        names = {name for name, _ in choice.labels}
        yield from (("relic", id) for id, one in run.content.relics.items() if one.name in names)
        cards = () if choice.labels else (run.paused.cards[uid] for uid in choice.options)
        yield from (_thing(one.spec.type, one.spec.id) for one in cards if one.zone == ASIDE)
        return
    for offer in offers(run):
        yield from (("card", card.id) for card in offer.options if offer.kind == "card")
    for item in menu.items if (menu := menu_of(run)) else ():
        if item.relic:
            yield "relic", item.relic.id
        if item.card and item.kind in ("card", "item", "option"):
            yield _thing(item.card.type, item.card.id)


def _thing(card_type: str, id: str) -> Thing:
    return "item" if card_type == "item" else "card", id
