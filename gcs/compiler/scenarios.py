"""Compiles scenarios, and warns of commands in them that can never be accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gcs.compiler.campaigns import resolve_campaign
from gcs.compiler.context import CompileContext
from gcs.compiler.encounters import resolve_encounter
from gcs.compiler.events import resolve_event
from gcs.compiler.expressions import ExpressionCompiler
from gcs.compiler.lints import Lint
from gcs.compiler.names import COMMON, IN_SCENARIOS, ITEM_TYPES
from gcs.compiler.scope import Scope
from gcs.content.definitions.scenarios import VERBS, ScenarioDef, ScriptLine
from gcs.content.diagnostics import suggest
from gcs.content.expression import Expression
from gcs.content.faults import Fault
from gcs.content.fields import normalized_name
from gcs.content.source import position_of
from gcs.model.specs import Expectation, ScenarioSpec


def compile_scenario(context: CompileContext, scenario: ScenarioDef, name: str) -> ScenarioSpec:
    path = f"scenarios.{name}"
    if sum(map(scenario.has, ("encounter", "campaign", "event"))) != 1:
        context.report.error(
            position_of(name),
            "a scenario needs an 'encounter', a 'campaign' or an 'event'",
            "give it just one of them",
        )
    for modifier in scenario.modifiers:
        context.symbols.check("modifier", modifier)
    encounter, campaign = scenario.encounter, scenario.campaign
    return ScenarioSpec(
        str(name),
        position_of(name),
        None if encounter is None else resolve_encounter(context, encounter, f"{path}.encounter"),
        None if campaign is None else resolve_campaign(context, campaign, f"{path}.campaign"),
        None if scenario.event is None else resolve_event(context, scenario.event, f"{path}.event"),
        None if scenario.hero is None else context.unit(scenario.hero, f"{path}.hero", "hero"),
        tuple(_expectations(context, line) for line in scenario.script),
        scenario,
    )


def _expectations(context: CompileContext, line: ScriptLine) -> tuple[Expectation, ...]:
    if sum(map(line.has, ("command", "refuse", "expect"))) != 1 and not line.has_errors:
        cause = "a line of a script is one command, one 'refuse' or one 'expect'"
        context.report.error(line.position, cause, "start each with its own '-'")
    if line.because is not None and not line.has("refuse"):
        context.report.error(
            position_of(line.because),
            "'because' goes with 'refuse'",
            "indent it under a 'refuse', with no '-' of its own",
        )
    scope = Scope("a scenario", {**COMMON, **IN_SCENARIOS}, can_read_intent=True)
    expectations = []
    for source, expected in line.expect.items():
        try:
            expression = Expression.parse(source, position_of(source))
        except Fault as fault:
            fault.report_to(context.report, position_of(source))
            continue
        compiler = ExpressionCompiler(expression, scope, context.symbols)
        typed = compiler.compile("number", "text", "unit", "card", *ITEM_TYPES)
        if expected is not None:
            expectations.append(Expectation(expression, typed.type, typed.get, expected))
    return tuple(expectations)


def script_lints(context: CompileContext) -> Iterator[Lint]:
    """These are warnings, so that a mistake in one test does not keep a mod from being played."""
    cards = context.content.cards
    spellings = {normalized_name(name) for card in cards.values() for name in (card.id, card.name)}
    for scenario in context.content.scenarios.values():
        for line in scenario.definition.script:
            text = line.command or line.refuse or ""
            match text.split():
                case [verb, *_] if verb.lower() not in (*VERBS, "timeout"):
                    cause = f"unknown command '{verb}', so this scenario will fail"
                    yield Lint(position_of(text), cause, suggest(verb, VERBS))
                # A `refuse` may name a missing card on purpose, and a fault may hide one.
                case [verb, word, *_] if verb.lower() == "play" and not line.refuse:
                    card = re.sub(r"#[0-9]+$", "", word)
                    if not (
                        context.report.errors
                        or card.isdigit()
                        or normalized_name(card) in spellings
                    ):
                        cause = f"unknown card '{card}', so this scenario will fail"
                        yield Lint(position_of(text), cause, context.report.suggest(card, cards))
