"""Items: gaining, losing and using them. An item is a card in a zone of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs.engine.choices import ask_cards
from gcs.engine.hooks import hooked
from gcs.engine.targeting import TARGET_MODES, aim, targets_of
from gcs.engine.triggers import engine_code, follow_up, listeners, raise_event, raise_own
from gcs.engine.zones import create_card, move
from gcs.events import ItemUsed
from gcs.model.commands import ALLOWED, Command, UseItem, Verdict
from gcs.model.entities import ASIDE, ITEMS, NO_UNIT, Card, Seat, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State


def items_of(seat: Seat) -> Sequence[Card]:
    return seat.zones.get(ITEMS, ())


def item_slots(state: State, seat: Seat) -> int:
    return hooked(state, "item_slots", seat.hero, seat.hero.spec.definition.item_slots)


def gain_item(state: State, frame: Frame, id: str) -> None:
    item = create_card(state, state.seats[frame.me.side], state.content.items[id])
    follow_up(state, frame, _GAIN, item)


def _make_room(state: State, frame: Frame) -> None:
    seat = state.seats[frame.this.side]
    state.picked = ()
    if len(items_of(seat)) >= item_slots(state, seat):
        prompt = f"There is no room for {frame.this.spec.name}. Choose an item to leave behind."
        ask_cards(state, seat, prompt, [*items_of(seat), frame.this], 1, 1)


def _take(state: State, frame: Frame) -> None:
    item, left, seat = frame.this, state.picked, state.seats[frame.this.side]
    if item.uid in left:
        return
    for uid in left:
        lose_item(state, state.cards[uid])
    seat.zones.setdefault(ITEMS, [])
    item.charges = item.spec.charges
    move(state, seat, item, ITEMS)
    raise_own(state, "obtained", item.spec.traits, seat.hero, item)
    raise_event(state, _event("item_obtained", seat.hero, seat.hero, item), seat.hero)


def lose_item(state: State, item: Card) -> None:
    if item.zone == ITEMS:
        seat = state.seats[item.side]
        _put_away(state, item)
        raise_own(state, "removed", item.spec.traits, seat.hero, item)


def _put_away(state: State, item: Card) -> None:
    item.charges = 0
    move(state, state.seats[item.side], item, ASIDE)


def check_item(state: State, item: Card, target: Unit | Card) -> Verdict:
    """The checklist of an item, for a seat that may act."""
    name, mode = item.spec.name, item.spec.target
    if item.zone != ITEMS or item.side != state.active:
        return Verdict("not_in_hand", "You have no such item.")
    if not item.spec.definition.do:
        return Verdict("cancelled", f"{name} works by itself, and cannot be used.")
    if mode != "none" and target not in targets_of(state, item):
        return Verdict("target", f"{name} needs a living target: {TARGET_MODES[mode].noun}.")
    return ALLOWED


def legal_item_uses(state: State) -> list[Command]:
    return [
        UseItem(item.uid, target.uid or None)
        for item in items_of(state.seats[state.active])
        for target in ([NO_UNIT] if item.spec.target == "none" else targets_of(state, item))
        if check_item(state, item, target)
    ]


def use_item(state: State, item: Card, target: Unit | Card) -> None:
    """Start an item that has passed its checklist."""
    frame = Frame(item.spec.code, state.seats[item.side].hero, NO_UNIT, item, "cards")
    if item.spec.target != "none":
        aim(frame, target)
    else:
        target = NO_UNIT
    state.stack += (*reversed(_use_up(state, frame, target)), frame)
    state.busy = True


def spend_item(state: State, frame: Frame) -> None:
    """An item's own trigger, which is the running frame, uses it."""
    state.stack[-1:-1] = reversed(_use_up(state, frame, NO_UNIT))


def _use_up(state: State, frame: Frame, target: Unit | Card) -> list[Frame]:
    """Returns the triggers that wait for its steps."""
    item, log = frame.this, state.log
    if log is not None:
        log.cause = frame.cause = log.add_at(
            frame.code.origin, ItemUsed, item.ref, target.ref if target.uid else None, item.side
        )
    _put_away(state, item)
    hero = state.seats[item.side].hero
    waiting = listeners(state, _event("item_used", hero, target, item), hero)
    for trigger in waiting:
        trigger.cause = frame.cause
    return waiting


def _event(name: str, hero: Unit, target: Unit | Card, item: Card) -> TriggerEvent:
    return TriggerEvent(name, hero.uid, target.uid, 0, item.uid)


_GAIN: Final = engine_code("gain_item", _make_room, _take)
