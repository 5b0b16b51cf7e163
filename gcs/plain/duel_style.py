"""A duel as text. Its commands name cards and minions by their places."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from gcs.controller import Controller
from gcs.duel.setup import TESTING
from gcs.model.cheats import Cheat
from gcs.model.commands import Refused, RunCommand
from gcs.observation.values import Observation, ObservedBattle
from gcs.plain import duel_boxes, duel_commands
from gcs.plain.battle import pile


class DuelStyle:
    def prompt(self, controller: Controller) -> str:
        name, left = controller.observe().battle.own.hero.name, controller.seconds_left
        return f"{name}{'' if left is None else f' ({left:.0f}s)'}> "

    def parse(self, controller: Controller, line: str) -> RunCommand | Cheat:
        battle = controller.observe().battle
        return duel_commands.parse(battle, line, TESTING in battle.tags)

    def look(self, seen: Observation, words: list[str]) -> Iterable[RenderableType] | None:
        battle = seen.battle
        match words:
            case ["help"] | ["?"]:
                usage = duel_commands.usage(TESTING in battle.tags).values()
                return [Text("\n".join(f"{form:<16}{does}" for form, does in usage))]
            case ["hand"]:
                return [duel_boxes.hand(battle.own)]
            case ["board"]:
                return [duel_boxes.board(battle)]
            case ["inspect" | "describe", *place] if len(place) in (1, 2):
                unit = duel_commands.unit_at(battle, place)
                return duel_boxes.inspection(unit, unit.side == battle.seat_to_act)
            case ["piles"]:
                return _piles(battle)
        return None

    def heading(self, seen: Observation) -> Iterable[RenderableType]:
        return ()

    def situation(self, seen: Observation, before: Observation | None) -> Iterator[RenderableType]:
        """Only a new turn or a new choice is shown without being asked for."""
        battle = seen.battle
        if seen.is_over or (before is not None and _decision(before.battle) == _decision(battle)):
            return
        if (choice := battle.choice) is None:
            yield Text(duel_boxes.standing(battle.own, battle.energy_name), "bold")
            return
        span = f"{choice.least} to " if choice.least < choice.most else ""
        yield Text(f"{battle.own.hero.name}: {choice.prompt} (choose {span}{choice.most})", "bold")
        yield duel_boxes.options(choice.options)

    def refusal(self, refused: Refused) -> str:
        return f"Refused: {refused.reason}"


def _piles(battle: ObservedBattle) -> Iterator[Text]:
    yield from pile("Your deck, sorted", battle.own.draw_pile)
    for seat in battle.seats:
        yield from pile(f"{seat.hero.name}'s graveyard", seat.graveyard)
        yield from pile(f"{seat.hero.name}'s discard pile", seat.discard_pile)
        for zone in seat.zones:
            yield from pile(f"{seat.hero.name}'s {zone.name}", zone.cards)
        if seat.exhaust_pile:
            yield from pile(f"{seat.hero.name}'s exhausted cards", seat.exhaust_pile)


def _decision(battle: ObservedBattle) -> object:
    return battle.turn, battle.seat_to_act, battle.choice
