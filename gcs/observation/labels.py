"""A legal command in a person's words."""

from __future__ import annotations

from gcs.model.commands import Attack, Choose, Play, RunCommand, TakeReward, Use
from gcs.observation.values import ObservedBattle, ObservedRun


def battle_label(battle: ObservedBattle, command: RunCommand) -> str:
    match command:
        case Play(uid, target):
            card = next(card.name for card in battle.own.hand if card.uid == uid)
            return f"Play {card}{_on(battle, target)}"
        case Attack(uid, target):
            return f"{_name(battle, uid)} attacks {_name(battle, target)}"
        case Use(uid, target):
            return f"{_name(battle, uid)} uses its ability{_on(battle, target)}"
        case Choose(picked) if battle.choice is not None:
            names = [option.name for option in battle.choice.options if option.uid in picked]
            return f"Choose {', '.join(names) or 'nothing'}"
    return "End the turn"


def run_label(run: ObservedRun, battle: ObservedBattle, command: RunCommand) -> str:
    if isinstance(command, TakeReward):
        offer = next((offer for offer in run.rewards if offer.kind == command.kind), None)
        if offer is None:
            return "Skip the reward"
        return offer.title + (f": {offer.options[command.option].name}" if offer.options else "")
    if run.menu is not None and isinstance(command, Choose):
        items = [item for item in run.menu.items if item.uid in command.options]
        verbs = {"upgrade": "Upgrade ", "remove": "Remove ", "card": "Buy ", "relic": "Buy "}
        return ", ".join(verbs.get(item.kind, "") + item.name for item in items) or "Nothing"
    return battle_label(battle, command)


def _on(battle: ObservedBattle, target: int | None) -> str:
    return "" if target is None else f" on {_name(battle, target)}"


def _name(battle: ObservedBattle, uid: int) -> str:
    """A unit that shares its name with another gets its number."""
    living = [unit.name for unit in battle.units if unit.alive]
    for unit in battle.units:
        if unit.uid == uid:
            return f"{unit.name} {unit.number}" if living.count(unit.name) > 1 else unit.name
    return next(card.name for seat in battle.seats for card in seat.in_play if card.uid == uid)
