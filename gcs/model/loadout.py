"""What a hero carries into a battle and out of it: plain, immutable values."""

from functools import lru_cache
from typing import Literal, NamedTuple

from gcs.model.specs import UnitSpec


class Mod(NamedTuple):
    """One change to one copy of a card."""

    op: Literal["set", "add", "tag", "untag"]
    name: str
    """`cost`, the name of a value, or a tag. A keyword's number is a value."""
    amount: int
    lasts: str


class DeckCard(NamedTuple):
    id: str
    mods: tuple[Mod, ...] = ()


class Boost(NamedTuple):
    """Extra energy on turn `offset + 1`, and on one turn in `every` from there."""

    amount: int
    every: int
    offset: int
    draw: int = 0
    """Extra cards on those turns."""


class Loadout(NamedTuple):
    hero: str
    hp: int
    """0 until it is rolled."""
    max_hp: int
    deck: tuple[DeckCard, ...]
    relics: tuple[str, ...]
    gold: int = 0
    boosts: tuple[Boost, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    """The counts of triggers with `per: run`."""
    items: tuple[str, ...] = ()
    resources: tuple[tuple[str, int], ...] = ()
    """Those that last for the run, once they have changed."""


@lru_cache(maxsize=16)
def starting_loadout(hero: UnitSpec) -> Loadout:
    deck = tuple(map(DeckCard, hero.deck))
    items = tuple(map(str, hero.definition.items))
    return Loadout(hero.key, 0, 0, deck, hero.relics, hero.definition.gold, items=items)
