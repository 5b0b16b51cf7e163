"""A legal command in a person's words."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from gcs.model.commands import Attack, Choose, Play, RunCommand, TakeReward, Use, UseItem
from gcs.observation.values import ObservedBattle, ObservedCard, ObservedRun, ObservedUnit


def battle_labels(battle: ObservedBattle) -> Callable[[RunCommand], str]:
    """Words the commands of one moment, which share the work of naming their units."""
    name = cache(partial(_name, battle))
    held = {card.uid: card.name for card in (*battle.own.hand, *battle.own.items)}

    def on(target: int | None) -> str:
        return "" if target is None else f" on {name(target)}"

    def label(command: RunCommand) -> str:
        match command:
            case Play():
                return f"Play {held[command.card]}{on(command.target)}"
            case UseItem(uid, target):
                return f"Use {held[uid]}{on(target)}"
            case Attack(uid, target):
                return f"{name(uid)} attacks {name(target)}"
            case Use(uid, target):
                return f"{name(uid)} uses its ability{on(target)}"
            case Choose(picked) if battle.choice is not None:
                names = [option.name for option in battle.choice.options if option.uid in picked]
                return f"Choose {', '.join(names) or 'nothing'}"
        return "End the turn"

    return label


def run_labels(run: ObservedRun, battle: ObservedBattle) -> Callable[[RunCommand], str]:
    in_battle = battle_labels(battle)
    if run.menu is None and not run.rewards:
        return in_battle
    return lambda command: _between_battles(run, command) or in_battle(command)


def _between_battles(run: ObservedRun, command: RunCommand) -> str:
    """Empty for a command that is the battle's."""
    if isinstance(command, UseItem) and (run.menu is not None or run.rewards):
        return f"Use {next(item.name for item in run.items if item.uid == command.item)}"
    if isinstance(command, TakeReward):
        offer = next((offer for offer in run.rewards if offer.kind == command.kind), None)
        if offer is None:
            return "Skip the reward"
        return offer.title + (f": {offer.options[command.option].name}" if offer.options else "")
    if run.menu is not None and isinstance(command, Choose):
        items = [item for item in run.menu.items if item.uid in command.options]
        verbs = {"upgrade": "Upgrade ", "remove": "Remove "}
        verbs |= dict.fromkeys(("card", "relic", "item"), "Buy ")
        return ", ".join(verbs.get(item.kind, "") + item.name for item in items) or "Nothing"
    return ""


def _name(battle: ObservedBattle, uid: int) -> str:
    for unit in battle.units:
        if unit.uid == uid:
            return unit_label(battle, unit)
    seat, card = next(
        (one, card) for one in battle.seats for card in one.in_play if card.uid == uid
    )
    return f"{seat.hero.name}'s {card.name}" if battle.is_duel else card.name


def unit_label(battle: ObservedBattle, unit: ObservedUnit) -> str:
    """A name that tells it from the other units.

    Namesakes get the number that a command calls them by, which in a duel is their place. There,
    the other seat's minions also get their owner.
    """
    name, number, others = unit.name, unit.number, (*battle.own.minions, *battle.enemies)
    if battle.is_duel and unit in battle.seats[unit.side].minions:
        seat = battle.seats[unit.side]
        others = seat.minions
        name = name if unit.side == battle.own.side else f"{seat.hero.name}'s {name}"
        number = others.index(unit) + 1
    has_namesake = any(one.name == unit.name and one.uid != unit.uid for one in others)
    return f"{name} {number}" if has_namesake and number else name


def enemy_labels(battle: ObservedBattle) -> dict[int, str]:
    return {unit.uid: unit_label(battle, unit) for unit in battle.enemies}


def fill_label(amount: int, most: int | None) -> str:
    """`3/10`, or `3` where there is no limit."""
    return str(amount) if most is None else f"{amount}/{most}"


def figure_of(card: ObservedCard) -> str:
    """The number of a card that has just one, such as a die, for where its text does not fit."""
    return f" {card.values[0][1]:.10g}" if len(card.values) == 1 else ""
