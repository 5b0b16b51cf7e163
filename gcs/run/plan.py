"""A run's campaign and hero. An encounter or an event alone is a campaign of one."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, NamedTuple

from gcs.content.definitions.campaigns import CampaignDef, StopKind
from gcs.engine.setup import NO_ENCOUNTER
from gcs.model.campaign_specs import ActSpec, CampaignSpec, FloorSpec
from gcs.model.content import Content, UnknownId
from gcs.model.specs import UnitSpec

_DEFAULTS: Final = CampaignDef.model_construct()


class Plan(NamedTuple):
    campaign: CampaignSpec
    hero: UnitSpec
    pool: tuple[str, ...]
    """The hero's own reward pool, if it has one."""


def plan_of(content: Content, id: str, hero: str | None) -> Plan:
    """Raises `UnknownId` for an id or a hero that cannot be played."""
    id, hero = content.id_for(id), hero and content.id_for(hero)
    campaign = content.campaigns.get(id) or _alone(content, id, hero)
    is_other = bool(hero) and hero != campaign.player
    unit = _other_hero(content, hero or "") if is_other else content.units[campaign.player or ""]
    # The encounters' pools were written for the usual hero, so another hero brings its own.
    for offering in (campaign, *(content.campaigns.values() if is_other else ())):
        if unit.id in offering.heroes:
            return Plan(campaign, unit, offering.heroes[unit.id])
    return Plan(campaign, unit, ())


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
    return CampaignSpec(id, encounter.name, player, {}, acts, _DEFAULTS)


def _other_hero(content: Content, id: str) -> UnitSpec:
    """A unit with an id needs a deck. One written inline was written to be the hero."""
    unit = content.units.get(id)
    if unit is None or (id in content.library.units and not unit.deck):
        with_decks = [one for one in content.library.units if content.units[one].deck]
        raise UnknownId.among("hero", id, with_decks)
    return unit
