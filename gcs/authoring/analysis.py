"""Static analysis of a FlowGraph. Imports networkx, which is slow to load."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

import networkx as nx

from gcs.compiler.graphs import successors
from gcs.content.definitions.graphs import RESUME
from gcs.model.specs import GraphSpec

_MAX_STATES: Final = 2000
_MAX_STEPS: Final = 200_000
_ENTRY: Final = ("entry",)


class Analysis(NamedTuple):
    unreachable: list[str]
    idle_loops: list[list[str]]
    """Cycles of decisions with no move. The loader refuses these."""
    shares: dict[str, float]
    """Each move's share of the turns in the long run, while no interrupt fires."""
    no_shares: str = ""
    """Why `shares` is empty, if it is."""


class _ChainState(NamedTuple):
    """A state of the Markov chain: all that the choice of the next move depends on."""

    last_move: str
    repeats: int
    cycles: frozenset[tuple[str, int]]


class _NoShares(Exception):
    pass


def analyse(graph: GraphSpec, start: str, other_starts: tuple[str, ...] = ()) -> Analysis:
    paths: nx.DiGraph[object] = nx.DiGraph()
    paths.add_nodes_from(graph.nodes)
    for id, node in graph.nodes.items():
        paths.add_edges_from((id, goto) for goto in successors(node) if goto != RESUME)
    entries = [start, *other_starts, *(one.goto for one in graph.interrupts)]
    paths.add_edges_from((_ENTRY, entry) for entry in entries)
    reached = nx.descendants(paths, _ENTRY)
    unreachable = [id for id in graph.nodes if id not in reached]
    decisions = paths.subgraph(id for id, node in graph.nodes.items() if node.kind != "move")
    loops = [list(map(str, loop)) for loop in nx.simple_cycles(decisions)]
    try:
        return Analysis(unreachable, loops, _shares(graph, _ChainBuilder(graph).chain(start)))
    except _NoShares as reason:
        return Analysis(unreachable, loops, {}, str(reason))


class _ChainBuilder:
    def __init__(self, graph: GraphSpec) -> None:
        self.nodes = graph.nodes
        self.steps_left = _MAX_STEPS
        self.repeat_limits: Counter[str] = Counter()
        for node in graph.nodes.values():
            for arm in node.arms:
                self.repeat_limits[arm.goto] = max(
                    self.repeat_limits[arm.goto], arm.max_repeats or 0
                )

    def chain(self, start: str) -> nx.DiGraph[_ChainState]:
        """The Markov chain of the moves. Its first state is the one before any move."""
        chain: nx.DiGraph[_ChainState] = nx.DiGraph()
        waiting = [(_ChainState("", 0, frozenset()), start)]
        while waiting:
            state, id = waiting.pop()
            for after, odds in self._walks(state, id):
                if after not in chain:
                    waiting.append((after, self.nodes[after.last_move].next))
                so_far = chain.get_edge_data(state, after, {"odds": 0})["odds"]
                chain.add_edge(state, after, odds=so_far + odds)
                if len(chain) > _MAX_STATES:
                    raise _NoShares("the graph has too many states to work them out")
        return chain

    def _walks(self, state: _ChainState, start: str) -> Iterator[tuple[_ChainState, float]]:
        last, repeats, _ = state
        walks = [(start, state.cycles, 1.0)]
        while walks:
            id, cycles, odds = walks.pop()
            node = self.nodes[id]
            self.steps_left -= 1
            if self.steps_left < 0:
                raise _NoShares("the graph has too many paths to work them out")
            if node.kind == "move":
                in_a_row = min(repeats + 1 if id == last else 1, self.repeat_limits[id])
                yield _ChainState(id, in_a_row, cycles), odds
                continue
            arms = node.arms[:1] if node.kind == "branch" else node.arms
            for arm in arms:
                if arm.condition is not None:
                    raise _NoShares(f"they depend on the battle: {arm.condition.expression}")
            if node.kind == "cycle":
                taken = dict(cycles).get(id, 0)
                places = dict(cycles) | {id: (taken + 1) % len(arms)}
                walks.append((arms[taken].goto, frozenset(places.items()), odds))
                continue
            allowed = [
                a for a in arms if not (a.goto == last and 0 < (a.max_repeats or 0) <= repeats)
            ]
            total = sum(arm.weight for arm in allowed or arms)
            walks += [(arm.goto, cycles, odds * arm.weight / total) for arm in allowed or arms]


def _shares(graph: GraphSpec, chain: nx.DiGraph[_ChainState]) -> dict[str, float]:
    closed_classes = list(nx.attracting_components(chain))
    if len(closed_classes) > 1:
        raise _NoShares("an early roll decides which loop it stays in")
    shares = dict.fromkeys((id for id, node in graph.nodes.items() if node.kind == "move"), 0.0)
    for state, share in _stationary(chain.subgraph(closed_classes[0])).items():
        shares[state.last_move] += share
    return shares


def _stationary(chain: nx.DiGraph[_ChainState]) -> dict[_ChainState, float]:
    """The stationary distribution, by state elimination, which is exact for periodic chains."""
    chain = chain.copy()
    first, *others = chain
    eliminated = []
    for state in others:
        exits = {to: edge["odds"] for to, edge in chain.succ[state].items() if to != state}
        leaving = sum(exits.values())
        entries = {
            by: edge["odds"] / leaving for by, edge in chain.pred[state].items() if by != state
        }
        chain.remove_node(state)
        for by, inward in entries.items():
            for to, outward in exits.items():
                so_far = chain.get_edge_data(by, to, {"odds": 0})["odds"]
                chain.add_edge(by, to, odds=so_far + inward * outward)
        eliminated.append((state, entries))
    visits = {first: 1.0}
    for state, entries in reversed(eliminated):
        visits[state] = sum(visits[by] * inward for by, inward in entries.items())
    total = sum(visits.values())
    return {state: count / total for state, count in visits.items()}
