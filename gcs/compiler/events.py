"""Compiles events."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import BETWEEN_BATTLES
from gcs.compiler.options import compile_options
from gcs.compiler.scope import Scope
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.traits import title_of
from gcs.events import Ref
from gcs.model.campaign_specs import EventSpec
from gcs.text.perspective import Perspective


def resolve_event(context: CompileContext, reference: str | EventDef, path: str) -> str:
    """Compile a named or an inline event, once, and return its key."""

    def compile(definition: EventDef, key: str, path: str) -> None:
        context.content.events[key] = _compile_event(context, definition, key, path)

    return context.resolve("event", context.library.events, reference, path, compile)


def _compile_event(context: CompileContext, event: EventDef, key: str, path: str) -> EventSpec:
    name = event.name or (title_of(key) if key != path else "Event")
    owner = Owner(Ref(0, key, name), Perspective("event"))
    scope = Scope("an event's condition").with_names(**BETWEEN_BATTLES)
    rule = CodeBuilder(context, owner, scope, path)
    condition = rule.condition(event.condition) if event.condition else None
    options = compile_options(context, event.options, "event", owner.ref, f"{path}.options")
    return EventSpec(key, name, condition, options, event)


def check_ways_out(context: CompileContext) -> None:
    """Every event must have a way out that uses only options without an `if` or a price."""
    events = context.content.events
    trapped = {key for key, event in events.items() if not event.definition.has_errors}
    while freed := {
        key
        for key in trapped
        if any(
            one.condition is None and not one.definition.price and one.next not in trapped
            for one in events[key].options
        )
    }:
        trapped -= freed
    for key, event in events.items():
        if key in trapped:
            context.report.error(
                event.definition.position,
                "a player could be unable to leave this event",
                "add an option with no 'if' and no 'next', such as 'leave: []'",
            )
