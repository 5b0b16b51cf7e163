"""Creating cards, and moving them between zones."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import NONE
from gcs.engine.card_changes import keep_stats
from gcs.engine.damage import deal_damage, mark_dying
from gcs.engine.event_states import card_state
from gcs.engine.hooks import denial, hooked
from gcs.engine.triggers import raise_event
from gcs.events import CardMoved, LeftPlay, Shuffled
from gcs.model.entities import (
    ASIDE,
    DISCARD,
    DRAW,
    DRAWN,
    EXHAUST,
    EXHAUSTED,
    HAND,
    IN_PLAY,
    LEAVING,
    RESOLVING,
    Card,
    Seat,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.log import routine_log
from gcs.model.specs import CardSpec
from gcs.model.state import State

SHUFFLE_STREAMS: Final = ("shuffle/0", "shuffle/1")
HAND_IS_FULL: Final = "the hand is full"
_OVERFILLING: Final = ("trim", "choose")


def create_card(state: State, seat: Seat, spec: CardSpec) -> Card:
    """Make a card, aside, for `move` to put somewhere."""
    state.last_uid += 1
    card = state.cards[state.last_uid] = Card(state.last_uid, spec, seat.side, ASIDE)
    seat.zones[ASIDE].append(card)
    state.register_traits(spec.traits)
    return card


def hand_limit(state: State, seat: Seat) -> int:
    if state.hears.hand_max:
        return hooked(state, "hand_max", seat.hero, state.rules.hand_max)
    return state.rules.hand_max


def move_all(
    state: State,
    seat: Seat,
    cards: list[Card],
    zone: str,
    event: str = "",
    overfill: bool = False,
    reason: str = "",
) -> None:
    """The one way in which cards change zone. Each joins the end, and raises `event`.

    A card that finds the hand full goes to the discard pile instead, and raises nothing.
    """
    if zone == HAND and not overfill:
        room = max(hand_limit(state, seat) - len(seat.hand), 0)
        if room < len(cards) and cards[0].zone != HAND:
            move_all(state, seat, cards[:room], HAND, event, overfill=True)
            move_all(state, seat, cards[room:], DISCARD, reason=HAND_IS_FULL)
            return
    if zone != EXHAUST and not _is_heard(state, event) and _move_from_top(seat, cards, zone):
        state.budget -= len(cards)
        return
    for card in cards:
        _move(state, seat, card, zone, event, reason)


def move(
    state: State, seat: Seat, card: Card, zone: str, event: str = "", overfill: bool = False
) -> None:
    if zone == HAND:
        move_all(state, seat, [card], zone, event, overfill)
    else:
        _move(state, seat, card, zone, event, "")


def _move(state: State, seat: Seat, card: Card, zone: str, event: str, reason: str) -> None:
    if zone == EXHAUST:
        seat.hero.count(EXHAUSTED, 1)
        event = "card_exhausted"
    state.budget -= 1
    previous, card.zone = card.zone, zone
    source = seat.zones[previous]
    if source[-1] is card:
        source.pop()
    else:
        source.remove(card)
    seat.zones[zone].append(card)
    if _is_heard(state, event):
        _raise_move_events(state, seat, card, previous, event, reason)


def _is_heard(state: State, event: str) -> bool:
    return (
        state.hears.card_moves
        or (state.log is not None and routine_log(state) is not None)
        or (len(event) > 0 and event in state.listened)
    )


def _move_from_top(seat: Seat, cards: list[Card], zone: str) -> bool:
    """Move the cards all at once, if they are the first of their pile, as they mostly are."""
    count = len(cards)
    if not count or count > len(source := seat.zones[cards[0].zone]):
        return False
    for index in range(count):
        if source[index] is not cards[index]:
            return False
    if count == len(source):
        source.clear()
    else:
        del source[:count]
    seat.zones[zone].extend(cards)
    for card in cards:
        card.zone = zone
    return True


def _raise_move_events(
    state: State, seat: Seat, card: Card, previous: str, event: str, reason: str
) -> None:
    cause = None
    if log := routine_log(state):
        host = state.units[card.host].ref if card.host and previous != IN_PLAY else None
        after = card_state(state, card) if card.mods else None
        cause = log.add(CardMoved, card.ref, previous, card.zone, reason, seat.side, host, after)
    if previous == IN_PLAY and card.zone != IN_PLAY:
        _leave_play(state, seat, card, cause)
    if event in state.listened:
        _raise(state, seat, event, card.uid, cause)
    if state.hears.card_moves and card.spec.type != "item" and state.phase is not NONE:
        if "card_created" in state.listened and previous == ASIDE:
            _raise(state, seat, "card_created", card.uid, cause)
        if "card_moved" in state.listened and card.zone not in (previous, RESOLVING, ASIDE):
            _raise(state, seat, "card_moved", card.uid, cause, card.zone)


def _leave_play(state: State, seat: Seat, card: Card, cause: int | None) -> None:
    """Remove the card's minion, or detach the card from the unit that it enchants."""
    host, subject = state.units.get(card.host), seat.hero
    if host is not None and host.card == card.uid:
        subject = host
        if not host.gone:
            mark_dying(state, host, 0, LEAVING)
            if state.log is not None:
                state.log.add(LeftPlay, host.ref)
            keep_stats(state, host)
    elif host is not None:
        host.attachments = tuple(uid for uid in host.attachments if uid != card.uid)
    raise_event(
        state, TriggerEvent("left_play", seat.hero.uid, subject.uid, 0, card.uid), subject, cause
    )
    card.host = card.charges = 0
    state.busy = True


def place(state: State, seat: Seat, card: Card, zone: str, at: str) -> None:
    """Move a card as a step does: into the draw pile at the top, at the bottom or at random."""
    move(state, seat, card, zone)
    if zone == DRAW:
        pile = seat.zones[DRAW]
        if at == "top":
            pile.insert(0, pile.pop())
        elif at == "random" and state.shuffle:
            pile.insert(state.rng.below(SHUFFLE_STREAMS[seat.side], len(pile)), pile.pop())
        if state.log is not None:
            state.log.after_placing(state, card, at)


def shuffle(state: State, seat: Seat) -> None:
    # A forecast decides the order as the cards are drawn.
    if state.shuffle and not (state.log is not None and state.log.is_forecast):
        state.rng.shuffle(SHUFFLE_STREAMS[seat.side], seat.zones[DRAW])
    if state.log is not None:
        state.log.after_shuffle(state, seat.side)


def reshuffle(state: State, seat: Seat) -> None:
    """Put the discard pile under the draw pile, oldest first, and shuffle."""
    log, discards = routine_log(state), seat.zones[DISCARD]
    outer = cause = None
    if log is not None:
        outer = log.cause
        log.cause = cause = log.add(Shuffled, len(discards))
    move_all(state, seat, discards.copy(), DRAW)
    shuffle(state, seat)
    if log is not None:
        log.cause = outer
    if "shuffled" in state.listened:
        _raise(state, seat, "shuffled", 0, cause)


def draw(state: State, seat: Seat, count: int, frame: Frame | None = None) -> None:
    """Draw cards as the rules say. `frame` is that of the step that draws, if one does."""
    if count <= 0 or (state.hears.can_draw and denial(state, "can_draw", seat.hero)):
        return
    pile, hand, overdraw = seat.zones[DRAW], seat.hand, state.rules.overdraw
    held = len(hand)
    # A draw from an empty pile takes no room in the hand, so the room is counted separately.
    room = hand_limit(state, seat) - held if overdraw == "stop" else count
    while count > 0 and room > 0:
        if state.budget < 0:
            state.busy = True
            break
        if pile:
            if state.log is not None:
                state.log.before_draw(state, seat.side, min(count, room))
            cards = pile[: count if count < room else room]
            taken = len(cards)
            count -= taken
            room -= taken
            move_all(state, seat, cards, HAND, "card_drawn", overdraw in _OVERFILLING)
        elif not _draw_from_empty_pile(state, seat):
            break
        elif not pile:
            count -= 1
    seat.hero.count(DRAWN, len(hand) - held)
    if frame is not None and frame.result is not None:
        for card in hand[held:]:
            frame.record(1, card=card.uid)


def deal(state: State, seat: Seat, count: int) -> None:
    """Fill a starting hand: no triggers, no reshuffle and no fatigue."""
    overdraw = state.rules.overdraw
    if overdraw == "stop":
        count = max(min(count, hand_limit(state, seat) - len(seat.hand)), 0)
    if state.log is not None:
        state.log.reveal("draw")
    move_all(state, seat, seat.zones[DRAW][:count], HAND, "", overdraw in _OVERFILLING)


def _draw_from_empty_pile(state: State, seat: Seat) -> bool:
    """Apply the `empty_deck` rule. Returns whether the drawing goes on."""
    rule = state.rules.empty_deck
    if rule == "reshuffle" and seat.zones[DISCARD]:
        reshuffle(state, seat)
        return True
    if rule == "fatigue" and seat.hero.alive:
        seat.fatigue += 1
        state.budget -= 1
        terms = None if state.log is None else state.log.base(seat.fatigue, "fatigue")
        deal_damage(state, state.frame_for(seat.hero), "lose_hp", seat.hero, seat.fatigue, terms)
        return True
    if rule == "lose":
        seat.decked_out = state.outcome_dirty = True
    return False


def _raise(
    state: State, seat: Seat, name: str, card: int, cause: int | None, pile: str = ""
) -> None:
    hero = seat.hero
    raise_event(state, TriggerEvent(name, hero.uid, hero.uid, 0, card, pile), hero, cause)
