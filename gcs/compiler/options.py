"""Compiles options. Their steps are ordinary ones, performed by the hero between battles."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Final

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import BETWEEN_BATTLES
from gcs.compiler.scope import Scope
from gcs.compiler.symbols import Symbol
from gcs.content.definitions.events import EventOptionDef
from gcs.content.definitions.options import OptionDef
from gcs.content.definitions.traits import title_of
from gcs.content.model import Definition
from gcs.content.source import position_of
from gcs.content.vocabulary import steps_in
from gcs.events import Ref
from gcs.model.campaign_specs import OptionSpec
from gcs.model.specs import Rational
from gcs.text.perspective import Perspective

BUILT_IN_OPTIONS: Final[Mapping[str, Collection[str]]] = {
    "rest": ("heal", "upgrade", "leave"),
    "shop": ("card", "relic", "item", "remove", "leave"),
    "reward": ("card", "energy", "discount", "skip"),
    "event": (),
}


def fixed(number: Rational) -> Symbol:
    return Symbol("number", lambda s, f: number, "")


def compile_options(
    context: CompileContext,
    options: Mapping[str, OptionDef | None],
    place: str,
    source: Ref,
    path: str,
    values: Mapping[str, Rational] | None = None,
) -> tuple[OptionSpec, ...]:
    """`place` is a key of `BUILT_IN_OPTIONS`. `values` are those of the relic that brings them."""
    owner, specs = Owner(source, Perspective("event", values or {})), []
    names = BETWEEN_BATTLES | {name: fixed(number) for name, number in (values or {}).items()}
    what = "an event" if place == "event" else "an option"
    rule = CodeBuilder(context, owner, Scope(f"{what}'s condition").with_names(**names), path)
    scope = Scope(what, can_roll=True, can_start_fight=place == "event").with_names(**names)
    for id, option in options.items():
        if id.lower() in BUILT_IN_OPTIONS[place]:
            cause = f"'{id}' is already an option of every {place}"
            context.report.error(position_of(id), cause, "give it another id, and any 'name'")
        if option is None:
            continue
        steps = CodeBuilder(context, owner, scope, f"{path}.{id}.do")
        steps.steps(option.do)
        check_lasting(context, option)
        condition = rule.condition(option.condition) if option.condition else None
        code = steps.finish("move", option.position)
        spec = OptionSpec(
            str(id), option.name or title_of(id), condition, code, option, values or {}
        )
        if isinstance(option, EventOptionDef):
            if option.next is not None:
                context.symbols.check("event", option.next)
            spec = spec._replace(next=str(option.next or ""), outcome=option.outcome)
        specs.append(spec)
    return tuple(specs)


def check_lasting(context: CompileContext, definition: Definition) -> None:
    """Warn of steps that run between battles, and leave nothing behind."""
    what = "event" if isinstance(definition, EventOptionDef) else "stop"
    for step in steps_in(definition):
        if step.battle_only:
            article = "an" if what == "event" else "a"
            cause = f"'{step.verb}' does nothing that outlasts {article} {what}"
            context.report.warn(step.position, cause, "remove it, or give a relic that does it")
        elif step.needs_lasts_run:
            cause = f"this '{step.verb}' would be forgotten as the {what} ends"
            context.report.warn(step.position, cause, "add 'lasts: run'")
