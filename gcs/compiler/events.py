"""Compiles events. Their options are ordinary steps, performed by the hero."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import COMMON
from gcs.compiler.scope import Scope
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.traits import title_of
from gcs.content.expression import Expression
from gcs.content.model import Definition
from gcs.content.vocabulary import StepDef
from gcs.events import Ref
from gcs.model.campaign_specs import EventOption, EventSpec
from gcs.model.specs import Condition
from gcs.text.perspective import Perspective

# Card steps select from `hand` by default, and in an event that means the whole deck.
_NAMES: Final = {**COMMON, "hand": COMMON["deck"]}


def resolve_event(context: CompileContext, reference: str | EventDef, path: str) -> str:
    """Compile a named or an inline event, once, and return its key."""

    def compile(definition: EventDef, key: str, path: str) -> None:
        context.content.events[key] = _compile_event(context, definition, key, path)

    return context.resolve("event", context.library.events, reference, path, compile)


def _compile_event(context: CompileContext, event: EventDef, key: str, path: str) -> EventSpec:
    name = event.name or (title_of(key) if key != path else "Event")
    owner = Owner(Ref(0, key, name), Perspective("event"))
    rule = CodeBuilder(context, owner, Scope("an event's condition", _NAMES), path)

    def condition(expression: Expression | None) -> Condition | None:
        return rule.condition(expression) if expression else None

    options = []
    for id, option in event.options.items():
        if option is None:
            continue
        scope = Scope("an event", _NAMES, can_roll=True)
        steps = CodeBuilder(context, owner, scope, f"{path}.options.{id}.do")
        steps.steps(option.do)
        _check_lasting(context, option)
        if option.next is not None:
            context.symbols.check("event", option.next)
        options.append(
            EventOption(
                str(id),
                option.name or title_of(id),
                condition(option.condition),
                steps.finish("move", option.position),
                str(option.next or ""),
                option,
            )
        )
    return EventSpec(key, name, condition(event.condition), tuple(options), event)


def check_ways_out(context: CompileContext) -> None:
    """Every event must have a way out that uses only options without an `if`."""
    events = context.content.events
    trapped = {key for key, event in events.items() if not event.definition.has_errors}
    while freed := {
        key
        for key in trapped
        if any(one.condition is None and one.next not in trapped for one in events[key].options)
    }:
        trapped -= freed
    for key, event in events.items():
        if key in trapped:
            context.report.error(
                event.definition.position,
                "a player could be unable to leave this event",
                "add an option with no 'if' and no 'next', such as 'leave: []'",
            )


def _check_lasting(context: CompileContext, option: Definition) -> None:
    for step in _steps_in(option):
        if step.battle_only:
            cause = f"'{step.verb}' does nothing that outlasts an event"
            context.report.warn(step.position, cause, "remove it, or give a relic that does it")
        elif step.needs_lasts_run:
            cause = f"this '{step.verb}' would be forgotten as the event ends"
            context.report.warn(step.position, cause, "add 'lasts: run'")


def _steps_in(node: object) -> Iterator[StepDef]:
    if isinstance(node, StepDef):
        yield node
    if isinstance(node, Definition):
        node = tuple(getattr(node, name) for name in type(node).model_fields)
    for child in node if type(node) is tuple else ():
        yield from _steps_in(child)
