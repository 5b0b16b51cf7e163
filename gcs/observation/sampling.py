"""A game that a seat cannot tell from the real one, with everything hidden rolled afresh."""

from __future__ import annotations

from operator import attrgetter
from typing import Final

from gcs.base.phases import PLAYER_PHASE
from gcs.engine.board import is_face_down
from gcs.model.entities import DRAW, HAND, IN_PLAY, Card, Seat
from gcs.model.rng import Rng, derive
from gcs.model.rolls import shown_streams
from gcs.model.state import State
from gcs.run.maps import store_map
from gcs.run.state import RunState

_UID: Final = attrgetter("uid")


def resampled(state: State, side: int, seed: int) -> State:
    """A fork that is a function of `seed` and of what that side's player can see."""
    twin = state.fork()
    rng = twin.rng = Rng(derive(seed, "sample"))
    if state.phase is PLAYER_PHASE and not state.is_duel:
        rng.streams.update(shown_streams(state))
    for seat in twin.seats if twin.is_duel else twin.seats[:1]:
        if seat.side == side:
            seat.zones[DRAW] = _shuffled(twin, seat.zones[DRAW])
        else:
            _deal_again(twin, seat)
    return twin


def _shuffled(state: State, cards: list[Card]) -> list[Card]:
    """In an order that does not depend on the one that they were in."""
    unseen = sorted(cards, key=_UID)
    state.rng.shuffle("unseen", unseen)
    return unseen


def _deal_again(state: State, seat: Seat) -> None:
    """The other seat's draw pile, hand and face-down cards."""
    pile, held, board = seat.zones[DRAW], seat.hand, seat.zones[IN_PLAY]
    traps = [card for card in board if is_face_down(card.spec.type)]
    unseen = _shuffled(state, pile + held + traps)
    # Each face-down card could be any of the traps that have not been seen.
    guesses = [card for card in unseen if is_face_down(card.spec.type)][: len(traps)]
    for trap, guess in zip([board.index(trap) for trap in traps], guesses, strict=True):
        board[trap] = guess
    rest = [card for card in unseen if card not in guesses]
    held[:], pile[:] = rest[: len(held)], rest[len(held) :]
    for zone, cards in ((HAND, held), (DRAW, pile), (IN_PLAY, guesses)):
        for card in cards:
            card.zone, card.charges = zone, card.spec.charges * (zone == IN_PLAY)


def resampled_run(run: RunState, side: int, seed: int) -> RunState:
    """The act's map is in sight, so it stays. All else to come is rolled from `seed`."""
    twin = run.fork()
    if twin.campaign.has_map:
        store_map(twin)
    twin.seed, twin.battle = derive(seed, "sample/run"), resampled(run.battle, side, seed)
    return twin
