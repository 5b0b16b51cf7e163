"""Draws a FlowGraph as an outline: one row for each node and each edge, so nothing is lost.

A node is drawn under the first edge that reaches it. Any other edge to it names it, and is joined
to it by a lane in the margin:

    ╭▶ ◆ mood
    │  ├─ if hp < 10
    │  │  ● bolt
    ├╴ │  ╰─ then → mood
    │  ╰─ otherwise
    │     ● peck
    ╰╴    ╰─ then → mood
"""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

INTERRUPTS: Final = ""
"""The id of the node that stands for a graph's interrupts. No authored node can have it."""

GLYPHS: Final = {"interrupts": "!", "branch": "◆", "random": "◇", "cycle": "○", "move": "●"}
_MOST_LANES: Final = 6
"""Past this an edge only names its target, which keeps the margin narrow."""


class OutlineEdge(NamedTuple):
    goto: str
    label: str = ""


class OutlineNode(NamedTuple):
    id: str
    kind: str
    edges: tuple[OutlineEdge, ...] = ()
    """A decision's arms in order, or a move's one `next`."""
    text: str = ""


class OutlineRow(NamedTuple):
    lanes: str
    stem: str
    """The indentation, with the lines of the tree."""
    node: OutlineNode
    edge: int | None = None
    """Which of the node's edges this row is, or `None` on the node's own row."""
    jumps: bool = False
    """The edge leads somewhere other than the row below."""

    @property
    def label(self) -> str:
        if self.edge is None:
            glyph = GLYPHS.get(self.node.kind, "•")
            return f"{glyph} {self.node.id or self.node.kind}"
        goto, label = self.node.edges[self.edge]
        return f"{label} → {goto}".lstrip() if self.jumps else label


def outline(
    nodes: Sequence[OutlineNode], start: str, interrupts: Sequence[OutlineEdge] = ()
) -> list[OutlineRow]:
    """The interrupts come first, then what `start` leads to, then whatever nothing reaches."""
    by_id = {node.id: node for node in nodes}
    if interrupts:
        by_id[INTERRUPTS] = OutlineNode(INTERRUPTS, "interrupts", tuple(interrupts))
    parents = _parents(by_id, [start, INTERRUPTS, *by_id])
    roots = [id for id, parent in parents.items() if parent is None]
    roots.sort(key=lambda id: id != INTERRUPTS)
    rows: list[OutlineRow] = []
    waiting = [OutlineRow("", "", by_id[id]) for id in reversed(roots)]
    while waiting:
        rows.append(row := waiting.pop())
        if row.edge is None:
            waiting += reversed(_below(row, by_id, parents))
    return _with_lanes(rows)


def draw(
    nodes: Sequence[OutlineNode], start: str, interrupts: Sequence[OutlineEdge] = ()
) -> list[str]:
    """The outline as lines of plain text."""
    return [
        f"{row.lanes}{row.stem}{row.label}  {row.node.text if row.edge is None else ''}".rstrip()
        for row in outline(nodes, start, interrupts)
    ]


def _parents(
    nodes: Mapping[str, OutlineNode], roots: Sequence[str]
) -> dict[str, tuple[str, int] | None]:
    """The edge that each node is drawn under. Breadth first, so that the outline stays shallow."""
    parents: dict[str, tuple[str, int] | None] = {}
    for root in roots:
        if root in parents or root not in nodes:
            continue
        parents[root] = None
        queue = deque([root])
        while queue:
            id = queue.popleft()
            for index, edge in enumerate(nodes[id].edges):
                if edge.goto in nodes and edge.goto not in parents:
                    parents[edge.goto] = (id, index)
                    queue.append(edge.goto)
    return parents


def _below(
    row: OutlineRow, nodes: Mapping[str, OutlineNode], parents: Mapping[str, tuple[str, int] | None]
) -> list[OutlineRow]:
    node, rows = row.node, []
    for index, edge in enumerate(node.edges):
        last = index == len(node.edges) - 1
        is_child = parents.get(edge.goto) == (node.id, index)
        # One move after another runs straight down, or a long rotation would drift off the screen.
        straight = is_child and node.kind == "move"
        fork = "│  " if straight else "╰─ " if last else "├─ "
        rows.append(OutlineRow("", row.stem + fork, node, index, not is_child))
        if is_child:
            indent = "" if straight else "   " if last else "│  "
            rows.append(OutlineRow("", row.stem + indent, nodes[edge.goto]))
    return rows


def _with_lanes(rows: Sequence[OutlineRow]) -> list[OutlineRow]:
    places = {row.node.id: y for y, row in enumerate(rows) if row.edge is None}
    stops: dict[int, list[int]] = {}
    for y, row in enumerate(rows):
        if row.jumps and row.edge is not None and row.node.edges[row.edge].goto in places:
            target = places[row.node.edges[row.edge].goto]
            stops.setdefault(target, [target]).append(y)
    # The shortest take the innermost lanes, so that lanes nest rather than cross.
    lanes: list[dict[int, str]] = []
    tips: dict[int, str] = {}
    for target, ys in sorted(stops.items(), key=lambda item: max(item[1]) - min(item[1])):
        span = range(min(ys), max(ys) + 1)
        lane = next((lane for lane in lanes if lane.keys().isdisjoint(span)), None)
        if lane is None:
            if len(lanes) == _MOST_LANES:
                continue
            lanes.append(lane := {})
        lane |= dict.fromkeys(span, "│") | dict.fromkeys(ys, "├") | {span[0]: "╭", span[-1]: "╰"}
        tips |= dict.fromkeys(ys, "╴") | {target: "▶"}
    if not lanes:
        return list(rows)
    return [
        row._replace(lanes=f"{_margin(lanes, y)}{tips.get(y, ' ')} ") for y, row in enumerate(rows)
    ]


def _margin(lanes: Sequence[Mapping[int, str]], y: int) -> str:
    cells, joining = "", False
    for lane in reversed(lanes):
        cell = lane.get(y, " ")
        cells += {" ": "─", "│": "┼"}[cell] if joining else cell
        joining = joining or cell in "╭├╰"
    return cells
