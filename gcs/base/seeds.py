"""The seed of a game for which none was given."""

from random import SystemRandom


def new_seed() -> int:
    """Short enough to read out and type in."""
    return SystemRandom().randrange(10**6)
