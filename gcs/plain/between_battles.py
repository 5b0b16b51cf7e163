"""The map, and what is on offer between battles, as lines of text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from rich.text import Text

from gcs.api.run import Run
from gcs.run.faces import CardFace
from gcs.run.maps import ActMap
from gcs.run.menu import Menu, MenuItem
from gcs.run.progress import Stop
from gcs.run.script import menu_words

_LANE: Final = 5
"""Columns from one lane to the next. Neighbours are two lanes apart, which fits `[battle]`."""


def label(card: CardFace) -> str:
    stats = ", {} attack, {} HP".format(*card.stats) if card.stats else ""
    return f"{card.id} (cost {'X' if card.cost is None else card.cost}{stats})"


def offer(run: Run, menu: Menu) -> Iterator[Text]:
    yield Text(f"== {menu.title} (floor {run.floor} of {run.floors}) ==", "bold")
    if menu.text:
        yield Text(menu.text, "italic")
    if run.stage == "map":
        yield from chart(run)
    yield Text(f"{run.hp}/{run.max_hp} HP, {run.gold} gold.")
    span = f"{menu.least} to " if menu.least < menu.most else ""
    yield Text(f"Choose {span}{menu.most}, by number or by name:")
    words = menu_words(menu)
    for number, item in enumerate(menu.items, 1):
        price = "" if item.price is None else f", {item.price} gold"
        line = f"  {number}. {words[item.uid]}{price}: {_about(item)}"
        yield Text(f"{line} [{item.unavailable}]", "dim") if item.unavailable else Text(line)
        if item.kind == "option" and (named := item.card or item.relic):
            yield Text(f"       {named.name}: {named.text}", "dim")


def _about(item: MenuItem) -> str:
    if item.card is None or item.kind == "option":
        is_plain = item.name.lower() == item.word.lower()
        return item.text if is_plain and item.text else f"{item.name}. {item.text}".strip()
    faces = filter(None, (item.card, item.upgraded))
    return " -> ".join(
        f"(cost {'X' if one.cost is None else one.cost}) {one.text}" for one in faces
    )


def chart(run: Run) -> Iterator[Text]:
    """The act from the top down. A road leaves one row, and enters the next, beside its stop."""
    map = run.map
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
    yield Text("[ ] is where you have been, and a number is where you can go.", "dim")


def _name(map: ActMap, stop: Stop) -> str:
    if stop.uid in map.exits:
        return f"{map.exits.index(stop.uid) + 1}:{stop.kind}"
    return f"[{stop.kind}]" if stop.uid in map.path else stop.kind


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


def belongings(run: Run) -> Iterator[Text]:
    yield Text(f"{run.hp}/{run.max_hp} HP, {run.gold} gold. Relics ({len(run.relics)})", "bold")
    for relic in run.relics:
        yield Text(f"  {relic.name}: {relic.text}")


def summary(run: Run) -> Text:
    stats = run.stats
    return Text(
        f"Battles won {stats.battles_won}, turns {stats.turns}, cards played {stats.cards_played}, "
        f"damage dealt {stats.damage_dealt}, HP lost {stats.hp_lost}, "
        f"gold earned {stats.gold_earned}."
    )
