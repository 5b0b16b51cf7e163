"""Compiles every section of a library, in the order that they depend on one another."""

from __future__ import annotations

from gcs.base.looks import Game
from gcs.compiler.campaigns import compile_stop, resolve_campaign
from gcs.compiler.cards import compile_cards, compile_item
from gcs.compiler.context import CompileContext
from gcs.compiler.encounters import compile_unit, resolve_encounter
from gcs.compiler.events import check_ways_out, resolve_event
from gcs.compiler.games import compile_game, words_of
from gcs.compiler.graphs import check_nodes_named, resolve_graph
from gcs.compiler.held import compile_relic, compile_status
from gcs.compiler.lints import lints
from gcs.compiler.mechanics import compile_keywords, compile_resource, compile_zone
from gcs.compiler.rulesets import compile_ruleset
from gcs.compiler.scenarios import compile_scenario, script_lints
from gcs.compiler.trait_lints import trait_lints


def compile_library(context: CompileContext) -> None:
    library, content = context.library, context.content
    content.game = Game(words=words_of(library))
    for id, resource in library.resources.items():
        if resource is not None:
            content.resources[str(id)] = compile_resource(context, id, resource)
    compile_keywords(context)
    for id, zone in library.zones.items():
        if zone is not None:
            content.zones[str(id)] = compile_zone(context, id, zone)
    for id, status in library.statuses.items():
        if status is not None:
            content.statuses[str(id)] = compile_status(context, id, status)
    for id, relic in library.relics.items():
        if relic is not None:
            content.relics[str(id)] = compile_relic(context, id, relic)
            context.symbols.declare("tag", *relic.tags)
    for id, modifier in library.modifiers.items():
        if modifier is not None:
            content.modifiers[str(id)] = compile_relic(context, id, modifier)
    for id, item in library.items.items():
        if item is not None:
            spec = content.items[str(id)] = compile_item(context, id, item)
            content.cards.unlisted[spec.key] = spec
    for id in library.cards:
        for spec in compile_cards(context, id):
            content.cards[spec.id] = spec
    for id, deck in library.decks.items():
        content.decks[str(id)] = context.deck(deck or ())
    for id in library.flowgraphs:
        resolve_graph(context, id, "")
    for id in library.units:
        context.unit(id, "", "")
    for id, ruleset in library.rulesets.items():
        if ruleset is not None:
            content.rulesets[str(id)] = compile_ruleset(context, id, ruleset)
    for id in library.encounters:
        resolve_encounter(context, id, "")
    for id in library.events:
        resolve_event(context, id, "")
    for id, stop in library.stops.items():
        if stop is not None:
            content.stops[str(id)] = compile_stop(context, id, stop)
    for id in library.campaigns:
        resolve_campaign(context, id, "")
    for id, scenario in library.scenarios.items():
        if scenario is not None:
            content.scenarios[str(id)] = compile_scenario(context, scenario, id)
    for unit, key, path, unit_id in context.pending_units:
        content.units[key] = compile_unit(context, unit, key, path, unit_id)
    compile_game(context)
    check_ways_out(context)
    check_nodes_named(context)
    context.symbols.finish()


def report_lints(context: CompileContext) -> None:
    for lint in (*lints(context), *trait_lints(context), *script_lints(context)):
        context.report.warn(*lint)
