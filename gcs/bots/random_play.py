"""How the random bot picks a command."""

from __future__ import annotations

from collections.abc import Callable

from gcs.model.commands import Command, EndTurn, Play


def random_command(actions: list[Command], roll: Callable[[], float]) -> Command:
    """`roll` gives a number from 0 to 1."""
    if len(actions) == 1:
        return actions[0]
    count = len(actions) - (type(actions[-1]) is EndTurn)
    while True:
        first = last = int(roll() * count)
        pick = actions[first]
        if type(pick) is not Play or pick.target is None:
            return pick
        # A card is listed once for each target, so keep the pick with odds of 1 in `targets`.
        card = pick.card
        while first > 0 and _plays(actions[first - 1], card):
            first -= 1
        while last + 1 < count and _plays(actions[last + 1], card):
            last += 1
        if (targets := last + 1 - first) == 1 or roll() * targets < 1:
            return pick


def _plays(command: Command, card: int) -> bool:
    return type(command) is Play and command.card == card
