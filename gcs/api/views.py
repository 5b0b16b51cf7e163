"""What one seat knows of a battle. Bots get this in place of the battle, so they cannot cheat."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Final

from gcs.base.phases import PLAYER_PHASE
from gcs.engine.board import is_hidden
from gcs.engine.planning import move_stream
from gcs.model.entities import DRAW, HAND, IN_PLAY
from gcs.model.rng import Rng, derive
from gcs.model.state import State

if TYPE_CHECKING:
    from gcs.api.battle import Battle
    from gcs.model.commands import Command

_UID: Final = attrgetter("uid")


def resampled(state: State, side: int, seed: int) -> State:
    """A fork that is a function of `seed` and of what that side's player can see."""
    twin = state.fork()
    rng = twin.rng = Rng(derive(seed, "sample"))
    if state.phase is PLAYER_PHASE:
        # The forecast already shows how these rolls fall.
        for unit in state.sides[1]:
            stream = move_stream(unit, state.turn)
            rng.streams[stream] = derive(state.rng.seed, stream)
    for seat in {seat.side: seat for seat in twin.seats}.values():
        pile = seat.zones[DRAW]
        held = seat.hand if seat.side != side else []
        board = seat.zones[IN_PLAY]
        traps = [card for card in board if is_hidden(card) and seat.side != side]
        unseen = sorted(pile + held + traps, key=_UID)
        rng.shuffle("unseen", unseen)
        # Each face-down card could be any of the traps that have not been seen.
        guesses = [card for card in unseen if is_hidden(card)][: len(traps)]
        for trap, guess in zip([board.index(trap) for trap in traps], guesses, strict=True):
            board[trap] = guess
        rest = [card for card in unseen if card not in guesses]
        held[:], pile[:] = rest[: len(held)], rest[len(held) :]
        for zone, cards in ((HAND, held), (DRAW, pile), (IN_PLAY, guesses)):
            for card in cards:
                card.zone, card.charges = zone, card.spec.charges * (zone == IN_PLAY)
    return twin


class ReadOnlyView:
    """Passes on the listed attributes of a game, live, and no others."""

    __slots__ = ("_game",)

    SHOWN: ClassVar[frozenset[str]]
    _game: Any

    def __getattr__(self, name: str) -> Any:
        if name in self.SHOWN:
            return getattr(self._game, name)
        raise AttributeError(f"a view has no '{name}': it shows {', '.join(sorted(self.SHOWN))}")


class BattleView(ReadOnlyView):
    """Reads as a `Battle` does, but takes no commands. To try a line of play, take a `sample`."""

    __slots__ = ("legal_actions", "seat")

    SHOWN = frozenset(
        """allies can_play_card check choice content description discard_pile draw_pile enemies
        energy energy_per_turn exhaust_pile forecast gold hand in_play is_over is_player_turn name
        phase phase_history player preview seat_to_act seats targets turn_number units
        winner""".split()  # noqa: SIM905
    )

    def __init__(self, battle: Battle, seat: int) -> None:
        self._game = battle
        self.seat = seat
        self.legal_actions: Callable[[], list[Command]] = battle.legal_actions

    def sample(self, seed: int) -> Battle:
        """A battle that this one could be, with everything hidden rolled afresh from `seed`."""
        battle: Battle = self._game
        return battle._of(resampled(battle._state, self.seat, seed))
