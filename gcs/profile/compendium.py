"""What there is to meet in a game, and what a run is meeting now."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, TypeAlias

from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.observation.values import Observation

SECTIONS: Final = ("cards", "relics", "items", "enemies", "events")

Met: TypeAlias = Mapping[str, frozenset[str]]
"""Ids, by section."""


@cached_in_content(4)
def all_to_meet(content: Content) -> dict[str, list[str]]:
    """It leaves out what belongs to duels, and an event that is only a later page of another."""
    library = content.library
    duel_cards = {id for ruleset in content.rulesets.values() for id in ruleset.cards}
    pools = (
        pool
        for campaign in content.campaigns.values()
        for act in campaign.acts
        for floor in act.floors
        for kind, pool in floor.pools.items()
        if campaign.stops[kind].stage == "event"
    )
    on_maps, units = {key for pool in pools for key in pool}, content.units
    allies = {units[key].id for one in content.encounters.values() for key in one.allies}
    return {
        "cards": [id for id in library.cards if id not in duel_cards],
        "relics": [*library.relics],
        "items": [*library.items],
        "enemies": [id for id in library.units if units[id].graph and id not in allies],
        "events": [id for id in library.events if id in on_maps],
    }


def met_in(seen: Observation, content: Content) -> Met:
    """All that the hero holds, faces or is offered."""
    run, own = seen.run, seen.battle.own
    assert run is not None
    on_menu = run.menu.items if run.menu else ()
    cards = [
        *(*run.deck, *run.items, *own.hand, *own.draw_pile, *own.discard_pile, *own.exhaust_pile),
        *(card for offer in run.rewards for card in offer.options),
        *(item.card for item in on_menu if item.card),
    ]
    found = {
        "cards": {card.id.partition("+")[0] for card in cards if card.type != "item"},
        "relics": {one.id for one in (*run.relics, *(item.relic for item in on_menu)) if one},
        "items": {card.id for card in cards if card.type == "item"},
        "enemies": {unit.id for unit in seen.battle.units if unit.side != own.side},
        "events": {visit.key for visit in run.path[-1:] if seen.stage == "event"},
    }
    return {name: frozenset(found[name] & {*ids}) for name, ids in all_to_meet(content).items()}
