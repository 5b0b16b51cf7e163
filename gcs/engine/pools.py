"""What can be found at random: relics and items by rarity, and the cards of a hero's pool."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Final

from gcs.content.definitions.pools import IdPool
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.specs import UnitSpec

NEVER_OFFERED: Final = ("starter", "special")
_COPIES: Final = {"uncommon": 3, "rare": 2, "legendary": 1}
_COMMON_COPIES: Final = 4


def relic_pool(
    content: Content, among: IdPool | None, hero: UnitSpec, held: Collection[str]
) -> list[str]:
    """The relics that the hero can find and lacks, with more copies of the commoner ones."""
    relics, named = content.relics, among.one_of if among else ()
    return [
        id
        for id in relics_in(content, among)
        if id not in held and (id in named or not relics[id].heroes or hero.id in relics[id].heroes)
    ]


def relics_in(content: Content, among: IdPool | None) -> list[str]:
    return _weighted({id: (one.rarity, one.tags) for id, one in content.relics.items()}, among)


def item_pool(content: Content, among: IdPool | None) -> list[str]:
    facts = {id: (item.definition.rarity, item.tags) for id, item in content.items.items()}
    return _weighted(facts, among)


def _weighted(facts: Mapping[str, tuple[str, frozenset[str]]], among: IdPool | None) -> list[str]:
    """`facts` has each one's rarity and tags. Sorted, so the order of files does not count."""
    if among is None:
        ids = sorted(id for id, (rarity, _) in facts.items() if rarity not in NEVER_OFFERED)
    else:
        ids = list(map(str, among.one_of))
        if among.tags or among.without:
            ids += sorted(
                id
                for id, (rarity, tags) in facts.items()
                if tags.issuperset(among.tags) and tags.isdisjoint(among.without) and id not in ids
                if among.tags or rarity not in NEVER_OFFERED
            )
    return [id for id in ids for _ in range(_COPIES.get(facts[id][0], _COMMON_COPIES))]


@cached_in_content(256)
def card_pool(content: Content, name: str, campaign: str, hero: str, encounter: str) -> list[str]:
    """The different cards of `pool.hero`, `pool.heroes` or `pool.all`."""
    if name == "all":
        return sorted(map(str, content.library.cards))
    own = content.campaigns.get(campaign)
    campaigns = [*([own] if own else []), *content.campaigns.values()]
    heroes = next((one.heroes for one in campaigns if hero in one.heroes), {})
    pools: Iterable[tuple[str, ...]] = (
        heroes.values() if name == "heroes" else [heroes.get(hero, ())]
    )
    if not any(pools):
        # The hero has no pool of its own, so it finds what the encounters offer.
        keys = own.encounters if own else [encounter]
        pools = [content.encounters[key].reward_pool for key in keys if key in content.encounters]
    return list(dict.fromkeys([id for pool in pools for id in pool]))
