"""The specs of cards, with those that are made only when a game reaches them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from gcs.content.operators import within_bounds
from gcs.model.mechanic_specs import KEYWORD, Carrier, KeywordSpec
from gcs.model.specs import CardSpec, joined


class Variants:
    """One card's specs, by the keywords that a copy of it carries."""

    def __init__(self, plain: CardSpec, keywords: Mapping[str, KeywordSpec]) -> None:
        self.plain = plain
        self.keywords = keywords
        plain.variants = self
        self._made: dict[tuple[str, ...], CardSpec] = {(): plain}

    def printed(self) -> CardSpec:
        values = self.plain.values
        return self.carrying(tuple(n for n in values if n.startswith(KEYWORD) and values[n] > 0))

    def carrying(self, carried: tuple[str, ...]) -> CardSpec:
        if carried not in self._made:
            plain, traits, tags = self.plain, self.plain.traits, self.plain.tags
            stays = plain.type != "spell" or "power" in tags
            carrier: Carrier = "minion" if plain.minion else "power" if stays else "card"
            for name in carried:
                keyword = self.keywords[name.removeprefix(KEYWORD)]
                traits, tags = joined(traits, keyword.traits[carrier]), tags | keyword.tags
            self._made[carried] = replace(plain, traits=traits, tags=tags, carried=carried)
        return self._made[carried]


class CardTable(dict[str, CardSpec]):
    """Lists the cards as they were written. An item or a repeated upgrade is found by its key."""

    def __init__(self) -> None:
        super().__init__()
        self.unlisted: dict[str, CardSpec] = {}

    def __missing__(self, key: str) -> CardSpec:
        if key not in self.unlisted:
            base, _, times = key.rpartition("+")
            first = self.get(f"{base}+")
            if first is None or not first.growth or not (times.isascii() and times.isdigit()):
                raise KeyError(key)
            self.unlisted[key] = _repeated(first, int(times))
        return self.unlisted[key]


def _repeated(first: CardSpec, times: int) -> CardSpec:
    assert first.variants is not None
    plain, id = first.variants.plain, f"{first.id}{times}"
    values = {
        name: within_bounds(value + first.growth.get(name, 0) * (times - 1))
        for name, value in plain.values.items()
    }
    name = f"{plain.name}{'+' * (not plain.name.endswith('+'))}{times}"
    upgrades = (f"{first.id}{times + 1}",)
    plain = replace(plain, id=id, name=name, values=values, upgrades=upgrades, growth={})
    return Variants(plain, first.variants.keywords).printed()
