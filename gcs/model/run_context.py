"""What the rules know of the run that a battle, or a step between battles, is a part of."""

from typing import Final, NamedTuple


class RunContext(NamedTuple):
    floor: int = 1
    act: int = 1
    stop: str = "battle"
    """The kind of the latest stop."""
    campaign: str = ""
    encounter: str = ""
    """After a battle, and until the hero leaves its stop: the key of its encounter."""
    modifiers: tuple[str, ...] = ()
    fight: str = ""
    """The encounter that a step of an event has asked for."""


NO_RUN: Final = RunContext()
