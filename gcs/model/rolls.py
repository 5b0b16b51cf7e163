"""The rolls that content asks for. A forecast shows some of them, and the rest are hidden."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import ENEMY_PHASE, PLAYER_TURN_END, PLAYER_TURN_START
from gcs.model.entities import Unit
from gcs.model.rng import derive
from gcs.model.state import State

_ROUND: Final = "round/"


def roll(state: State, stream: str, limit: int) -> int:
    """A number below `limit` that the player could not have known."""
    if limit <= 1:
        return 0
    if state.log is not None:
        state.log.reveal("roll")
    if (turn := _forecast_turn(state)) and not is_move_stream(stream):
        stream = _round_stream(state, stream, turn)
    return state.rng.below(stream, limit)


def move_stream(unit: Unit, turn: int) -> str:
    return f"move/{stream_name(unit)}/{turn}"


def stream_name(unit: Unit) -> str:
    return str(unit.arrival) if unit.side else f"ally{unit.arrival}"


def shown_streams(state: State) -> dict[str, int]:
    """The streams whose rolls this turn's forecast shows, as they will begin."""
    movers = [unit for unit in state.sides[0] if unit.plan_state] + state.sides[1]
    names = [move_stream(unit, state.turn) for unit in movers] + [f"{_ROUND}{state.turn}"]
    return {name: state.rng.state_of(name) for name in names}


def is_move_stream(stream: str) -> bool:
    return stream.startswith("move/") and not stream.endswith("/later")


def _forecast_turn(state: State) -> int:
    """The turn whose forecast covers this moment, or 0."""
    if state.phase not in (PLAYER_TURN_END, ENEMY_PHASE, PLAYER_TURN_START) or state.is_duel:
        return 0
    return state.turn - (state.phase is PLAYER_TURN_START)


def _round_stream(state: State, stream: str, turn: int) -> str:
    """A stream for this code and performer in this round alone.

    A roll that a forecast shows then tells nothing of any other, and no play moves it.
    """
    frame, streams, own = state.stack[-1], state.rng.streams, f"{_ROUND}{turn}"
    name = f"{own}/{stream}/{frame.code.path}/{frame.me.side}/{frame.me.arrival}"
    if name not in streams:
        for old in [one for one in streams if one.startswith(_ROUND)]:
            if not f"{old}/".startswith(f"{own}/"):
                del streams[old]
        streams[name] = derive(state.rng.state_of(own), name)
    return name
