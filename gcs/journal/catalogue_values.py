"""A journal's catalogue: the definitions in use, in words. Reading it runs no rules."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import NamedTuple

from gcs.base.position import Position
from gcs.base.value_classes import value_class
from gcs.base.words import Words


class Trait(NamedTuple):
    """One trigger or hook, as authored."""

    kind: str
    """`trigger` or `hook`."""
    name: str
    """The event (`damaged`, `before died`) or the hook (`attack_taken`)."""
    of: str
    text: str
    origin: Position | None = None
    zones: tuple[str, ...] = ()
    """For a card's that says where it is live: those zones, or `deck`."""


class Rule(NamedTuple):
    name: str
    value: str
    authored: bool = False
    """False if it has its default value."""


@value_class
class CatalogueEntry:
    """One definition."""

    name: str
    text: str = ""
    kind: str = ""
    """A status's kind, or a card's target mode."""
    cost: str = ""
    """A card's printed cost: a number, or `x`."""
    tags: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    rules: tuple[Rule, ...] = ()
    """An encounter's rules, all of them."""
    origin: Position | None = None
    type: str = ""
    """A card's type, unless it is a spell."""
    shared: Mapping[str, str] = field(default_factory=dict)
    """The long lists of traits that a unit leaves out, each with the unit that has it in full.

    A list is `triggers` or `hooks.NAME`. `Catalogue.unit` puts them back.
    """
    is_text_authored: bool = False
    """With `shared`: whether the text is whole as it is."""
    keywords: tuple[str, ...] = ()
    """Those that a card carries. Their entries have their traits."""


class EdgeRecord(NamedTuple):
    """One edge out of a node. Edges are in the order of a recorded `Decision.ways`."""

    goto: str
    """A node, or `resume`."""
    condition: str = ""
    weight: int | None = None
    """For an arm of a roll."""
    max_repeats: int | None = None
    once: bool = False
    """For an interrupt."""


class NodeRecord(NamedTuple):
    id: str
    kind: str
    """`move`, `branch`, `random` or `cycle`."""
    name: str
    text: str
    """A move's steps, in words."""
    edges: tuple[EdgeRecord, ...]
    """A move has one: its `next`."""
    origin: Position | None = None


@value_class
class GraphRecord:
    name: str
    start: str
    nodes: Mapping[str, NodeRecord]
    interrupts: tuple[EdgeRecord, ...] = ()
    origin: Position | None = None


@value_class
class Catalogue:
    """By id; an inline definition, by its authored path."""

    cards: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    statuses: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    relics: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    units: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    encounters: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    graphs: Mapping[str, GraphRecord] = field(default_factory=dict)
    modifiers: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    keywords: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    resources: Mapping[str, CatalogueEntry] = field(default_factory=dict)
    zones: Mapping[str, CatalogueEntry] = field(default_factory=dict)

    own_words: Mapping[str, str] = field(default_factory=dict)
    own_phrases: tuple[str, ...] = ()
    """What the game's `Words` are made of."""

    @cached_property
    def words(self) -> Words:
        return Words(self.own_words, self.own_phrases)

    def card(self, key: str) -> CatalogueEntry | None:
        """A card's or an item's entry. A repeated upgrade has that of the first, renamed."""
        base, _, times = key.rpartition("+")
        if key in self.cards or not (times.isdigit() and f"{base}+" in self.cards):
            return self.cards.get(key)
        first = self.cards[f"{base}+"]
        return replace(
            first, name=f"{first.name}{times}", text=f"As {first.name}, {times} times over."
        )

    def unit(self, key: str) -> CatalogueEntry | None:
        """A unit's entry, with the traits that it shares with another."""
        entry = self.units.get(key)
        if entry is None or not entry.shared:
            return entry
        shared = [
            trait
            for name, other in entry.shared.items()
            for trait in self.units.get(other, entry).traits
            if name == ("triggers" if trait.kind == "trigger" else f"hooks.{trait.name}")
        ]
        sentences = [] if entry.is_text_authored else [trait.text for trait in shared]
        text = " ".join([entry.text, *sentences]).strip()
        return replace(entry, text=text, traits=(*entry.traits, *shared), shared={})
