"""What a step leaves behind or waits for. They are stored as they are, so this is not compiled."""

from typing import Final, NamedTuple


class Result(NamedTuple):
    """What a step with `as` did."""

    amount: int = 0
    hp_lost: int = 0
    units: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    excess: int = 0


class OpenChoice(NamedTuple):
    side: int
    prompt: str
    options: tuple[int, ...]
    """Card uids; or, with `labels`, the numbers from 1."""
    least: int
    most: int
    labels: tuple[tuple[str, str], ...] = ()
    """The name and text of each option that is not a card."""


NO_RESULT: Final = Result()
