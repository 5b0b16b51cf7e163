"""Warnings about content that loads, but cannot be what its author meant.

A definition with a fault gets no warnings, because the fault may be their cause.
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Sequence
from math import inf
from typing import NamedTuple

from gcs.base.position import Position
from gcs.compiler.context import CompileContext
from gcs.compiler.graphs import reachable, successors
from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.diagnostics import nearest
from gcs.content.source import position_of
from gcs.model.specs import CardSpec, Condition, EncounterSpec, GraphNode, GraphSpec, UnitSpec
from gcs.text.own_text import typed_numbers

_MAX_ARMS_COMPARED = 50


class Lint(NamedTuple):
    position: Position
    cause: str
    fix: str


def lints(context: CompileContext) -> Iterator[Lint]:
    content, library = context.content, context.library
    for id in library.cards:
        versions = [content.cards[id]] if id in content.cards else []
        for version in versions:
            versions += [content.cards[one] for one in version.upgrades if one in content.cards]
        if versions and all(card.id in context.values_read for card in versions):
            yield from _card(versions, context)
    starts: dict[str | None, list[str]] = {}
    for unit in content.units.values():
        starts.setdefault(unit.graph, []).append(unit.start or "")
        yield from _unit(unit)
    for key, graph in content.flowgraphs.items():
        if key in context.valid_graphs:
            yield from _graph(graph, starts.get(key, ()), context)
    for key, encounter in content.encounters.items():
        if not encounter.definition.has_errors:
            yield from _lineup(encounter, context)
            if not key.startswith("scenarios.") and not context.report.errors:
                yield from _rewards(encounter)
    for ruleset in content.rulesets.values():
        size = ruleset.definition.deck_rules
        if size.least > size.most:
            cause = f"no deck is legal: 'least' ({size.least}) is above 'most' ({size.most})"
            yield Lint(size.position, cause, "swap them")
    for id in library.encounters:
        if id in library.campaigns:
            cause = f"'{id}' is also a campaign, which is what that id will play"
            yield Lint(position_of(id), cause, "rename one of them")
    for id in library.events:
        if id in library.campaigns or id in library.encounters:
            cause = f"'{id}' is also a campaign or an encounter, which is what that id will play"
            yield Lint(position_of(id), cause, "rename one of them")


def _card(versions: Sequence[CardSpec], context: CompileContext) -> Iterator[Lint]:
    card, written = versions[0], versions[0].definition
    if not written.has("cost") and "unplayable" not in card.tags:
        cause = f"the card '{card.id}' has no 'cost', so it is free"
        yield Lint(written.position, cause, "write 'cost: 0' if that is meant")
    for tag in written.tags:
        if tag.lower() not in RULE_TAGS and (meant := nearest(tag, RULE_TAGS, 0.88)):
            cause = f"the tag '{tag}' has no rules, unlike '{meant}'"
            yield Lint(position_of(tag), cause, f"did you mean '{meant}'?")
    yield from _typed_numbers(versions, context)
    read = {name for one in versions for name in context.values_read[one.id]}
    texts = "".join(one.definition.text or "" for one in versions)
    for name in versions[-1].definition.values:
        used = name in read or name in context.symbols.values_named or f"{{{name}}}" in texts
        if not used:
            cause = f"the value '{name}' is never used"
            yield Lint(
                position_of(name), cause, f"name it in a step ('attack: {name}'), or remove it"
            )


def _typed_numbers(versions: Sequence[CardSpec], context: CompileContext) -> Iterator[Lint]:
    if context.report.errors:
        return  # Its steps may name content that did not compile.
    lints = {}
    for card in versions:
        for amount, number in typed_numbers(context.content, card):
            name, position = amount.source, position_of(card.definition.text)
            fix = f"write {{{name}}} in its place"
            if name not in card.values:
                fix = (
                    f"add 'values: {{power: {number}}}', and name it in the step, and as {{power}}"
                )
            cause = f"the text always says {number}, but a hook can change that amount"
            lints[position, number] = Lint(position, cause, fix)
    yield from lints.values()


def _unit(unit: UnitSpec) -> Iterator[Lint]:
    written = unit.definition
    if written.has_errors:
        return
    if unit.max_hp is not None and unit.max_hp < unit.hp[0]:
        cause = f"'max_hp' ({unit.max_hp}) is below 'hp' ({unit.hp[0]})"
        yield Lint(written.position, cause, "raise 'max_hp', or remove it")
    if written.order is not None and not written.moves and written.unit is None:
        yield Lint(written.position, "'order' does nothing without 'moves'", "remove it")


def _lineup(encounter: EncounterSpec, context: CompileContext) -> Iterator[Lint]:
    written = encounter.definition
    friends = zip(
        [written.player, *written.allies], [encounter.player, *encounter.allies], strict=True
    )
    for reference, key in friends:
        unit = context.content.units.get(key or "")
        if unit is not None and unit.graph is not None and not unit.definition.autonomous:
            cause = f"only enemies make moves, so '{unit.id}' will make none on the player's side"
            yield Lint(position_of(reference), cause, "give it 'autonomous: true'")
    if not (written.enemies or written.triggers or encounter.opponent or written.ruleset):
        yield Lint(written.position, "this encounter has no enemies", "list one in 'enemies'")


def _rewards(encounter: EncounterSpec) -> Iterator[Lint]:
    rewards, different = encounter.definition.rewards, len(set(encounter.reward_pool))
    if 0 < different < rewards.offer:
        yield Lint(
            position_of(rewards.cards, rewards.position),
            f"the reward pool is smaller than its offer: {different} different "
            f"card{'s' * (different > 1)} for an offer of {rewards.offer}",
            f"add cards to the pool, or write 'offer: {different}'",
        )


def _graph(graph: GraphSpec, starts: Collection[str], context: CompileContext) -> Iterator[Lint]:
    edges = {id: successors(node) for id, node in graph.nodes.items()}
    jumps = (*context.nodes_named, *(one.goto for one in graph.interrupts))
    reached = reachable(edges, [graph.start, *starts, *jumps])
    for id in graph.definition.nodes:
        if id not in reached:
            cause = f"the node '{id}' cannot be reached"
            yield Lint(position_of(id), cause, "lead a 'next' or a 'goto' to it, or remove it")
    for interrupt in graph.interrupts:
        expression = interrupt.condition.expression
        if context.constant_conditions.get(expression) is False:
            cause = f"this interrupt can never fire: '{expression}' never holds"
            yield Lint(expression.position, cause, "change its 'if', or remove it")
    for node in graph.nodes.values():
        yield from _arms(node, context)


def _arms(node: GraphNode, context: CompileContext) -> Iterator[Lint]:
    written = node.definition.branch or node.definition.random
    earlier: list[Condition] = []
    is_shadowed = False
    for arm, compiled in zip(written, node.arms, strict=False):
        goto, condition = compiled.goto, compiled.condition
        outcome = (
            True if condition is None else context.constant_conditions.get(condition.expression)
        )
        why = "an arm above it is always taken" if is_shadowed else ""
        if condition is not None and not why:
            wider = (one for one in earlier[:_MAX_ARMS_COMPARED] if _implies(condition, one))
            if outcome is False:
                why = f"'{condition.expression}' never holds"
            elif above := next(wider, None):
                why = f"whenever it holds, so does '{above.expression}' above it"
        if why:
            cause = f"the arm to '{goto}' can never be taken: {why}"
            yield Lint(arm.position, cause, "move it up, change its 'if', or remove it")
        if node.kind == "branch":
            is_shadowed |= outcome is True
            earlier += [condition] if condition else []


def _implies(narrow: Condition, wide: Condition) -> bool:
    if narrow.expression.source == wide.expression.source:
        return True
    inner, outer = _interval(narrow.expression.tree), _interval(wide.expression.tree)
    if inner is None or outer is None:
        return False
    return inner[0] == outer[0] and outer[1] <= inner[1] and inner[2] <= outer[2]


def _interval(tree: ast.expr) -> tuple[str, tuple[float, int], tuple[float, int]] | None:
    """For a comparison with a number: its left side, and the interval in which it holds."""
    match tree:
        case ast.Compare(left, [op], [ast.Constant(int(number) | float(number))]):
            lowest, highest, there = (-inf, 0), (inf, 0), (number, 0)
            ends = {
                ast.Lt: (lowest, (number, -1)),
                ast.LtE: (lowest, there),
                ast.Eq: (there, there),
                ast.GtE: (there, highest),
                ast.Gt: ((number, 1), highest),
            }.get(type(op))
            return (ast.dump(left), *ends) if ends else None
    return None
