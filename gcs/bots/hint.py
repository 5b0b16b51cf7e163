"""The search bot's advice, for a person."""

from __future__ import annotations

from typing import NamedTuple

from gcs.api.battle import Battle
from gcs.api.internals import revealed_secret
from gcs.api.views import BattleView
from gcs.bots.evaluation import Evaluator
from gcs.bots.search import SearchBot
from gcs.events import Event
from gcs.model.commands import END_TURN, Attack, Choose, Command, EndTurn, Play, Use


class Hint(NamedTuple):
    commands: tuple[Command, ...]
    steps: tuple[str, ...]
    """Each command in words, as plain text."""
    complete: bool
    """False if the line stops at a draw or a roll, where it is worth asking again."""


def hint(view: BattleView) -> Hint:
    """The line for this turn, as far as it can be known. The same position gives the same line."""
    if not view.legal_actions():
        return Hint((), (), True)
    sample = view.sample(0)
    evaluator = Evaluator(sample, view.seat)
    line = (*SearchBot().plan(view, sample, evaluator).commands, END_TURN)
    steps: list[str] = []
    # Only a battle with a listener notes whether a command revealed anything.
    with sample.on(Event, lambda event: None):
        for command in line:
            if not sample.check(command):
                break
            steps.append(_words(sample, command))
            sample.apply(command)
            if command == END_TURN or not evaluator.still_acting(sample):
                return Hint(line[: len(steps)], tuple(steps), True)
            if revealed_secret(sample):
                break
    return Hint(line[: len(steps)], tuple(steps), False)


def _words(battle: Battle, command: Command) -> str:
    match command:
        case EndTurn():
            return "End the turn"
        case Play(card=uid, target=aimed):
            card = next(card.name for card in battle.hand if card.uid == uid)
            names = [unit.name for unit in battle.units if unit.alive]
            for unit in battle.units:
                if unit.uid == aimed:
                    number = f" {unit.number}" if names.count(unit.name) > 1 else ""
                    return f"Play {card} on {unit.name}{number}"
            return f"Play {card}"
        case Attack(uid, aimed) | Use(uid, aimed):
            named = {unit.uid: unit.name for unit in battle.units}
            if isinstance(command, Attack):
                return f"{named[uid]} attacks {named[command.target]}"
            return f"Use {named[uid]}" + (f" on {named[aimed]}" if aimed in named else "")
        case Choose(options=picked) if battle.choice is not None:
            names = [option.name for option in battle.choice.options if option.uid in picked]
            return f"Choose {', '.join(names) or 'nothing'}"
    return str(command)
