"""Which relics can be found, and how likely each is."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Final

from gcs.model.content import Content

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
