"""The search bot's line for this turn, cut to fit one row."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gcs.api.run import Run
    from gcs.model.commands import Command


class Move(NamedTuple):
    command: Command | None
    words: str


def line(run: Run) -> list[Move]:
    """It stops at a draw or a roll, which it must not give away."""
    from gcs.bots.hint import hint

    found = hint(run.view().battle)
    words = (step.removeprefix("Play ") for step in found.steps)
    moves = list(map(Move, found.commands, words))
    return moves if found.complete else [*moves, Move(None, "then ask again")]
