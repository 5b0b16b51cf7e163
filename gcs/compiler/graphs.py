"""Compiles FlowGraphs, and refuses any in which planning could fail to reach a move."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from math import lcm

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import COMMON, IN_GRAPHS, TARGET
from gcs.compiler.scope import Scope
from gcs.content.definitions.graphs import RESUME, BranchArm, GraphDef, NodeDef, RandomArm
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.units import UnitDef
from gcs.content.expression import Expression
from gcs.content.source import Scalar, position_of
from gcs.engine.planning import end_move
from gcs.events import Ref
from gcs.model.specs import Arm, Condition, GraphNode, GraphSpec, Interrupt
from gcs.text.perspective import Perspective


def resolve_graph(context: CompileContext, reference: str | GraphDef, path: str) -> str:
    """Compile a named or an inline FlowGraph, once, and return its key."""

    def compile(definition: GraphDef, key: str, path: str) -> None:
        errors = context.report.errors
        context.content.flowgraphs[key] = GraphCompiler(context, definition, key, path).compile()
        if context.report.errors == errors and not definition.has_errors:
            context.valid_graphs.add(key)

    return context.resolve("flowgraph", context.library.flowgraphs, reference, path, compile)


def check_nodes_named(context: CompileContext) -> None:
    known = {id for graph in context.content.flowgraphs.values() for id in graph.definition.nodes}
    for id in context.nodes_named:
        if id not in known:
            fix = context.report.suggest(id, known)
            context.report.error(position_of(id), f"no FlowGraph has the node '{id}'", fix)


def graph_of_moves(unit: UnitDef) -> GraphDef:
    """The graph that a unit's `moves` are short for."""
    moves = {id: move for id, move in unit.moves.items() if move is not None}
    has_odds = any(move.has("weight") or move.has("max_repeats") for move in moves.values())
    nodes: dict[str, NodeDef | None] = {}
    order = unit.order or ("random" if has_odds else "cycle")
    ids = [Scalar(id, position_of(id)) for id in moves]
    start = ids[0] if ids else None
    if order == "random" and moves:
        start = Scalar("roll", unit.position)
        while start in unit.moves:
            start = Scalar(f"_{start}", unit.position)
        arms = tuple(
            RandomArm(
                position=move.position, goto=id, weight=move.weight, max_repeats=move.max_repeats
            )
            for id, move in zip(ids, moves.values(), strict=True)
        )
        nodes[start] = NodeDef(position=unit.position, random=arms)
    for index, (id, move) in enumerate(moves.items()):
        following = ids[(index + 1) % len(ids)] if order == "cycle" else start
        nodes[id] = NodeDef(
            position=move.position, do=move.do, name=move.name, next=following, in_text=move.in_text
        )
    nodes.update({id: None for id, move in unit.moves.items() if move is None})
    return GraphDef(position=unit.position, has_errors=unit.has_errors, start=start, nodes=nodes)


def successors(node: GraphNode) -> list[str]:
    return [node.next] if node.kind == "move" else [arm.goto for arm in node.arms]


def reachable(edges: Mapping[str, Iterable[str]], starts: Iterable[str]) -> set[str]:
    seen: set[str] = set()
    frontier = list(starts)
    while frontier:
        id = frontier.pop()
        if id not in seen and id in edges:
            seen.add(id)
            frontier += edges[id]
    return seen


class GraphCompiler:
    def __init__(self, context: CompileContext, graph: GraphDef, key: str, path: str) -> None:
        self.context = context
        self.report = context.report
        self.graph = graph
        self.key = key
        self.path = path
        self.concerns: set[str] = set()
        self.start = str(graph.start or next(iter(graph.nodes), ""))
        moves = {
            id for id, node in graph.nodes.items() if node is None or node.kinds in ([], ["do"])
        }
        self.scope = Scope("a FlowGraph's condition", {**COMMON, **IN_GRAPHS}, moves=moves)

    def compile(self) -> GraphSpec:
        graph = self.graph
        if not graph.nodes and not graph.broken:
            self.report.error(graph.position, "this FlowGraph has no nodes", "add 'nodes'")
        elif graph.start is not None:
            self.target(graph.start)
        if RESUME in graph.nodes:
            place = next(position_of(id) for id in graph.nodes if id == RESUME)
            self.report.error(place, "a node cannot be called 'resume'", "rename it")
        nodes = {str(id): self._node(id, node) for id, node in graph.nodes.items() if node}
        interrupts = tuple(
            Interrupt(self._condition(one.condition), self.target(one.goto), one.once)
            for one in graph.interrupts
        )
        self._refuse_loops(nodes)
        name = graph.name or title_of(self.key)
        detours, uses = self._detours(nodes), frozenset(self.concerns)
        return GraphSpec(self.key, name, self.start, nodes, interrupts, detours, graph, uses)

    def target(self, id: str) -> str:
        if id not in self.graph.nodes and "nodes" not in self.graph.broken:
            self.report.error(
                position_of(id), f"unknown node '{id}'", self.report.suggest(id, self.graph.nodes)
            )
        return str(id)

    def _builder(self, name: str, scope: Scope, path: str) -> CodeBuilder:
        return CodeBuilder(
            self.context, Owner(Ref(0, self.key, name), Perspective("enemy")), scope, path
        )

    def _condition(self, expression: Expression) -> Condition:
        return self._builder("", self.scope, self.path).condition(expression)

    def _node(self, id: str, node: NodeDef) -> GraphNode:
        name, kinds = node.name or title_of(id), node.kinds
        if len(kinds) > 1 or (not kinds and not node.has_errors):
            found = f"both '{kinds[0]}' and '{kinds[1]}'" if kinds else "none of them"
            self.report.error(
                position_of(id),
                f"a node has one of 'do', 'branch', 'random' and 'cycle', but '{id}' has {found}",
                "split it in two" if kinds else "for a move that does nothing write 'do: []'",
            )
        if not kinds or kinds[0] == "do":
            return self._move(id, name, node)
        if node.next is not None:
            self.report.error(position_of(node.next), "only a move has a 'next'", "remove it")
        if node.in_text:
            self.report.error(position_of(id), "only a move can be 'in_text'", "remove it")
        if not getattr(node, kinds[0]) and not node.has_errors:
            self.report.error(position_of(id), f"the {kinds[0]} '{id}' leads nowhere", "add an arm")
        if kinds[0] == "cycle":
            arms = tuple(Arm(self.target(goto)) for goto in node.cycle)
            return GraphNode(str(id), "cycle", name, arms, None, "", node)
        if kinds[0] == "branch":
            return GraphNode(str(id), "branch", name, self._branch(node), None, "", node)
        return GraphNode(str(id), "random", name, self._random(node), None, "", node)

    def _move(self, id: str, name: str, node: NodeDef) -> GraphNode:
        names = {**self.scope.names, "turn": COMMON["turn"], "target": TARGET}
        scope = self.scope.with_changes(place="a move", names=names, can_roll=True)
        code = self._builder(name, scope, f"{self.path}.nodes.{id}.do")
        code.steps(node.do)
        self.concerns |= code.owner.concerns
        following = self.start
        if node.next is not None:
            resumes = node.next.lower() == RESUME and node.next not in self.graph.nodes
            following = RESUME if resumes else self.target(node.next)
        finished = code.finish("move", position_of(id), end_move)
        return GraphNode(str(id), "move", name, (), finished, following, node)

    def _arm(self, arm: BranchArm, weight: int = 1, max_repeats: int | None = None) -> Arm:
        condition = self._condition(arm.condition) if arm.condition else None
        return Arm(self.target(arm.goto), condition, weight, max_repeats)

    def _branch(self, node: NodeDef) -> tuple[Arm, ...]:
        if node.branch and node.branch[-1].condition is not None and not node.has_errors:
            self.report.error(
                node.branch[-1].position,
                "the last arm of a branch has no 'if', so that the walk always goes on",
                "add '- goto: NODE' below it",
            )
        return tuple(self._arm(arm) for arm in node.branch)

    def _random(self, node: NodeDef) -> tuple[Arm, ...]:
        if node.random and all(arm.condition for arm in node.random) and not node.has_errors:
            cause = "at least one arm of a roll has no 'if', so that the walk always goes on"
            self.report.error(node.position, cause, "add '- goto: NODE'")
        scale = lcm(*(Fraction(arm.weight).denominator for arm in node.random))
        for arm in node.random:
            if arm.weight <= 0:
                self.report.error(
                    arm.position, "'weight' must be above 0", "raise it, or remove the arm"
                )
            if (
                arm.max_repeats
                and arm.goto in self.graph.nodes
                and arm.goto not in self.scope.moves
            ):
                cause = (
                    f"an arm with 'max_repeats' leads straight to a move, and '{arm.goto}' is none"
                )
                self.report.error(arm.position, cause, "remove 'max_repeats'")
        return tuple(
            self._arm(arm, int(arm.weight * scale), arm.max_repeats) for arm in node.random
        )

    def _refuse_loops(self, nodes: dict[str, GraphNode]) -> None:
        decisions = {id: successors(node) for id, node in nodes.items() if node.kind != "move"}
        try:
            TopologicalSorter(decisions).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            self.report.error(
                nodes[loop[0]].definition.position,
                f"a walk could go round {' -> '.join(loop)} without reaching a move",
                "lead one of these nodes to a move",
            )

    def _detours(self, nodes: dict[str, GraphNode]) -> frozenset[str]:
        resuming = [id for id, node in nodes.items() if node.next == RESUME]
        edges = {id: successors(node) for id, node in nodes.items()}
        ordinary = reachable(edges, [self.start])
        for id in ordinary.intersection(resuming):
            self.report.error(
                position_of(nodes[id].definition.next, nodes[id].definition.position),
                f"'{id}' has 'next: resume', so only an interrupt may lead to it",
                "give it another 'next'",
            )
        backward: dict[str, list[str]] = {id: [] for id in nodes}
        for id, following in edges.items():
            for successor in following:
                backward.get(successor, []).append(id)
        return frozenset(reachable(backward, resuming) - ordinary)
