"""Cards coming into being and moving between zones."""

from __future__ import annotations

from typing import Final

from gcs.battle.frames import Frame, Happening
from gcs.battle.hooks import denial, hooked
from gcs.battle.pieces import (
    ASIDE,
    DISCARD,
    DRAW,
    DRAWN,
    EXHAUST,
    EXHAUSTED,
    HAND,
    IN_PLAY,
    Card,
    Seat,
)
from gcs.battle.specs import CardSpec
from gcs.battle.state import State
from gcs.battle.triggers import announce
from gcs.battle.vitals import harm
from gcs.events import CardMoved, Shuffled

SHUFFLE_STREAMS: Final = ("shuffle/0", "shuffle/1")


def create_card(state: State, seat: Seat, spec: CardSpec) -> Card:
    """Make a card, aside, for `move` to put somewhere."""
    state.last_uid += 1
    card = state.cards[state.last_uid] = Card(state.last_uid, spec, seat.side, ASIDE)
    seat.zones[ASIDE].append(card)
    state.admit(spec.traits)
    return card


def hand_limit(state: State, seat: Seat) -> int:
    if "hand_max" in state.reach:
        return hooked(state, "hand_max", seat.hero, state.rules.hand_max)
    return state.rules.hand_max


def move(
    state: State, seat: Seat, card: Card, zone: str, event: str = "", overfill: bool = False
) -> None:
    """The one way in which a card changes zone. It joins the end, and `event` is raised.

    A card that finds the hand full goes to the discard pile instead, and raises nothing.
    """
    previous = card.zone
    if zone == HAND and len(seat.hand) >= hand_limit(state, seat):
        if not overfill and previous != HAND:
            zone, event = DISCARD, ""
    elif zone == EXHAUST and previous != EXHAUST:
        seat.hero.tally[EXHAUSTED] += 1
        event = "card_exhausted"
    zones = seat.zones
    zones[previous].remove(card)
    zones[zone].append(card)
    card.zone = zone
    state.budget -= 1
    cause = None if state.log is None else state.log.add(CardMoved(card.ref, previous, zone))
    if previous == IN_PLAY and zone != IN_PLAY and "left_play" in state.reach:
        _raise(state, seat, "left_play", card.uid, cause)
    if event in state.reach:
        _raise(state, seat, event, card.uid, cause)


def place(state: State, seat: Seat, card: Card, zone: str, at: str) -> None:
    """Move a card as a step does: into the draw pile at the top, at the bottom or at random."""
    move(state, seat, card, zone)
    if zone == DRAW:
        pile = seat.zones[DRAW]
        if at == "top":
            pile.insert(0, pile.pop())
        elif at == "random" and state.shuffle:
            pile.insert(state.dice.below(SHUFFLE_STREAMS[seat.side], len(pile)), pile.pop())


def shuffle(state: State, seat: Seat) -> None:
    if state.shuffle:
        state.dice.shuffle(SHUFFLE_STREAMS[seat.side], seat.zones[DRAW])


def reshuffle(state: State, seat: Seat) -> None:
    """Put the discard pile under the draw pile, oldest first, and shuffle."""
    log, discards = state.log, seat.zones[DISCARD]
    outer = cause = None
    if log is not None:
        outer = log.cause
        log.cause = cause = log.add(Shuffled(len(discards)))
    for card in discards.copy():
        move(state, seat, card, DRAW)
    shuffle(state, seat)
    if log is not None:
        log.cause = outer
    if "shuffled" in state.reach:
        _raise(state, seat, "shuffled", 0, cause)


def draw(state: State, seat: Seat, count: int, frame: Frame | None = None) -> None:
    """Draw cards as the rules say. `frame` is that of the step that draws, if one does."""
    if count <= 0 or ("can_draw" in state.reach and denial(state, "can_draw", seat.hero)):
        return
    pile, log, overdraw = seat.zones[DRAW], state.log, state.rules.overdraw
    overfill = overdraw in ("trim", "choose")
    for _ in range(count):
        if state.budget < 0:
            state.busy = True
            return
        if overdraw == "stop" and len(seat.hand) >= hand_limit(state, seat):
            return
        if not pile:
            if not _draw_from_nothing(state, seat):
                return
            if not pile:
                continue
        if log is not None:
            log.drawing(state, seat.side)
        card = pile[0]
        move(state, seat, card, HAND, "card_drawn", overfill)
        if card.zone == HAND:
            seat.hero.tally[DRAWN] += 1
            if frame is not None and frame.result is not None:
                frame.record(1, card=card.uid)


def deal(state: State, seat: Seat, count: int) -> None:
    """Fill a starting hand: no triggers, no reshuffle and no fatigue."""
    if state.rules.overdraw == "stop":
        count = min(count, hand_limit(state, seat) - len(seat.hand))
    overfill = state.rules.overdraw in ("trim", "choose")
    if state.log is not None:
        state.log.reveal("draw")
    for card in seat.zones[DRAW][: max(count, 0)]:
        move(state, seat, card, HAND, "", overfill)


def _draw_from_nothing(state: State, seat: Seat) -> bool:
    """Apply the `empty_deck` rule. Returns whether the drawing goes on."""
    rule = state.rules.empty_deck
    if rule == "reshuffle" and seat.zones[DISCARD]:
        reshuffle(state, seat)
        return True
    if rule == "fatigue" and seat.hero.alive:
        seat.fatigue += 1
        state.budget -= 1
        harm(state, state.viewpoint(seat.hero), "lose_hp", seat.hero, seat.fatigue, "fatigue")
        return True
    if rule == "lose":
        seat.decked_out = state.shaken = True
    return False


def _raise(state: State, seat: Seat, name: str, card: int, cause: int | None) -> None:
    hero = seat.hero
    announce(state, Happening(name, hero.uid, hero.uid, 0, card), hero, cause)
