"""Sets the long gone aside, so that the cost of a command does not grow with a battle's past.

An archived unit is still in `State.units`, but it never changes again. So forks share it, and a
journal writes it once.
"""

from __future__ import annotations

from typing import Final

from gcs.model.state import State

_KEPT: Final = 5
"""How many of the gone stay as they are: the latest arrivals."""
_BATCH: Final = 6
"""The fewest that are archived at once, so that resuming has few records to visit."""
ARCHIVE_ABOVE: Final = _KEPT + _BATCH
"""With no more units or random streams than this, there is nothing to do."""


def archive(state: State) -> None:
    """Call it before a command, so that no event of that command concerns an archived unit."""
    if state.choice is not None:
        return
    if len(state.units) - len(state.archived) > ARCHIVE_ABOVE:
        _archive_units(state)
    if len(state.rng.streams) > ARCHIVE_ABOVE:
        _drop_delayed_streams(state)


def _archive_units(state: State) -> None:
    # A delayed step can still act for a unit that has gone, which changes its tally.
    frames = [delayed.frame for delayed in state.delayed]
    in_use = {one.uid for frame in frames for one in (frame.me, frame.target, frame.it)}
    in_use.update(seat.hero.uid for seat in state.seats)
    gone = [unit for unit in state.current_units() if unit.gone and unit.uid not in in_use]
    if len(gone) < _KEPT + _BATCH:
        return
    batch = {unit.uid: unit for unit in gone[:-_KEPT]}
    state.archived = state.archived | batch
    state.counters = {key: count for key, count in state.counters.items() if key[1] not in batch}
    for unit in batch.values():
        state.rng.streams.pop(f"hp/{unit.side}/{unit.arrival}", None)


def _drop_delayed_streams(state: State) -> None:
    """The steps that a move delays have a stream of their own, named for the move's turn."""
    streams, waiting = state.rng.streams, {delayed.frame.stream for delayed in state.delayed}
    for name in [name for name in streams if name not in waiting]:
        match name.split("/"):
            case ["move", _, turn, *_] if int(turn) < state.turn:
                del streams[name]
