"""Which relics can be found, how likely each is, and gaining one."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Final

from gcs.engine.statuses import index_traits
from gcs.events import Ref, RelicGained
from gcs.model.content import Content
from gcs.model.entities import Unit
from gcs.model.state import State

NEVER_OFFERED: Final = ("starter", "special")
_COPIES: Final = {"uncommon": 3, "rare": 2, "legendary": 1}
_COMMON_COPIES: Final = 4


def relic_pool(content: Content, among: Iterable[str] | None, held: Collection[str]) -> list[str]:
    """The relics not yet held, with more copies of the commoner ones."""
    rarities = {id: relic.definition.rarity for id, relic in content.relics.items()}
    if among is None:
        among = sorted(id for id, rarity in rarities.items() if rarity not in NEVER_OFFERED)
    return [
        str(id)
        for id in among
        if id not in held
        for _ in range(_COPIES.get(rarities[id], _COMMON_COPIES))
    ]


def gain_relic(state: State, hero: Unit, id: str) -> None:
    hero.relics += (id,)
    index_traits(state, hero)
    if state.log is not None:
        state.log.add(RelicGained(hero.ref, Ref(0, id, state.content.relics[id].name)))
