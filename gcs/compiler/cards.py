"""Compiles cards, statuses and relics."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection
from dataclasses import replace
from unicodedata import normalize

from gcs.compiler.board_names import TARGET_CARD
from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.names import STACKS, TARGET, THIS, X
from gcs.compiler.scope import Scope
from gcs.compiler.symbols import Symbol
from gcs.compiler.traits import TraitsCompiler
from gcs.content.definitions.cards import RULE_TAGS, CardDef
from gcs.content.definitions.traits import RelicDef, StatusDef, TraitsDef, title_of
from gcs.content.definitions.units import UnitDef
from gcs.content.diagnostics import Report, suggest
from gcs.content.expression import CASELESS
from gcs.content.fields import LARGEST
from gcs.content.model import merged
from gcs.content.source import position_of
from gcs.engine.board import BOARD, put_played_minion_in_play
from gcs.engine.play import finish_card
from gcs.engine.targeting import TARGET_MODES
from gcs.engine.triggers import pop_frame
from gcs.events import Ref
from gcs.model.specs import CardSpec, RelicSpec, StatusSpec
from gcs.text.perspective import Perspective


def compile_cards(context: CompileContext, id: str, card: CardDef) -> list[CardSpec]:
    """A card, followed by its upgrades."""
    name = card.name or title_of(id)
    specs = [_card(context, id, name, card)]
    while (changes := card.upgrade) is not None:
        card = merged(card, changes)
        card.__dict__["upgrade"] = changes.upgrade
        id, name = f"{id}+", changes.name or f"{name}+"
        if id in context.library.cards:
            cause = f"this upgrade is '{id}', and a card with that id is also defined"
            context.report.error(changes.position, cause, "remove one of them")
        specs.append(_card(context, id, name, card))
    return specs


def _value(name: str) -> Symbol:
    return Symbol("number", lambda s, f: f.this.values.get(name, 0), "")


def _card(context: CompileContext, id: str, name: str, card: CardDef) -> CardSpec:
    report, path = context.report, f"cards.{id}"
    errors = report.errors
    values = {str(key): value or 0 for key, value in card.values.items()}
    for key in card.values:
        check_nameable(key, "a value", report)
        if key == "cost" or (key.lower() in CASELESS and not key.islower()):
            report.error(position_of(key), f"a value cannot be called '{key}'", "rename it")
    misnamed = report.errors > errors
    tags = frozenset(tag.lower() if tag.lower() in RULE_TAGS else str(tag) for tag in card.tags)
    context.symbols.declare("tag", *tags)
    mode = target_mode(card.target, report)
    type, minion = _type_and_minion(context, id, name, card, mode)
    check_text(card, values, report)

    owner = Owner(Ref(0, str(id), name), Perspective("card", values))
    own = {key: _value(key) for key in values}
    lenient = bool(card.broken & {"values", "cost", "target"}) or misnamed
    scope = Scope("this card", lenient=lenient).with_names(**{"this": THIS, **own})
    played = target_names(mode)
    played |= {"x": X} if card.cost == "x" else {}
    code = CodeBuilder(
        context,
        owner,
        scope.with_names(**{**played, **own}).with_changes(can_roll=True, can_read_intent=True),
        f"{path}.do",
    )
    if minion is not None:
        code.emit(put_played_minion_in_play)
    code.steps(card.do)
    finished = code.finish("card", card.position, finish_card, pop_frame)
    stays = type != "spell" or "power" in tags
    if type == "enchantment":
        owner.perspective = Perspective("status", values)
    traits = TraitsCompiler(context, card, owner, scope, path, stays).compile()
    if type != "spell":
        traits = replace(traits, names=traits.names | {BOARD, "left_play"})
    spec = CardSpec(
        id=str(id),
        name=name,
        cost=0 if card.cost == "x" else card.cost,
        is_x=card.cost == "x",
        tags=tags,
        values=values,
        target=mode,
        code=finished,
        traits=traits,
        upgrade=f"{id}+" if card.upgrade else None,
        amounts=owner.amounts,
        definition=card,
        type=type,
        minion=minion,
        charges=int(type == "trap") if card.charges is None else card.charges,
    )
    if report.errors == errors and not card.has_errors:
        context.values_read[str(id)] = owner.uses
    return spec


def target_mode(written: str, report: Report) -> str:
    mode = written.lower()
    if mode not in TARGET_MODES:
        report.error(position_of(written), f"unknown target '{mode}'", suggest(mode, TARGET_MODES))
    return mode


def target_names(mode: str) -> dict[str, Symbol]:
    """The names that a target mode gives to the steps of a card or an ability."""
    takes_cards = mode in TARGET_MODES and TARGET_MODES[mode].takes_cards
    names = {"target": TARGET} if mode != "none" else {}
    return names | ({"target_card": TARGET_CARD} if takes_cards else {})


def _type_and_minion(
    context: CompileContext, id: str, name: str, card: CardDef, mode: str
) -> tuple[str, str | None]:
    unit, error = card.minion, context.report.error
    if card.has("type") and (card.type == "minion") != card.has("minion") and not card.has_errors:
        fix = "write minion: {attack: 1, hp: 1}, and no other 'type'"
        error(card.position, "a card of type minion, and no other, has a 'minion'", fix)
    if card.type == "enchantment" and mode == "none" and not card.has_errors:
        error(card.position, "an enchantment needs a unit to go on", "add 'target: minion'")
    if card.type == "spell" and card.has("charges") and not card.has_errors:
        error(card.position, "only a card that stays in play has charges", "add 'type: ritual'")
    if unit is None:
        return card.type, None
    if not isinstance(unit, str):
        # An inline minion defaults to its card's name, and to 0 attack so that it can fight.
        defaults = {"name": name} | ({} if unit.unit else {"attack": 0})
        unit = merged(UnitDef.from_fields(unit.position, **defaults), unit)
    return "minion", context.unit(unit, f"cards.{id}.minion", str(id))


def compile_status(context: CompileContext, id: str, status: StatusDef) -> StatusSpec:
    check_nameable(id, "a status", context.report)
    check_text(status, ["stacks"], context.report)
    name = status.name or title_of(id)
    owner = Owner(Ref(0, str(id), name), Perspective("status"))
    scope = Scope("a status").with_names(stacks=STACKS)
    traits = TraitsCompiler(context, status, owner, scope, f"statuses.{id}").compile()
    if status.decay is not None:
        traits = replace(traits, names=traits.names | {f"decay {status.decay}"})
    lowest, highest = -LARGEST if status.signed else 0, status.max_stacks or LARGEST
    return StatusSpec(
        str(id), name, status.kind, status.decay, lowest, highest, status.slot, traits, status
    )


def compile_relic(context: CompileContext, id: str, relic: RelicDef) -> RelicSpec:
    check_text(relic, (), context.report)
    name = relic.name or title_of(id)
    owner = Owner(Ref(0, str(id), name), Perspective("relic"))
    traits = TraitsCompiler(context, relic, owner, Scope("a relic"), f"relics.{id}").compile()
    return RelicSpec(str(id), name, traits, relic)


def check_nameable(id: str, what: str, report: Report) -> None:
    if not id.isidentifier() or keyword.iskeyword(id) or normalize("NFKC", id) != id:
        better = re.sub(r"\W+", "_", normalize("NFKC", id)).strip("_")
        better = (
            better if better.isidentifier() and not keyword.iskeyword(better) else f"my_{better}"
        )
        cause = f"{what} called '{id}' could not be named in an expression"
        report.error(position_of(id), cause, f"call it '{better}'")


def check_text(definition: TraitsDef, names: Collection[str], report: Report) -> None:
    for name in re.findall(r"\{(\w+)\}", definition.text or ""):
        if name not in names and "values" not in definition.broken:
            cause = f"the text names '{name}', which is not a value here"
            report.error(
                position_of(definition.text),
                cause,
                suggest(name, names) or "remove the braces, or add it to a card's 'values'",
            )
