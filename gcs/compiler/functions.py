"""The functions and list methods of the expression language."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from math import floor
from typing import Any, Final, NamedTuple

from gcs.engine.operations import ListMethod
from gcs.engine.selecting import in_order
from gcs.model.entities import NO_CARD, NO_UNIT, clamp
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.specs import Getter
from gcs.model.state import State

EMPTY_ITEMS: Final[dict[str, Any]] = {"unit": NO_UNIT, "card": NO_CARD, "text": "", "number": 0}
"""What an empty list gives when asked for one item."""


def _each(state: State, frame: Frame, items: Sequence[Any], read: Getter) -> list[Any]:
    outer, values = frame.it, []
    for item in list(items):
        frame.it = item
        values.append(read(state, frame))
    frame.it = outer
    return values


def _where(state: State, frame: Frame, items: Sequence[Any], test: Getter) -> list[Any]:
    outer, passed = frame.it, []
    for item in list(items):
        frame.it = item
        if test(state, frame):
            passed.append(item)
    frame.it = outer
    return passed


def _best(choose: Callable[..., Any]) -> ListMethod:
    def pick(state: State, frame: Frame, items: Sequence[Any], key: Getter) -> Any:
        keys = _each(state, frame, in_order(state, items), key)
        return items[keys.index(choose(keys))]

    return pick


class Method(NamedTuple):
    takes: str
    """The type of its argument, if it has one. `it` in front means that it is read per item."""
    gives: str
    """A type; or `list` or `item`, for the type of the list it is called on, or of one item."""
    run: ListMethod
    doc: str


METHODS: Final = {
    "where": Method("it flag", "list", _where, "The items for which the condition holds."),
    "any": Method("it flag", "flag", lambda *call: any(_each(*call)), "Whether it holds for one."),
    "all": Method("it flag", "flag", lambda *call: all(_each(*call)), "Whether it holds for all."),
    "sum": Method("it number", "number", lambda *call: sum(_each(*call)), "The total."),
    "different": Method(
        "it number",
        "number",
        lambda *call: len(set(_each(*call))),
        "How many different numbers there are.",
    ),
    "most_alike": Method(
        "it number",
        "number",
        lambda *call: max(Counter(_each(*call)).values(), default=0),
        "The most items that have the same number, such as 3 for three of a kind.",
    ),
    "lowest": Method("it number", "item", _best(min), "The first item with the lowest number."),
    "highest": Method("it number", "item", _best(max), "The first item with the highest number."),
    "take": Method(
        "number",
        "list",
        lambda s, f, items, count: in_order(s, items, max(floor(count(s, f)), 0)),
        "The first so many items.",
    ),
    "first": Method("", "item", lambda s, f, items, _: in_order(s, items, 1)[0], "The first item."),
    "last": Method("", "item", lambda s, f, items, _: in_order(s, items)[-1], "The last item."),
    "random": Method(
        "",
        "item",
        lambda s, f, items, _: in_order(s, items)[roll(s, f.stream, len(items))],
        "One item, picked at random.",
    ),
    "count": Method("", "number", lambda s, f, items, _: len(items), "How many there are."),
}


def _roll(state: State, frame: Frame, *ends: Any) -> int:
    low, high = sorted(clamp(floor(end)) for end in ends)
    return low + roll(state, frame.stream, high - low + 1)


class Function(NamedTuple):
    """A function of numbers."""

    least: int
    most: int
    run: Callable[..., Any]
    doc: str


FUNCTIONS: Final = {
    "min": Function(2, 20, lambda s, f, *numbers: min(numbers), "The smallest of its numbers."),
    "max": Function(2, 20, lambda s, f, *numbers: max(numbers), "The largest of its numbers."),
    "abs": Function(1, 1, lambda s, f, number: abs(number), "The number without its sign."),
    "roll": Function(2, 2, _roll, "A whole number from `low` to `high`, at random."),
}
LIST_FUNCTIONS: Final = ("count", "random")
"""Methods that can also be written as functions: `count(hand)`, `random(foes)`."""
