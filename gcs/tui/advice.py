"""The search bot's line for this turn, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from gcs.battle.commands import Choose, Command, EndTurn, Play
from gcs.lab.bots.search import SearchBot

if TYPE_CHECKING:
    from gcs.battle.battle import Battle
    from gcs.run.run import Run

_LONGEST: Final = 12


class Move(NamedTuple):
    command: Command | None
    words: str


def line(run: Run) -> list[Move]:
    """Plays `run`, so give it a fork. It stops at a draw or a roll, which it must not give away."""
    bot, battle = SearchBot(), run.battle
    moves: list[Move] = []
    while not battle.is_over and len(moves) < _LONGEST:
        command = bot.in_battle(run.view().battle)
        moves.append(Move(command, _words(battle, command)))
        if isinstance(command, EndTurn):
            break
        battle.apply(command)
        if battle._revealed:
            moves.append(Move(None, "then ask again"))
            break
    return moves


def _words(battle: Battle, command: Command) -> str:
    if isinstance(command, Play):
        card = next(card for card in battle.hand if card.uid == command.card)
        targets = battle.targets(card)
        if len(targets) < 2:
            return card.name
        target = next(unit for unit in targets if unit.uid == command.target)
        twins = [unit.uid for unit in targets if unit.name == target.name]
        which = f" #{twins.index(target.uid) + 1}" if twins[1:] else ""
        return f"{card.name} at {target.name}{which}"
    if isinstance(command, Choose) and battle.choice:
        names = [option.name for option in battle.choice.options if option.uid in command.options]
        return f"choose {' and '.join(names) or 'nothing'}"
    return "end the turn"
