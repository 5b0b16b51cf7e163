"""A run's campaign and hero. An encounter or an event alone is a campaign of one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from gcs.content.definitions.campaigns import CampaignDef, StopKind
from gcs.engine.setup import NO_ENCOUNTER
from gcs.model.campaign_specs import ActSpec, CampaignSpec, FloorSpec, built_in_stops
from gcs.model.content import Content, UnknownId
from gcs.model.specs import UnitSpec

_DEFAULTS: Final = CampaignDef()


class Plan(NamedTuple):
    campaign: CampaignSpec
    hero: UnitSpec
    pool: tuple[str, ...]
    """The hero's own reward pool, if it has one."""
    level: int
    chosen: tuple[str, ...]
    """The modifiers that were asked for, beside the level's."""
    modifiers: tuple[str, ...]
    """All of them, the level's first."""


def plan_of(
    content: Content, id: str, hero: str | None, modifiers: Iterable[str] = (), level: int = 0
) -> Plan:
    """Raises `UnknownId` for an id, a hero, a modifier or a level that cannot be played."""
    id, hero = content.id_for(id), hero and content.id_for(hero)
    campaign = content.campaigns.get(id) or _alone(content, id, hero)
    is_other = bool(hero) and hero != campaign.player
    unit = hero_named(content, hero or "") if is_other else content.units[campaign.player or ""]
    # The encounters' pools were written for the usual hero, so another hero brings its own.
    offering = (campaign, *(content.campaigns.values() if is_other else ()))
    pool = next((one.heroes[unit.id] for one in offering if unit.id in one.heroes), ())
    chosen = tuple(dict.fromkeys(map(content.id_for, modifiers)))
    for modifier in chosen:
        if modifier not in content.modifiers:
            raise UnknownId.among("modifier", modifier, content.modifiers)
    levels = campaign.definition.levels
    if not 0 <= level <= len(levels):
        known = f"its levels go from 0 to {len(levels)}" if levels else "it has no 'levels'"
        raise UnknownId(f"'{id}' has no level {level}: {known}")
    ranked = (str(modifier) for added in levels[:level] for modifier in added)
    return Plan(campaign, unit, pool, level, chosen, tuple(dict.fromkeys((*ranked, *chosen))))


def _alone(content: Content, id: str, hero: str | None) -> CampaignSpec:
    kind: StopKind = "battle"
    if id in content.encounters:
        encounter = content.encounters[id]
    elif id in content.events:
        kind, encounter = "event", replace(NO_ENCOUNTER, key=id, name=content.events[id].name)
    else:
        known = [*content.library.campaigns, *content.library.encounters, *content.library.events]
        raise UnknownId.among("campaign or encounter", id, known)
    try:
        player = content.hero_for(encounter).key
    except UnknownId:
        if not hero:
            raise
        player = None
    acts = (ActSpec(encounter.name, (FloorSpec.of(kind, id),)),)
    return CampaignSpec(id, encounter.name, player, {}, acts, _DEFAULTS, built_in_stops(_DEFAULTS))


def hero_named(content: Content, id: str) -> UnitSpec:
    """A unit with an id needs a deck. One written inline was written to be the hero."""
    unit = content.units.get(id)
    if unit is None or (id in content.library.units and not unit.deck):
        with_decks = [one for one in content.library.units if content.units[one].deck]
        raise UnknownId.among("hero", id, with_decks)
    return unit
