"""What forecasts and previews need alike of their forks."""

from __future__ import annotations

from typing import Literal

from gcs.base.phases import BATTLE_LOST, BATTLE_WON
from gcs.engine.zones import SHUFFLE_STREAMS
from gcs.model.entities import DRAW
from gcs.model.log import Log
from gcs.model.state import State


def fork_without_draw_order(state: State, log: Log) -> State:
    fork = state.fork()
    fork.log = log
    for side in range(2 if fork.is_duel else 1):
        # `cards` is in the order of the uids.
        pile = [one for one in fork.cards.values() if one.zone == DRAW and one.side == side]
        fork.seats[side].zones[DRAW] = pile
    for stream in SHUFFLE_STREAMS:
        fork.rng.streams[stream] = 0
    return fork


def outcome_of(fork: State) -> Literal["won", "lost", "none"]:
    return "won" if fork.phase is BATTLE_WON else "lost" if fork.phase is BATTLE_LOST else "none"
