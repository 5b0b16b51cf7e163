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
    for seat in fork.seats:
        seat.zones[DRAW].sort(key=lambda card: card.uid)
    fork.rng.streams.update(dict.fromkeys(SHUFFLE_STREAMS, 0))
    return fork


def outcome_of(fork: State) -> Literal["won", "lost", "none"]:
    return "won" if fork.phase is BATTLE_WON else "lost" if fork.phase is BATTLE_LOST else "none"
