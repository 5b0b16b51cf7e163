"""Warnings about triggers and hooks that can never apply."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Final

from gcs.compiler.context import CompileContext
from gcs.compiler.lints import Lint
from gcs.content.definitions.traits import HookDef, TraitsDef, TriggerDef, hooks_of
from gcs.engine.event_kinds import EVENTS
from gcs.engine.hooks import HOOKS
from gcs.model.entities import ZONES_BY_NAME
from gcs.model.specs import CardSpec
from gcs.text.event_clauses import SEAT_EVENTS
from gcs.text.hooks import SEAT_HOOKS
from gcs.text.syntax import conjuncts, word_in

_ONLY_BETWEEN_BATTLES: Final = (
    *("run_started", "act_started", "stop_entered", "bought", "rested", "reward_taken"),
    *(name for name, hook in HOOKS.items() if hook.between_battles),
)


def trait_lints(context: CompileContext) -> Iterator[Lint]:
    content = context.content
    for card in content.cards.values():
        if not card.definition.has_errors:
            yield from _in_another_zone(context, card)
        if (minion := content.units.get(card.minion or "")) and not minion.definition.has_errors:
            yield from _for_the_hero(minion.definition)
    for status in content.statuses.values():
        yield from _beyond_the_battle(status.definition, "a status")
        yield from _after_its_end(status.id, status.definition)
    for encounter in content.encounters.values():
        yield from _beyond_the_battle(encounter.definition, "an encounter")


def _traits(definition: TraitsDef) -> Iterator[tuple[str, TriggerDef | HookDef]]:
    """Each with its event or its name. A trigger on several events is left out."""
    yield from hooks_of(definition)
    yield from ((one.events[0], one) for one in definition.triggers if len(one.events) == 1)


def _in_another_zone(context: CompileContext, card: CardSpec) -> Iterator[Lint]:
    stays = card.type != "spell" or "power" in card.tags
    for name, trait in _traits(card.definition):
        is_anywhere = trait.of == "this" or (isinstance(trait, HookDef) and not stays)
        reaches_far = name in EVENTS and EVENTS[name].reach != "battle"
        if (not trait.zones and (is_anywhere or reaches_far)) or "deck" in trait.zones:
            continue
        live = trait.zones or ("in_play" if stays else "hand",)
        for part in conjuncts(trait.condition.tree if trait.condition else None):
            match part:
                case ast.Compare(ast.Name("this"), [ast.In()], [ast.Name(zone)]) if (
                    zone not in live
                ):
                    if zone in ZONES_BY_NAME or zone in context.content.zones:
                        cause = f"this can never apply: it is live only in {' or '.join(live)}"
                        yield Lint(
                            trait.position, cause, f"write 'in: {zone}' in place of the test"
                        )


def _for_the_hero(minion: TraitsDef) -> Iterator[Lint]:
    for name, trait in _traits(minion):
        is_for_seat = name in (SEAT_HOOKS if isinstance(trait, HookDef) else SEAT_EVENTS)
        if is_for_seat and trait.of == "self" and name != "left_play":
            cause = f"this can never apply: '{name}' concerns a hero, and never a minion"
            fix = "write 'of: team' for its hero"
            if name in ("can_play", "card_cost"):
                fix = f"for the card itself, move it out of 'minion' and add 'of: this'; or {fix}"
            yield Lint(trait.position, cause, fix)


def _after_its_end(id: str, status: TraitsDef) -> Iterator[Lint]:
    for name, trait in _traits(status):
        test = trait.condition.tree if trait.condition else None
        is_own_loss = name == "status_lost" and word_in(test, "event.status.id")[0] == id
        if is_own_loss and trait.of == "self":
            cause = "this can never apply: by then, the status and its triggers are gone"
            yield Lint(trait.position, cause, "write 'of: this' in place of the test")


def _beyond_the_battle(definition: TraitsDef, what: str) -> Iterator[Lint]:
    for name, trait in _traits(definition):
        if name in _ONLY_BETWEEN_BATTLES:
            cause = f"this can never apply: {what} is gone by the time of '{name}'"
            yield Lint(trait.position, cause, "put it on a relic or a modifier")
        elif name in ("obtained", "removed"):
            cause = f"this can never apply: {what} is never {name}"
            yield Lint(trait.position, cause, "put it on a card, a relic or an item")
