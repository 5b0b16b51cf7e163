"""Draws an enemy's FlowGraph, and explains the path by which it chose its move."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import prod

from textual.content import Content

from gcs.base.condition_values import with_values
from gcs.events import Decision, Planned, Way
from gcs.journal import EdgeRecord, GraphRecord
from gcs.text import graph_outline
from gcs_monitor.arithmetic import source, written_at
from gcs_monitor.styled_text import (
    BAD,
    BLANK,
    FAINT,
    GOOD,
    HIGHLIGHT,
    MUTED,
    STRONG,
    gauge,
    joined,
    line,
)
from gcs_monitor.tab_page import Details, RowCells, TreeRow


def percent(odds: float) -> str:
    return f"{odds * 100:.3g}%"


def chance(planned: Planned) -> str:
    """The odds of the whole walk."""
    rolls = [
        way.odds for step in planned.walk for way in step.ways if way.taken and way.odds is not None
    ]
    return f"{percent(prod(rolls))} chance" if rolls else "no roll"


def explain_walk(planned: Planned) -> Details:
    for decision in planned.walk:
        if decision.kind == "resume":
            yield line(("↩ ", HIGHLIGHT), "takes up the plan that an interrupt displaced")
        elif decision.kind != "interrupts" or any(way.taken for way in decision.ways):
            glyph = graph_outline.GLYPHS.get(decision.kind, "•")
            text = line((f"{glyph} ", HIGHLIGHT), (decision.node, STRONG), _reason(decision))
            yield RowCells(text, source(decision.origin))


def _reason(decision: Decision) -> str:
    ways = decision.ways
    taken = [at for at, way in enumerate(ways) if way.taken]
    if not taken:
        return ""
    way = ways[taken[0]]
    if way.odds is not None:
        tested = "".join(f"; {_tested(one)}" for one in ways if one.condition)
        others = ", ".join(f"{one.goto} {percent(one.odds or 0)}" for one in ways if one is not way)
        rolled = f": rolled {way.goto} at {percent(way.odds)}"
        return rolled + (f" ({others})" if others else "") + tested
    if decision.kind == "cycle":
        return f": {way.goto} is next, {taken[0] + 1} of {len(ways)}"
    deciding = [way] if decision.kind == "interrupts" else ways[: taken[0] + 1]
    return ": " + ("; ".join(_tested(one) for one in deciding if one.condition) or "its only way")


def _tested(way: Way) -> str:
    return with_values(f"{way.condition} is {'true' if way.holds else 'false'}", way.values)


def graph_rows(graph: GraphRecord, planned: Planned | None, key: object) -> Iterator[TreeRow]:
    walk = planned.walk if planned else ()
    decisions = {
        graph_outline.INTERRUPTS if one.kind == "interrupts" else one.node: one for one in walk
    }
    nodes = [
        graph_outline.OutlineNode(id, node.kind, _edges(node.kind, node.edges), node.text)
        for id, node in graph.nodes.items()
    ]
    for row in graph_outline.outline(nodes, graph.start, _edges("interrupts", graph.interrupts)):
        decision = decisions.get(row.node.id)
        cells = _node(row, decision) if row.edge is None else _edge(row, row.edge, decision)
        details = partial(_details, graph, row.node.id, decision)
        yield TreeRow((key, row.node.id, row.edge), 1, cells, details)


def _edges(kind: str, edges: tuple[EdgeRecord, ...]) -> tuple[graph_outline.OutlineEdge, ...]:
    return tuple(
        graph_outline.OutlineEdge(edge.goto, _label(kind, at, edge))
        for at, edge in enumerate(edges)
    )


def _label(kind: str, at: int, edge: EdgeRecord) -> str:
    words = [
        "" if edge.weight is None else f"weight {edge.weight}",
        edge.condition and f"if {edge.condition}",
        f"max {edge.max_repeats} running" if edge.max_repeats else "",
        "once" if edge.once else "",
    ]
    bare = {"move": "then", "cycle": f"visit {at + 1}"}.get(kind, "otherwise")
    return ", ".join(filter(None, words)) or bare


def _margin(row: graph_outline.OutlineRow, lit: bool) -> Content:
    return line(("┃" if lit else " ", HIGHLIGHT), (row.lanes, FAINT), (row.stem, FAINT))


def _node(row: graph_outline.OutlineRow, decision: Decision | None) -> RowCells:
    kind = row.node.kind
    lit = decision is not None and (kind != "interrupts" or any(w.taken for w in decision.ways))
    about = row.node.text if kind == "move" else "" if kind == "interrupts" else kind
    name = (row.label, HIGHLIGHT if lit else STRONG if kind == "move" else "")
    aside = line(("◀ chosen", HIGHLIGHT)) if lit and kind == "move" else BLANK
    return RowCells(line(_margin(row, lit), name, (f"  {about}", MUTED)), aside)


def _edge(row: graph_outline.OutlineRow, at: int, decision: Decision | None) -> RowCells:
    way = decision.ways[at] if decision and at < len(decision.ways) else None
    lit = way is not None and way.taken
    text = line(_margin(row, lit), (row.label, "$primary" if lit else MUTED))
    if way and way.values:
        text = line(text, (f"  with {way.values}", FAINT))
    return RowCells(text, _verdict(way) if way else BLANK)


def _verdict(way: Way) -> Content:
    parts = [line((way.note, MUTED))] if way.note else []
    if way.holds is not None:
        parts.append(line(("true", GOOD) if way.holds else ("false", BAD)))
    if way.odds is not None:
        bar = gauge(way.odds, 1, 6, "$primary" if way.taken else MUTED)
        parts.append(line(bar, (f"{percent(way.odds):>6}", HIGHLIGHT if way.taken else "")))
    return joined(parts, " ")


def _details(graph: GraphRecord, id: str, decision: Decision | None) -> Details:
    node = graph.nodes.get(id)
    kind = node.kind if node else "interrupts"
    origin = node.origin if node else graph.origin
    yield RowCells(line((node.name if node else "Interrupts", STRONG), (f"  {kind}", MUTED)))
    if node and node.text:
        yield line(node.text)
    ways = decision.ways if decision else ()
    for at, edge in enumerate(node.edges if node else graph.interrupts):
        way = ways[at] if at < len(ways) else None
        mark = ("▶ ", HIGHLIGHT) if way and way.taken else "  "
        text = line(mark, f"{_label(kind, at, edge)} → {edge.goto}")
        yield RowCells(text, _verdict(way) if way else BLANK)
        if way and way.values:
            yield line((f"    with {way.values}", MUTED))
    if decision is None:
        yield line(("The last walk did not come this way.", MUTED))
    yield from written_at(origin)
