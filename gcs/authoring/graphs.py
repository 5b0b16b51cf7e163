"""A FlowGraph as an outline, as Mermaid and as Graphviz's dot."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from gcs.content.definitions.graphs import RESUME
from gcs.model.content import Content, UnknownId
from gcs.model.specs import GraphNode, GraphSpec
from gcs.text import graph_outline
from gcs.text.grammar import numeral
from gcs.text.graph_outline import OutlineEdge, OutlineNode
from gcs.text.perspective import Perspective
from gcs.text.spans import plain
from gcs.text.writer import Writer

_MERMAID_SHAPES: Final = {
    "move": "[{}]",
    "branch": "{{{}}}",
    "random": "{{{{{}}}}}",
    "cycle": "(({}))",
}
_DOT_SHAPES: Final = {"move": "box", "branch": "diamond", "random": "hexagon", "cycle": "circle"}


def find_graph(content: Content, id: str) -> tuple[GraphSpec, str]:
    """The graph with this id, or that of the unit with this id, and the node that it starts at."""
    if id in content.flowgraphs:
        return content.flowgraphs[id], content.flowgraphs[id].start
    if id not in content.units:
        known = [*content.library.flowgraphs, *content.library.units]
        raise UnknownId.among("FlowGraph or unit", id, known)
    unit = content.units[id]
    if unit.graph is None:
        raise UnknownId(f"the unit '{id}' has no FlowGraph")
    return content.flowgraphs[unit.graph], unit.start or content.flowgraphs[unit.graph].start


def draw(content: Content, graph: GraphSpec, start: str) -> list[str]:
    return graph_outline.draw(_nodes(content, graph), start, _interrupts(graph))


def mermaid(content: Content, graph: GraphSpec, start: str) -> list[str]:
    nodes, keys = _exported(content, graph, start)
    lines = ["flowchart TD"]
    for key, node in nodes.items():
        label = "<br>".join(map(_for_mermaid, filter(None, (node.id, node.text))))
        shape = _MERMAID_SHAPES.get(node.kind, "([{}])").format(f'"{label}"')
        lines.append(f"    {key}{shape}")
    for key, node in nodes.items():
        arrow = "-.->" if node.kind == "interrupts" else "-->"
        for goto, label in node.edges:
            on_arrow = f'|"{_for_mermaid(label)}"|' if label else ""
            lines.append(f"    {key} {arrow}{on_arrow} {keys[goto]}")
    return lines


def dot(content: Content, graph: GraphSpec, start: str) -> list[str]:
    nodes, keys = _exported(content, graph, start)
    lines = [f'digraph "{_for_dot(graph.key)}" {{']
    for key, node in nodes.items():
        label = "\\n".join(map(_for_dot, filter(None, (node.id, node.text))))
        lines.append(f'    {key} [shape={_DOT_SHAPES.get(node.kind, "plain")}, label="{label}"];')
    for key, node in nodes.items():
        style = ", style=dashed" if node.kind == "interrupts" else ""
        for goto, label in node.edges:
            lines.append(f'    {key} -> {keys[goto]} [label="{_for_dot(label)}"{style}];')
    return [*lines, "}"]


def _exported(
    content: Content, graph: GraphSpec, start: str
) -> tuple[dict[str, OutlineNode], dict[str, str]]:
    """The nodes by generated key, and each id's key. An id might be a Mermaid or dot keyword."""
    nodes = _nodes(content, graph)
    if any(node.next == RESUME for node in graph.nodes.values()):
        nodes.append(OutlineNode(RESUME, "resume"))
    keys = {node.id: f"n{index}" for index, node in enumerate(nodes)}
    entries = {"entry": OutlineNode("start", "start", (OutlineEdge(start),))}
    if graph.interrupts:
        entries["interrupts"] = OutlineNode("interrupts", "interrupts", _interrupts(graph))
    return entries | {keys[node.id]: node for node in nodes}, keys


def _for_mermaid(text: str) -> str:
    """Mermaid reads HTML and Markdown in labels, so most punctuation is escaped."""
    return re.sub(r"[^\w .,+=/'-]|(?<![^\W_])_", lambda sign: f"#{ord(sign[0])};", text)


def _for_dot(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text).replace("&", "&amp;").replace("\n", " ")


def _nodes(content: Content, graph: GraphSpec) -> list[OutlineNode]:
    words = Writer(content, Perspective("enemy"))
    return [
        OutlineNode(id, node.kind, tuple(_edges(node)), plain(words.sentences(node.definition.do)))
        for id, node in graph.nodes.items()
    ]


def _interrupts(graph: GraphSpec) -> tuple[OutlineEdge, ...]:
    return tuple(
        OutlineEdge(one.goto, f"if {one.condition.expression}" + ", once" * one.once)
        for one in graph.interrupts
    )


def _edges(node: GraphNode) -> Iterator[OutlineEdge]:
    if node.kind == "move":
        yield OutlineEdge(node.next, "then")
    for index, arm in enumerate(node.arms):
        parts = [f"if {arm.condition.expression}"] if arm.condition else []
        if node.kind == "random":
            parts.insert(0, f"weight {numeral(node.definition.random[index].weight)}")
            parts += [f"at most {arm.max_repeats} running"] if arm.max_repeats else []
        elif node.kind == "cycle":
            parts = [f"{index + 1} of {len(node.arms)}"]
        yield OutlineEdge(arm.goto, ", ".join(parts) or "otherwise")
