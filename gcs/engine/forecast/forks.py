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
    for seat in fork.seats if fork.is_duel else fork.seats[:1]:
        # `cards` is in the order of the uids.
        cards = fork.cards.values()
        seat.zones[DRAW] = [one for one in cards if one.zone == DRAW and one.side == seat.side]
    for stream in SHUFFLE_STREAMS:
        fork.rng.streams[stream] = 0
    return fork


def outcome_of(fork: State) -> Literal["won", "lost", "none"]:
    return "won" if fork.phase is BATTLE_WON else "lost" if fork.phase is BATTLE_LOST else "none"
