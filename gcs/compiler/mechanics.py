"""Compiles keywords, resources and zones."""

from __future__ import annotations

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import ANYWHERE, COMMON, TARGET, THIS
from gcs.compiler.options import fixed
from gcs.compiler.own_names import check_nameable
from gcs.compiler.scope import Scope
from gcs.compiler.symbols import Symbol
from gcs.compiler.texts import check_text
from gcs.compiler.traits import TraitsCompiler
from gcs.content.definitions.cards import RULE_TAGS
from gcs.content.definitions.keywords import KeywordDef
from gcs.content.definitions.resources import ResourceDef
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.zones import ZoneDef
from gcs.content.expression import Meaning
from gcs.content.reserved import NOT_FOR_RESULTS
from gcs.content.source import position_of
from gcs.content.vocabulary import steps_in
from gcs.engine.keywords import begin_keyword, end_keyword
from gcs.events import Ref
from gcs.model.mechanic_specs import (
    KEYWORD,
    PARAMETER,
    Carrier,
    KeywordSpec,
    ResourceSpec,
    ZoneSpec,
)
from gcs.model.specs import Getter, Traits
from gcs.model.step_values import NO_RESULT
from gcs.text.perspective import Perspective


def compile_resource(context: CompileContext, id: str, resource: ResourceDef) -> ResourceSpec:
    if resource.max is not None and resource.start > resource.max:
        cause = f"'start' ({resource.start}) is above 'max' ({resource.max})"
        context.report.error(resource.position, cause, "raise 'max', or lower 'start'")
    return ResourceSpec(str(id), resource.name or title_of(id), resource)


def compile_zone(context: CompileContext, id: str, zone: ZoneDef) -> ZoneSpec:
    owner = Owner(Ref(0, str(id), zone.name or title_of(id)), Perspective("relic"))
    when_full = None
    if zone.when_full:
        if not zone.has("slots"):
            cause = f"'{id}' is never full, because it has no 'slots'"
            context.report.warn(zone.position, cause, "add 'slots: 3', or remove 'when_full'")
        scope = Scope("'when_full'", can_roll=True).with_names(this=THIS)
        code = CodeBuilder(context, owner, scope, f"zones.{id}.when_full")
        code.steps(zone.when_full)
        when_full = code.finish("trigger", zone.position)
    return ZoneSpec(str(id), owner.ref.name, when_full, frozenset(owner.concerns), zone)


def compile_keywords(context: CompileContext) -> None:
    """Each after those that it uses, so that it knows what they need."""
    written = {id: one for id, one in context.library.keywords.items() if one is not None}
    _refuse_endless_calls(context, written)
    calls = {id: {step.verb for step in steps_in(one)} - {id} for id, one in written.items()}
    try:
        order = [*TopologicalSorter({id: sorted(calls[id]) for id in written}).static_order()]
    except CycleError:
        order = list(written)
    typed = {id: id for id in written}
    specs = context.content.keywords
    for id in filter(written.__contains__, order):
        specs[str(id)] = _keyword(context, typed[id], written[id])


def _refuse_endless_calls(context: CompileContext, written: Mapping[str, KeywordDef]) -> None:
    sure = {id: [step.verb for step in one.do if step.guard is None] for id, one in written.items()}
    try:
        TopologicalSorter(sure).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        step = next(step for step in written[loop[0]].do if step.verb == loop[1])
        cause = f"the keyword '{loop[0]}' calls itself without end: {' -> '.join(loop)}"
        context.report.error(step.position, cause, "give this step an 'if', such as 'if: n > 1'")


def _figure(get: Getter, name: str) -> Symbol:
    return Symbol("number", get, "", meaning=Meaning("figure", name.upper()))


def _parameter(name: str) -> Symbol:
    return _figure(lambda s, f: f.results.get(PARAMETER + name, NO_RESULT).amount, name)


def _keyword(context: CompileContext, id: str, keyword: KeywordDef) -> KeywordSpec:
    report, name = context.report, keyword.name or title_of(id)
    for key in keyword.params:
        if check_nameable(key, "a parameter", report) and key in (
            *NOT_FOR_RESULTS,
            *(id, "n", "to", "as"),
        ):
            report.error(position_of(key), f"a parameter cannot be called '{key}'", "rename it")
    for text in (keyword.text, keyword.help):
        check_text(text, ["n", *keyword.params], keyword, report)
    tags = frozenset(tag.lower() if tag.lower() in RULE_TAGS else str(tag) for tag in keyword.tags)
    context.symbols.declare("tag", *tags)

    owner = Owner(Ref(0, str(id), name), Perspective("card"))
    numbers = {"n": _figure(lambda s, f: f.stacks, "n")}
    numbers |= {str(key): _parameter(str(key)) for key in keyword.params}
    owner.numbers = {key: symbol.get for key, symbol in numbers.items()}
    names = {**COMMON, **ANYWHERE, "this": THIS, "target": TARGET, **numbers}
    code = CodeBuilder(
        context, owner, Scope("a keyword", names, can_roll=True), f"keywords.{id}.do"
    )
    finished = None
    if keyword.has("do"):
        code.emit(begin_keyword)
        code.steps(keyword.do)
        code.emit(end_keyword)
        finished = code.finish("keyword", keyword.position)
    carriers: tuple[Carrier, ...] = ("card", "power", "minion")
    traits = {one: carried_traits(context, id, keyword, one, owner.uses) for one in carriers}
    uses = frozenset({*owner.uses & {"n", "target"}, *owner.concerns, *traits["power"].uses})
    return KeywordSpec(
        str(id), name, finished, tuple(code.requirements), traits, tags, uses, keyword
    )


def carried_traits(
    context: CompileContext, id: str, keyword: KeywordDef, carrier: Carrier, uses: set[str]
) -> Traits:
    """Its triggers and hooks on one kind of carrier. `uses` gains `n` if they read it."""
    key, value = str(id), KEYWORD + id
    on_unit = carrier == "unit"
    number = _figure(
        (lambda s, f: f.me.spec.keywords.get(key, 0))
        if on_unit
        else (lambda s, f: f.this.values.get(value, 0)),
        "n",
    )
    speaker = Perspective("unit" if carrier in ("unit", "minion") else "card")
    owner = Owner(Ref(0, key, keyword.name or title_of(id)), speaker)
    owner.numbers = {"n": number.get}
    defaults = {str(name): fixed(default or 0) for name, default in keyword.params.items()}
    scope = Scope("a keyword that a unit carries" if on_unit else "a keyword")
    scope = scope.with_names(**{**({} if on_unit else {"this": THIS}), **defaults, "n": number})
    path = f"keywords.{id}.{carrier}"
    traits = TraitsCompiler(context, keyword, owner, scope, path, carrier).compile()
    uses.update(owner.uses & {"n"})
    return traits


def check_carried(context: CompileContext, keywords: Mapping[str, int]) -> dict[str, int]:
    """The keywords that a card or a unit names, less any that is unknown or faulty."""
    known = {}
    for id, number in keywords.items():
        if context.symbols.check("keyword", id) and id in context.content.keywords:
            known[str(id)] = number
    return known
