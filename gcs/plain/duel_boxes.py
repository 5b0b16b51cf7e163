"""Cards, minions and the board of a text duel, drawn as boxes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gcs.observation.values import (
    ObservedBattle,
    ObservedCard,
    ObservedOption,
    ObservedSeat,
    ObservedUnit,
)
from gcs.plain.battle import holdings

_WIDTH = 25


def _box(heading: str, corner: str, kind: str, text: str, foot: tuple[str, str]) -> Panel:
    grid = Table.grid(expand=True)
    grid.add_column(overflow="fold")
    grid.add_column(justify="right", no_wrap=True)
    grid.add_row(Text(heading, "bold"), Text(corner))
    ends = Table.grid(expand=True)
    ends.add_column()
    ends.add_column(justify="right")
    ends.add_row(*map(Text, foot))
    body = Group(
        grid, Text(kind, "dim"), *([Text(text)] if text else []), *([ends] if any(foot) else [])
    )
    return Panel(body, box=box.SQUARE, width=_WIDTH, padding=(0, 1))


def card_box(card: ObservedCard, place: int = 0) -> Panel:
    foot = ("", f"{card.charges} charges" if card.charges and card.type != "trap" else "")
    if card.stats is not None:
        foot = (f"attack {card.stats[0]}", f"defence {card.stats[1]}")
    # Only a card that is picked by its place is about to be paid for.
    cost = "X" if card.cost is None else card.cost if place else card.printed_cost
    return _box(_numbered(card.name, place), f"({cost})", card.type, card.text, foot)


def minion_box(unit: ObservedUnit, place: int, is_acting: bool) -> Panel:
    notes = [f"{unit.actions} action{'s' * (unit.actions != 1)}"] if is_acting else []
    notes += [card.name for card in unit.enchantments]
    notes += [status.label for status in unit.statuses]
    notes += [f"{unit.armor} armor"] * bool(unit.armor)
    notes += [f"lane {unit.lane}"] * bool(unit.lane)
    if unit.ability_cost is not None:
        notes.append(f"ability costs {unit.ability_cost}")
    foot = (f"attack {unit.attack or 0}", f"defence {unit.hp}")
    return _box(_numbered(unit.name, place), "", ", ".join(notes) or "minion", unit.text, foot)


def _numbered(name: str, place: int) -> str:
    return f"{place}. {name}" if place else name


def _row(boxes: Iterable[Panel], otherwise: str) -> RenderableType:
    boxes = list(boxes)
    return Columns(boxes, padding=0) if boxes else Text(otherwise, "dim")


def hand(seat: ObservedSeat) -> RenderableType:
    return _row((card_box(card, n) for n, card in enumerate(seat.hand, 1)), "Your hand is empty.")


def options(choices: Sequence[ObservedOption]) -> RenderableType:
    boxes = (
        card_box(one.card, place)
        if one.card
        else _box(f"{place}. {one.name}", "", "", one.text, ("", ""))
        for place, one in enumerate(choices, 1)
    )
    return _row(boxes, "")


def inspection(unit: ObservedUnit, is_acting: bool) -> Iterator[RenderableType]:
    """The minion, its enchantments, oldest first, and what its statuses do."""
    yield _row([minion_box(unit, 0, is_acting), *map(card_box, unit.enchantments)], "")
    yield from (Text(f"{badge.label}: {badge.text}") for badge in (*unit.statuses, *unit.relics))


def standing(seat: ObservedSeat, energy: str) -> str:
    hero = seat.hero
    facts = [f"{hero.hp} life", f"{seat.energy} {energy}", f"{seat.hand_size} in hand"]
    facts.append(f"{seat.draw_size} in deck")
    facts += [f"{hero.armor} armor"] * bool(hero.armor) + [f"attack {hero.attack}"] * bool(
        hero.attack
    )
    facts += [f"{seat.trap_count} face down"] * bool(seat.trap_count)
    facts += [badge.label for badge in (*hero.statuses, *hero.relics)]
    return "\n".join((f"{hero.name}: {', '.join(facts)}", *holdings(seat)))


def board(battle: ObservedBattle) -> RenderableType:
    parts: list[RenderableType] = []
    for seat in battle.seats:
        is_acting = seat.side == battle.seat_to_act
        parts += [
            Rule(Text(f"Player {seat.side + 1}")),
            Text(standing(seat, battle.energy_name), "bold"),
        ]
        minions = (minion_box(unit, n, is_acting) for n, unit in enumerate(seat.minions, 1))
        parts.append(_row(minions, "No minions."))
        if held := [card for card in seat.in_play if card.type not in ("minion", "enchantment")]:
            parts.append(_row(map(card_box, held), ""))
        if seat.graveyard:
            parts.append(Text(f"Graveyard: {', '.join(card.name for card in seat.graveyard)}"))
    return Group(*parts)
