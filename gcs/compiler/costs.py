"""Compiles the cost of a card or an ability."""

from __future__ import annotations

from typing import NamedTuple

from gcs.compiler.context import CompileContext
from gcs.content.definitions.resources import Price, prices_of
from gcs.content.source import position_of
from gcs.model.mechanic_specs import ALL_THERE_IS, BUILT_IN_RESOURCES, ENERGY, Prices


class CompiledCost(NamedTuple):
    energy: Price
    prices: Prices
    has_x: bool


def compile_cost(context: CompileContext, cost: Price | dict[str, Price]) -> CompiledCost:
    written, report = prices_of(cost), context.report
    known = {**BUILT_IN_RESOURCES, **context.content.resources}
    prices = []
    for id, price in written.items():
        if id in known:
            prices.append((known[id], ALL_THERE_IS if price == "x" else price))
        elif id not in context.library.resources and not report.may_be_unread(id):
            fix = report.suggest(id, known)
            fix += "" if fix.startswith("did") else f"; or define '{id}' under 'resources'"
            report.error(position_of(id), f"this cost is in an unknown resource, '{id}'", fix)
    all_of = [id for id, price in written.items() if price == "x"]
    if len(all_of) > 1:
        report.error(position_of(all_of[1]), "only one part of a cost can be x", "write a number")
    others = tuple(one for one in prices if one[0] is not ENERGY)
    return CompiledCost(written.get(ENERGY.id, 0), others, bool(all_of))
