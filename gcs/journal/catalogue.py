"""Puts compiled content into words, once, so that a journal can be read without it."""

from __future__ import annotations

from gcs.battle.content import Content
from gcs.battle.specs import Condition, GraphSpec
from gcs.battle.specs import GraphNode as NodeSpec
from gcs.battle.text import rules
from gcs.battle.text.writer import Voice, Writer, plain
from gcs.content.definitions.encounters import Rules
from gcs.content.definitions.traits import TraitsDef, hooks_of
from gcs.journal.records import Catalogue, Edge, Entry, Graph, GraphNode, Rule, Trait


def catalogue_of(content: Content) -> Catalogue:
    def entry(name: str, written: TraitsDef, voice: Voice, text: str, **more: object) -> Entry:
        traits = _traits(Writer(content, voice), written)
        return Entry(str(name), plain(text), traits=traits, origin=written.position, **more)  # type: ignore[arg-type]

    return Catalogue(
        cards={
            key: entry(
                card.name,
                card.definition,
                Voice("card", card.values),
                rules.card_text(content, card),
                kind=str(card.target),
                cost="x" if card.is_x else str(card.cost),
                tags=tuple(sorted(card.tags)),
            )
            for key, card in content.cards.items()
        },
        statuses={
            key: entry(
                status.name,
                status.definition,
                Voice("status"),
                rules.status_text(content, status),
                kind=status.kind,
            )
            for key, status in content.statuses.items()
        },
        relics={
            key: entry(one.name, one.definition, Voice("relic"), rules.relic_text(content, one))
            for key, one in content.relics.items()
        },
        units={
            key: entry(
                unit.name,
                unit.definition,
                Voice("unit"),
                rules.unit_text(content, unit),
                tags=tuple(sorted(unit.tags)),
            )
            for key, unit in content.units.items()
        },
        encounters={
            key: entry(
                one.name,
                one.definition,
                Voice("relic"),
                one.definition.description,
                rules=_rules(one.rules),
            )
            for key, one in content.encounters.items()
        },
        graphs={key: _graph(content, graph) for key, graph in content.flowgraphs.items()},
    )


def _traits(words: Writer, written: TraitsDef) -> tuple[Trait, ...]:
    triggers = [
        Trait(
            "trigger",
            f"before {one.before}" if one.before else str(one.when),
            one.of,
            plain(words.sentence(rules._trigger(words, one))),
            one.position,
        )
        for one in written.triggers
    ]
    hooks = [
        Trait(
            "hook",
            str(name),
            one.of,
            plain(words.sentence(rules._hook(words, name, one))),
            one.position,
        )
        for name, one in hooks_of(written)
    ]
    return (*triggers, *hooks)


def _rules(written: Rules) -> tuple[Rule, ...]:
    def shown(name: str) -> str:
        value = getattr(written, name)
        if value is None:
            return "true" if name == "shuffle" else "none"
        return str(value).lower() if isinstance(value, bool) else str(value)

    return tuple(Rule(name, shown(name), written.has(name)) for name in Rules.model_fields)


def _graph(content: Content, graph: GraphSpec) -> Graph:
    words = Writer(content, Voice("enemy"))
    return Graph(
        str(graph.name),
        graph.start,
        {id: _node(words, node) for id, node in graph.nodes.items()},
        tuple(Edge(one.goto, _source(one.condition), once=one.once) for one in graph.interrupts),
        graph.definition.position,
    )


def _node(words: Writer, node: NodeSpec) -> GraphNode:
    rolls = node.kind == "random"
    edges = tuple(
        Edge(arm.goto, _source(arm.condition), arm.weight if rolls else None, arm.max_repeats)
        for arm in node.arms
    )
    text = plain(words.sentences(node.definition.do))
    position = node.definition.position
    return GraphNode(node.id, node.kind, node.name, text, edges or (Edge(node.next),), position)


def _source(condition: Condition | None) -> str:
    return "" if condition is None else condition.expression.source
