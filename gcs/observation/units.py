"""What can be read of a unit, for observations and for live handles alike."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, TypeAlias
from weakref import WeakKeyDictionary

from gcs.engine.board import actions_of, attack_of
from gcs.engine.combat import ability_cost, ability_of
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.entities import Unit
from gcs.model.forecasts import Intent
from gcs.model.loadout import DeckCard
from gcs.model.state import State
from gcs.observation.cards import observe_card, observe_deck_card
from gcs.observation.values import ObservedUnit
from gcs.run.faces import Badge, modifier_badge, relic_badge
from gcs.text.counters import counter_text
from gcs.text.intents import intent_effects
from gcs.text.rules import interrupts_text, status_text, unit_text

Counts: TypeAlias = tuple[tuple[str, int], ...]

_archives: Final[WeakKeyDictionary[Unit, dict[int, ObservedUnit]]] = WeakKeyDictionary()
"""Archived units never change, so they are read once. Each archive is known by its latest unit."""


def observe_units(state: State, intents: Mapping[int, Intent]) -> dict[int, ObservedUnit]:
    current = {
        unit.uid: observe_unit(state, unit, intents.get(unit.uid)) for unit in state.current_units()
    }
    if not state.archived:
        return current
    in_order: dict[int, Any] = dict.fromkeys(state.units)
    return in_order | _observe_archive(state) | current


def _observe_archive(state: State) -> dict[int, ObservedUnit]:
    observed: dict[int, ObservedUnit] = {}
    for unit in reversed(state.archived.values()):
        if (earlier := _archives.pop(unit, None)) is not None:
            observed = earlier | observed
            break
        observed[unit.uid] = observe_unit(state, unit, None)
    _archives[next(reversed(state.archived.values()))] = observed
    return observed


def observe_unit(state: State, unit: Unit, intent: Intent | None) -> ObservedUnit:
    content, spec, hero = state.content, unit.spec, state.seats[0].hero
    effects = intent_effects(intent, unit.uid, hero.uid, content.hidden) if intent else ()
    picture = content.picture(spec.definition.picture)
    if picture is None and unit.card and not spec.definition.art:
        picture = observe_deck_card(content, DeckCard(state.cards[unit.card].spec.key)).picture
    return ObservedUnit(
        uid=unit.uid,
        id=spec.id,
        name=spec.name,
        side=unit.side,
        number=unit.arrival,
        hp=unit.hp,
        max_hp=unit.max_hp,
        armor=unit.armor,
        alive=unit.alive,
        statuses=statuses_of(state, unit),
        relics=relics_of(state, unit),
        enchantments=tuple(observe_card(state, state.cards[uid]) for uid in unit.attachments),
        intent=intent,
        intent_effects=tuple(map(content.game.words, effects)),
        attack=shown_attack(state, unit),
        ability_cost=shown_ability_cost(state, unit),
        actions=0 if unit.gone else actions_of(state, unit),
        text=unit_rules(content, unit),
        description=spec.definition.description,
        art=tuple(spec.definition.art.splitlines()),
        lane=unit.place if state.rules.lanes else 0,
        meta=spec.definition.meta,
        picture=picture,
        tags=tuple(sorted(spec.tags)),
    )


def statuses_of(state: State, unit: Unit) -> tuple[Badge, ...]:
    held, counts = tuple(unit.statuses.items()), tuple(_counts(state, unit).items())
    return _badges(state.content, held, counts, unit.arrival == 0, state.encounter.energy_name)


@cached_in_content(256)
def _badges(
    content: Content, held: Counts, counts: Counts, yours: bool, energy: str
) -> tuple[Badge, ...]:
    badges = []
    for id, stacks in held:
        status = content.statuses[id]
        if status.definition.hidden:
            continue
        text = status_text(content, status, stacks, yours, energy)
        counter = counter_text(status.definition, f"statuses.{id}", dict(counts))
        meta = status.definition.meta
        badges.append(Badge(id, status.name, status.kind, stacks, text, counter, meta))
    return tuple(badges)


def relics_of(state: State, unit: Unit) -> tuple[Badge, ...]:
    """The player's hero has the run's modifiers after its relics."""
    content, yours = state.content, not unit.arrival
    modifiers = state.run.modifiers if unit is state.seats[0].hero else ()
    return (
        *(relic_badge(content, id, yours, _counts(state, unit)) for id in unit.relics),
        *(modifier_badge(content, id, _counts(state, unit)) for id in modifiers),
    )


def _counts(state: State, unit: Unit) -> dict[str, int]:
    return {path: n for (_, holder, path), n in state.counters.items() if holder == unit.uid}


def unit_rules(content: Content, unit: Unit) -> str:
    disarmed = unit.plan_state.disarmed if unit.plan_state else frozenset()
    return (interrupts_text if unit.silenced else unit_text)(content, unit.spec, disarmed)


def shown_attack(state: State, unit: Unit) -> int | None:
    """No hook counts for a unit that is gone, so that it reads the same from then on."""
    attack = (unit.spec.attack or 0) + unit.grown[0] if unit.gone else attack_of(state, unit)
    return max(attack, 0) or (None if unit.spec.attack is None else 0)


def shown_ability_cost(state: State, unit: Unit) -> int | None:
    if (ability := ability_of(unit)) is None:
        return None
    return ability.cost if unit.gone else ability_cost(state, unit)
