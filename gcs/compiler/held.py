"""Compiles what a unit holds: statuses, relics and modifiers."""

from __future__ import annotations

from dataclasses import replace

from gcs.compiler.builder import Owner
from gcs.compiler.cards import check_values
from gcs.compiler.context import CompileContext
from gcs.compiler.names import STACKS
from gcs.compiler.options import compile_options, fixed
from gcs.compiler.own_names import check_nameable
from gcs.compiler.scope import Scope
from gcs.compiler.texts import check_text
from gcs.compiler.traits import TraitsCompiler
from gcs.content.definitions.traits import ModifierDef, RelicDef, StatusDef, title_of
from gcs.content.fields import LARGEST
from gcs.events import Ref
from gcs.model.specs import RelicSpec, StatusSpec
from gcs.text.perspective import Perspective


def compile_status(context: CompileContext, id: str, status: StatusDef) -> StatusSpec:
    check_nameable(id, "a status", context.report)
    check_text(status.text, ["stacks"], status, context.report)
    name = status.name or title_of(id)
    owner = Owner(Ref(0, str(id), name), Perspective("status"))
    scope = Scope("a status").with_names(stacks=STACKS)
    traits = TraitsCompiler(context, status, owner, scope, f"statuses.{id}", "status").compile()
    if status.decay is not None:
        traits = replace(traits, names=traits.names | {f"decay {status.decay}"})
    lowest, highest = -LARGEST if status.signed else 0, status.max_stacks or LARGEST
    return StatusSpec(
        id=str(id),
        name=name,
        kind=status.kind,
        decay=status.decay,
        lowest=lowest,
        highest=highest,
        slot=status.slot,
        traits=traits,
        definition=status,
        ref=owner.ref,
        decays_at_once=bool(status.decay_all),
    )


def compile_relic(context: CompileContext, id: str, relic: ModifierDef) -> RelicSpec:
    """A relic or a modifier."""
    sort = "relic" if isinstance(relic, RelicDef) else "modifier"
    name, path = relic.name or title_of(id), f"{sort}s.{id}"
    lenient = not check_values(relic.values, context.report) or "values" in relic.broken
    values = {str(key): value or 0 for key, value in relic.values.items()}
    check_text(relic.text, values, relic, context.report)
    owner = Owner(Ref(0, str(id), name), Perspective("relic", values))
    scope = Scope(f"a {sort}", lenient=lenient)
    scope = scope.with_names(**{key: fixed(value) for key, value in values.items()})
    traits = TraitsCompiler(context, relic, owner, scope, path, "relic").compile()
    options = {
        place: compile_options(
            context, written, place, owner.ref, f"{path}.options.{place}", values
        )
        for place in ("rest", "shop", "reward")
        if (written := getattr(relic.options, place))
    }
    spec = RelicSpec(str(id), name, traits, relic, options=options)
    if isinstance(relic, RelicDef):
        heroes = tuple(str(hero) for hero in relic.heroes if context.symbols.check("unit", hero))
        tags = frozenset(map(str, relic.tags))
        return replace(spec, rarity=relic.rarity, tags=tags, heroes=heroes)
    return spec
