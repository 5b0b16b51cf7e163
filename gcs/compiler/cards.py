"""Compiles cards and items."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import replace

from gcs.compiler.board_names import TARGET_CARD
from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.context import CompileContext
from gcs.compiler.costs import compile_cost
from gcs.compiler.mechanics import check_carried
from gcs.compiler.names import ANYWHERE, TARGET, THIS, X
from gcs.compiler.own_names import check_nameable
from gcs.compiler.scope import Scope
from gcs.compiler.symbols import Symbol
from gcs.compiler.texts import check_text
from gcs.compiler.traits import Bearer, TraitsCompiler
from gcs.compiler.upgrades import Version
from gcs.content.definitions.cards import RULE_TAGS, CardDef
from gcs.content.definitions.items import ItemDef
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.units import UnitDef
from gcs.content.diagnostics import Report, suggest
from gcs.content.expression import CASELESS
from gcs.content.model import merged
from gcs.content.source import position_of
from gcs.engine.board import pick_lane, put_played_minion_in_play
from gcs.engine.checklist import FREES_ROOM
from gcs.engine.operations import own_value
from gcs.engine.play import finish_card
from gcs.engine.targeting import TARGET_MODES
from gcs.engine.triggers import pop_frame
from gcs.events import Ref
from gcs.model.card_table import Variants
from gcs.model.entities import ITEMS
from gcs.model.listening import BOARD, CARD_MOVES, PRICES
from gcs.model.mechanic_specs import KEYWORD
from gcs.model.specs import CardSpec, Rational
from gcs.text.perspective import Perspective


def compile_cards(context: CompileContext, id: str) -> list[CardSpec]:
    """A card, followed by its upgrades."""
    specs = []
    for version in context.symbols.versions.get(id, ()):
        _check_upgrades(context, version)
        spec = _card(context, version.id, version.name, version.definition, tuple(version.changes))
        if version.definition.repeats and version.previous is not None:
            before = _values(version.previous, version.previous.keywords)
            growth = {name: value - before.get(name, 0) for name, value in spec.values.items()}
            spec = replace(spec, upgrades=(f"{spec.id}2",), growth=growth or {"": 0})
        specs.append(Variants(spec, context.content.keywords).printed())
    return specs


def _check_upgrades(context: CompileContext, version: Version) -> None:
    card, error = version.definition, context.report.error
    for id, changes in version.changes.items():
        if id in context.library.cards:
            cause = f"this upgrade is '{id}', and a card with that id is also defined"
            error(changes.position, cause, "remove one of them")
    for name in card.upgrades:
        check_nameable(name, "an upgrade", context.report)
    if card.upgrade is not None and card.upgrades:
        error(card.position, "a card has 'upgrade' or 'upgrades', not both", "remove one")
    if card.repeats and (version.changes or not version.id.endswith("+") or not version.previous):
        fix = "write upgrade: {repeats: true, values: {power: 9}}"
        error(card.position, "only a card's last 'upgrade' can repeat", fix)


def compile_item(context: CompileContext, id: str, item: ItemDef) -> CardSpec:
    card = CardDef(**vars(item.omitting("between_battles")), type="item", charges=1)
    if item.between_battles and item.target.lower() != "none":
        cause = "between battles there is nothing to aim at"
        context.report.error(position_of(item.target), cause, "remove 'target'")
    spec = _card(context, id, item.name or title_of(id), card)
    return replace(spec, between_battles=item.between_battles)


def _values(card: CardDef, keywords: Mapping[str, int]) -> dict[str, Rational]:
    values = {str(key): value or 0 for key, value in card.values.items()}
    return values | {KEYWORD + id: number for id, number in keywords.items()}


def check_values(values: Mapping[str, object], report: Report) -> bool:
    """Returns whether they all have good names."""
    errors = report.errors
    for key in values:
        check_nameable(key, "a value", report)
        if key == "cost" or (key.lower() in CASELESS and not key.islower()):
            report.error(position_of(key), f"a value cannot be called '{key}'", "rename it")
    return report.errors == errors


def _card(
    context: CompileContext, id: str, name: str, card: CardDef, upgrades: tuple[str, ...] = ()
) -> CardSpec:
    report, is_item = context.report, str(card.type) == "item"
    errors, path = report.errors, f"items.{id}" if is_item else f"cards.{id}"
    misnamed = not check_values(card.values, report)
    keywords = check_carried(context, card.keywords)
    values = _values(card, keywords)
    tags = frozenset(tag.lower() if tag.lower() in RULE_TAGS else str(tag) for tag in card.tags)
    context.symbols.declare("tag", *tags)
    mode = target_mode(card.target, report)
    type, minion = _type_and_minion(context, id, name, card, mode)
    check_text(card.text, card.values, card, report)
    cost = compile_cost(context, card.cost)

    owner = Owner(Ref(0, str(id), name), Perspective("item" if is_item else "card", values))
    owner.concerns.update(resource.id for resource, _ in cost.prices)
    own = {str(key): Symbol("number", own_value(str(key)), "") for key in card.values}
    lenient = bool(card.broken & {"values", "cost", "target"}) or misnamed
    scope = Scope("this item" if is_item else "this card", lenient=lenient)
    scope = scope.with_names(**{**(ANYWHERE if is_item else {}), "this": THIS, **own})
    played = target_names(mode) | ({"x": X} if cost.has_x else {})
    code = CodeBuilder(
        context,
        owner,
        scope.with_names(**{**played, **own}).with_changes(
            can_roll=True, can_read_intent=not is_item
        ),
        f"{path}.do",
    )
    code.steps(card.pay, "pay")
    requirements, after_pay = tuple(code.requirements), code.here
    needs = {PRICES} if cost.prices or requirements else set()
    needs |= owner.concerns & {FREES_ROOM}
    if minion is not None:
        code.emit(pick_lane)
        code.emit(put_played_minion_in_play)
    code.steps(card.do)
    if is_item:
        finished, needs = code.finish("move", card.position), {ITEMS}
    else:
        finished = code.finish("card", card.position, finish_card, pop_frame)
        needs |= set() if type == "spell" else {BOARD, CARD_MOVES}
    if type == "enchantment":
        owner.perspective = Perspective("status", values)
    stays = type != "spell" or "power" in tags
    bearer: Bearer = "item" if is_item else "power" if stays else "card"
    traits = TraitsCompiler(context, card, owner, scope, path, bearer).compile()
    spec = CardSpec(
        id=str(id),
        name=name,
        cost=0 if cost.energy == "x" else cost.energy,
        is_x=cost.energy == "x",
        tags=tags,
        values=values,
        target=sys.intern(mode),
        code=finished,
        traits=replace(traits, names=traits.names | needs) if needs else traits,
        upgrades=upgrades,
        amounts=owner.amounts,
        definition=card,
        type=type,
        minion=minion,
        charges=int(type == "trap") if card.charges is None else card.charges,
        prices=cost.prices,
        requirements=requirements,
        after_pay=after_pay,
    )
    if report.errors == errors and not card.has_errors and not is_item:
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
        defaults = {"name": name} | ({} if unit.unit or unit.autonomous else {"attack": 0})
        unit = merged(UnitDef(position=unit.position, **defaults), unit)
    return "minion", context.unit(unit, f"cards.{id}.minion", str(id))
