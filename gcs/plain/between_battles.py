"""The map, and what is on offer between battles, as lines of text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from rich.text import Text

from gcs.observation.values import ObservedMenu, ObservedMenuItem, ObservedRun
from gcs.plain.battle import amounts, cost_words, item_lines, label
from gcs.run.maps import ActMap
from gcs.run.progress import Stop

_LANE: Final = 5
"""Columns from one lane to the next. Neighbours are two lanes apart, which fits `[battle]`."""
_LONGEST: Final = 2 * _LANE - 3
"""An author's kind of stop is cut to this, so that neighbours do not run together."""


def rewards(run: ObservedRun) -> Iterator[Text]:
    yield Text("The battle is won. Take one reward, or 'choose skip':", "bold")
    for offer in run.rewards:
        if offer.unavailable:
            yield Text(f"{offer.title}: unavailable. {offer.unavailable}", "dim")
            continue
        yield Text(
            f"{offer.title} ('choose {offer.kind}{' ID' * bool(offer.options)}'): {offer.text}"
        )
        for number, card in enumerate(offer.options, 1):
            yield Text(f"  {number}. {label(card)}: {card.text}")


def menu(run: ObservedRun, menu: ObservedMenu, with_map: bool) -> Iterator[Text]:
    yield Text(f"== {menu.title} (floor {run.floor} of {run.floors}) ==", "bold")
    if menu.text:
        yield Text(menu.text, "italic")
    if with_map:
        yield from act_map(run.map)
    yield Text(f"{_standing(run)}.")
    if usable := [item for item in run.items if not item.refusal]:
        yield Text(f"You may use {', '.join(f'item {item.id}' for item in usable)}.", "dim")
    span = f"{menu.least} to " if menu.least < menu.most else ""
    yield Text(f"Choose {span}{menu.most}, by number or by name:")
    for number, item in enumerate(menu.items, 1):
        price = "" if item.price is None else f", {item.price} gold"
        line = f"  {number}. {item.word}{price}: {_about(item)}"
        yield Text(f"{line} [{item.unavailable}]", "dim") if item.unavailable else Text(line)
        if item.kind == "option" and (named := item.card or item.relic):
            yield Text(f"       {named.name}: {named.text}", "dim")


def _standing(run: ObservedRun) -> str:
    facts = (f"{run.hp}/{run.max_hp} HP", f"{run.gold} gold", amounts(run.resources))
    return ", ".join(filter(None, facts))


def _about(item: ObservedMenuItem) -> str:
    if item.card is None or item.kind == "option":
        is_plain = item.name.lower() == item.word.lower().partition("#")[0]
        return item.text if is_plain and item.text else f"{item.name}. {item.text}".strip()
    faces = filter(None, (item.card, item.upgraded))
    return " -> ".join(f"({cost_words(one)}) {one.text}" for one in faces)


def act_map(map: ActMap | None) -> Iterator[Text]:
    """The act from the top down. A road leaves one row, and enters the next, beside its stop."""
    if map is None:
        yield Text("This run has no map.")
        return
    ahead = map.beyond(*map.exits)
    for row in range(map.rows):
        names, roads = Text(), Text()
        for stop in (stop for stop in map.stops if stop.row == row):
            name = _name(map, stop)
            style = (
                "bold"
                if stop.uid in (*map.path, *map.exits)
                else ""
                if stop.uid in ahead
                else "dim"
            )
            _put(names, _column(stop) - len(name) // 2, name, style)
            for exit in stop.exits:
                _put(roads, *_road(_column(stop), _column(map.stops[exit])), "dim")
        yield from filter(None, (names, roads))
    if map.boss:
        yield Text(f"The boss: {map.boss}.")
    yield Text("[ ] is where you have been, and a number is where you can go.", "dim")


def _name(map: ActMap, stop: Stop) -> str:
    kind = stop.kind[:_LONGEST]
    if stop.uid in map.exits:
        return f"{map.exits.index(stop.uid) + 1}:{kind}"
    return f"[{kind}]" if stop.uid in map.path else kind


def _column(stop: Stop) -> int:
    return _LANE * (stop.lane + 1)


def _road(start: int, end: int) -> tuple[int, str]:
    if start == end:
        return start, "│"
    run = "─" * (abs(end - start) - 3)
    return min(start, end) + 1, f"╰{run}╮" if start < end else f"╭{run}╯"


def _put(line: Text, column: int, text: str, style: str) -> None:
    """Two roads that share an end run together, and the later one joins the earlier."""
    line.pad_right(max(column - len(line), 0))
    if overlap := len(line) - column:
        under, text = line.plain[column:], text.ljust(overlap)
        text = "".join(map(_joined, under, text)) + text[overlap:]
        line.right_crop(overlap)
    line.append(text, style)


def _joined(under: str, over: str) -> str:
    pair = {under, over} - {" "}
    return pair.pop() if len(pair) == 1 else "┬" if pair & {"╭", "╮"} else "┴"


def belongings(run: ObservedRun) -> Iterator[Text]:
    yield Text(f"{_standing(run)}. Relics ({len(run.relics)})", "bold")
    for relic in run.relics:
        yield Text(f"  {relic.label}: {relic.text}")
    if run.items:
        yield Text(f"Items ({len(run.items)})", "bold")
        yield from map(Text, item_lines(run.items))


def ending(run: ObservedRun, won: bool) -> Iterator[Text]:
    result, stats = "Victory" if won else "Defeat", run.stats
    yield Text(f"{result}: {run.name}, floor {run.floor}, {run.hp}/{run.max_hp} HP.", "bold")
    if run.floors > 1:
        yield Text(
            f"Battles won {stats.battles_won}, turns {stats.turns}, "
            f"cards played {stats.cards_played}, damage dealt {stats.damage_dealt}, "
            f"HP lost {stats.hp_lost}, gold earned {stats.gold_earned}."
        )
