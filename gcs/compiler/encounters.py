"""Compiles units and encounters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.cards import target_mode, target_names
from gcs.compiler.context import CompileContext
from gcs.compiler.costs import compile_cost
from gcs.compiler.graphs import graph_of_moves, resolve_graph
from gcs.compiler.mechanics import carried_traits, check_carried
from gcs.compiler.options import compile_options
from gcs.compiler.rulesets import apply_ruleset
from gcs.compiler.scope import Scope
from gcs.compiler.texts import check_text
from gcs.compiler.traits import TraitsCompiler
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.traits import title_of, trait_lists, without_lists
from gcs.content.definitions.units import AbilityDef, UnitDef
from gcs.content.expression import Expression
from gcs.content.limits import LINEUP_SIZE
from gcs.content.source import position_of
from gcs.events import Ref
from gcs.model.listening import ALLY_MOVES, BOARD
from gcs.model.mechanic_specs import KeywordSpec
from gcs.model.specs import (
    Ability,
    Condition,
    EncounterSpec,
    Traits,
    UnitSpec,
    joined,
    rule_spec,
)
from gcs.text.perspective import Perspective

_LONG_MOVES: Final = 60
"""In instructions."""


def compile_unit(context: CompileContext, unit: UnitDef, key: str, path: str, id: str) -> UnitSpec:
    """`unit` already has the fields that it inherits."""
    report, symbols = context.report, context.symbols
    if not unit.has("hp") and not unit.has_errors:
        report.error(unit.position, "this unit has no 'hp'", "add one, such as hp: 20")
    check_text(unit.text, (), unit, report)
    for item in unit.items:
        symbols.check("item", item)
    for resource in unit.resources:
        symbols.check("resource", resource)
    if len(unit.items) > unit.item_slots:
        cause = f"this unit has {len(unit.items)} items, and slots for {unit.item_slots}"
        report.error(unit.position, cause, f"add 'item_slots: {len(unit.items)}'")
    symbols.declare("tag", *unit.tags)
    name = unit.name or title_of(id)
    graph = None
    if unit.moves:
        if unit.graph is not None:
            report.error(unit.position, "a unit has a 'graph' or 'moves', not both", "remove one")
        graph = _graph_of_moves(context, unit, f"{path}.moves")
    elif unit.graph is not None:
        graph = resolve_graph(context, unit.graph, f"{path}.graph")
    if unit.start is not None:
        _check_start(context, unit.start, graph, unit.has_errors or unit.graph is not None)
    owner = Owner(Ref(0, id, name), Perspective("unit"))
    ability = None if unit.ability is None else _ability(context, unit.ability, owner, path)
    keywords = {id: n for id, n in check_carried(context, unit.keywords).items() if n > 0}
    carried = [context.content.keywords[id] for id in keywords]
    traits = _unit_traits(context, unit, owner, path, carried)
    return UnitSpec(
        key=key,
        id=id,
        name=name,
        hp=unit.hp,
        max_hp=unit.max_hp,
        statuses=tuple(
            (str(one), n) for one, n in unit.statuses.items() if symbols.check("status", one)
        ),
        relics=tuple(str(relic) for relic in unit.relics if symbols.check("relic", relic)),
        tags=frozenset(map(str, unit.tags)).union(*(keyword.tags for keyword in carried)),
        graph=graph,
        start=unit.start and str(unit.start),
        required=unit.required,
        deck=context.deck(unit.deck),
        compile_traits=traits,
        definition=unit,
        attack=unit.attack,
        ability=ability,
        keywords=keywords,
    )


def _graph_of_moves(context: CompileContext, unit: UnitDef, path: str) -> str:
    """Units that inherit long moves share one graph. Otherwise each has its own, named for it."""
    content, moves = context.content, (id(unit.moves), unit.order)
    if moves in context.long_moves:
        content.shared_graphs[path] = context.long_moves[moves]
        return context.long_moves[moves]
    key = resolve_graph(context, graph_of_moves(unit), path)
    nodes = content.flowgraphs[key].nodes.values()
    if sum(len(node.code.ops) for node in nodes if node.code) > _LONG_MOVES:
        context.long_moves[moves] = key
    return key


def _unit_traits(
    context: CompileContext, unit: UnitDef, owner: Owner, path: str, carried: list[KeywordSpec]
) -> Callable[[], Traits]:
    """What many units inherit is checked once, and compiled for each only if it is played."""

    def compile(written: UnitDef) -> Traits:
        traits = TraitsCompiler(context, written, owner, Scope("a unit"), path, "unit").compile()
        for keyword in carried:
            # Only now, since a keyword that names `this` is faulty on a unit alone.
            if "unit" not in keyword.traits:
                on_unit = carried_traits(context, keyword.id, keyword.definition, "unit", set())
                keyword.traits["unit"] = on_unit
            traits = joined(traits, keyword.traits["unit"])
        needs = {ALLY_MOVES} if unit.autonomous else set()
        needs |= set() if unit.attack is None and unit.ability is None else {BOARD}
        return replace(traits, names=traits.names | needs)

    lists = trait_lists(unit)
    checked = {key for key, one in lists.items() if id(one) in context.checked_lists}
    context.checked_lists.update((id(one), one) for one in lists.values())
    if not checked:
        traits = compile(unit)
        return lambda: traits
    compile(without_lists(unit, checked))
    return lambda: compile(unit)


def _ability(context: CompileContext, ability: AbilityDef, owner: Owner, path: str) -> Ability:
    mode = target_mode(ability.target, context.report)
    scope = Scope("this ability", can_roll=True, lenient="target" in ability.broken)
    code = CodeBuilder(context, owner, scope.with_names(**target_names(mode)), f"{path}.ability.do")
    code.steps(ability.do)
    cost = compile_cost(context, ability.cost)
    if cost.has_x:
        context.report.error(ability.position, "an ability cannot cost x", "write a number")
    owner.concerns.update(resource.id for resource, _ in cost.prices)
    energy = 0 if cost.energy == "x" else cost.energy
    return Ability(energy, mode, code.finish("move", ability.position), cost.prices)


def _check_start(context: CompileContext, start: str, key: str | None, is_quiet: bool) -> None:
    graph, place = context.content.flowgraphs.get(key or ""), position_of(start)
    if graph is None:
        if not is_quiet:
            context.report.error(
                place,
                "'start' names a node, but this unit has no graph",
                "give it a 'graph', or remove 'start'",
            )
    elif start not in graph.definition.nodes:
        if "nodes" not in graph.definition.broken:
            fix = context.report.suggest(start, graph.nodes)
            context.report.error(place, f"unknown node '{start}'", fix)
    elif start in graph.detours:
        context.report.error(
            place,
            f"'{start}' leads to 'next: resume', as only an interrupt may",
            "start at another node",
        )


def resolve_encounter(context: CompileContext, reference: str | EncounterDef, path: str) -> str:
    """Compile a named or an inline encounter, once, and return its key."""

    def compile(definition: EncounterDef, key: str, path: str) -> None:
        context.content.encounters[key] = _compile_encounter(context, definition, key, path)

    return context.resolve("encounter", context.library.encounters, reference, path, compile)


def _compile_encounter(
    context: CompileContext, encounter: EncounterDef, key: str, path: str
) -> EncounterSpec:
    if not any(map(encounter.has, ("enemies", "opponent", "ruleset"))):
        context.report.error(encounter.position, "this encounter has no 'enemies'", "list some")
    encounter = apply_ruleset(context, encounter)
    name = encounter.name or (title_of(key) if key != path else "Encounter")
    check_text(encounter.text, (), encounter, context.report)
    context.symbols.declare("tag", *encounter.tags)
    lanes, longest = encounter.rules.lanes, max(encounter.enemies, encounter.allies, key=len)
    if 0 < lanes < len(longest):
        cause = f"this lineup has {len(longest)} units, and there are only {lanes} lanes"
        context.report.error(position_of(longest[lanes]), cause, "add lanes, or remove a unit")
    if max(len(encounter.enemies), len(encounter.allies)) > LINEUP_SIZE:
        cause = f"this lineup passes the lineup size limit of {LINEUP_SIZE} units"
        first_over = max(encounter.enemies, encounter.allies, key=len)[LINEUP_SIZE]
        context.report.error(position_of(first_over), cause, "summon the rest during the battle")
    owner = Owner(Ref(0, key, name), Perspective("encounter"))
    rule = CodeBuilder(context, owner, Scope("a rule"), path)

    def condition(expression: Expression | None) -> Condition | None:
        return rule.condition(expression) if expression else None

    def lineup(field: str, role: str) -> tuple[str, ...]:
        units = enumerate(getattr(encounter, field))
        return tuple(context.unit(one, f"{path}.{field}.{index}", role) for index, one in units)

    player, among = encounter.player, encounter.rewards.discount.among
    ruleset = context.library.rulesets.get(encounter.ruleset or "")
    return EncounterSpec(
        key=key,
        name=name,
        player=None if player is None else context.unit(player, f"{path}.player", "hero"),
        allies=lineup("allies", "ally"),
        enemies=lineup("enemies", "enemy"),
        rules=rule_spec(encounter.rules),
        win_if=condition(encounter.rules.win_if),
        lose_if=condition(encounter.rules.lose_if),
        reward_pool=context.deck(encounter.rewards.cards),
        traits=TraitsCompiler(
            context, encounter, owner, Scope("an encounter"), path, "encounter"
        ).compile(),
        definition=encounter,
        opponent=None
        if encounter.opponent is None
        else context.unit(encounter.opponent, f"{path}.opponent", "opponent"),
        energy_name=context.content.game.words(ruleset.energy_name if ruleset else "energy"),
        offers=compile_options(
            context, encounter.rewards.offers, "reward", owner.ref, f"{path}.rewards.offers"
        ),
        discountable=rule.cards(rule.typed(among, "cards", "card")) if among else None,
    )
