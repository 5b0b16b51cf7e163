"""Resources, and costs in them."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from gcs.content.definitions.traits import Named
from gcs.content.faults import Fault
from gcs.content.fields import Count, Keyword, Positive, Text, bounded, read_by
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.yaml_hints import rejoined


class ResourceDef(Named):
    """A number that each seat holds. Its id is a step, a name, and a part of costs."""

    singular: Text | None = None
    """What just one of it is called. Defaults to its name."""
    help: Text | None = None
    """What players are told of it. Defaults to its rules."""
    start: Count = 0
    """How much a seat has at first."""
    max: Positive | None = None
    """It never goes above this."""
    per_turn: Count = 0
    """Gained as each of its seat's turns starts."""
    lasts: Annotated[Literal["turn", "battle", "run"], Keyword] = "battle"
    """It goes back to `start` as its seat's next turn starts, with each battle, or never."""
    hidden: bool = False
    """A variable: no screen shows how much there is."""


Price: TypeAlias = int | Literal["x"]


def _read_price(node: Any, context: ParseContext) -> Price:
    if isinstance(node, str) and node.strip().lower() == "x":
        return "x"
    if isinstance(node, str) and not any(map(str.isdigit, node)):
        raise Fault(f"{context.what} cannot be '{node}'", "write a whole number, or x")
    return bounded(node, context, 0)


def _read_cost(node: Any, context: ParseContext) -> Price | dict[str, Price]:
    if not isinstance(node, dict):
        return _read_price(node, context)
    prices = {
        key: context.attempt(lambda one: _read_price(one, context), value, f"'{key}'")
        for key, value in rejoined(node, context.report).items()
    }
    return {key: price for key, price in prices.items() if price is not BROKEN}


_PRICE: Any = int | Literal["x", "X"]
Cost: TypeAlias = Annotated[
    Price | dict[str, Price], read_by(_read_cost, _PRICE | dict[str, _PRICE])
]


def prices_of(cost: Price | dict[str, Price]) -> dict[str, Price]:
    """A cost by resource. A lone number is energy."""
    return cost if isinstance(cost, dict) else {"energy": cost}
