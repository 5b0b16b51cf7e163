"""Cards and relics as a player reads them outside any battle."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from gcs.base.looks import Picture
from gcs.base.meta import NO_META, Meta
from gcs.engine.kept_stats import minion_stats
from gcs.model.content import Content
from gcs.model.entities import ASIDE, IN_PLAY, Card
from gcs.model.loadout import DeckCard
from gcs.model.mechanic_specs import ALL_THERE_IS, KEYWORD, Prices
from gcs.model.specs import RelicSpec
from gcs.text.counters import counter_text
from gcs.text.grammar import join_words
from gcs.text.rules import card_text, relic_text
from gcs.text.spans import Span, spans


class Badge(NamedTuple):
    """A status, a relic or a modifier, as a unit holds it."""

    id: str
    name: str
    kind: str
    """`buff`, `debuff`, `neutral`, `relic` or `modifier`."""
    stacks: int
    text: str
    counter: str = ""
    """How far its triggers have counted: `4/9`, `2 left` or `spent`."""
    meta: Meta = NO_META
    picture: Picture | None = None

    @property
    def label(self) -> str:
        """Its name, with its stacks and its counter."""
        return join_words(self.name, str(self.stacks or ""), self.counter and f"({self.counter})")


def relic_badge(
    content: Content, id: str, yours: bool = True, counts: Mapping[str, int] | None = None
) -> Badge:
    """`counts` are those of its holder's triggers, if anyone holds it."""
    relic = content.relics[id]
    counter = "" if counts is None else counter_text(relic.definition, f"relics.{id}", counts)
    text = relic_text(content, relic, yours)
    return Badge(id, relic.name, "relic", 0, text, counter, *_extras(content, relic, "relic"))


def modifier_badge(content: Content, id: str, counts: Mapping[str, int]) -> Badge:
    modifier = content.modifiers[id]
    counter = counter_text(modifier.definition, f"modifiers.{id}", counts)
    text = relic_text(content, modifier)
    extras = _extras(content, modifier, "modifier")
    return Badge(id, modifier.name, "modifier", 0, text, counter, *extras)


def _extras(content: Content, spec: RelicSpec, kind: str) -> tuple[Meta, Picture | None]:
    own = content.picture(spec.definition.picture)
    return spec.definition.meta, own or content.usual_picture(spec.name, (kind,))


def picture_of(face: CardFace) -> Picture | None:
    """A minion card may show its minion's."""
    content, spec = face._content, face._card.spec
    own = spec.definition.picture or (spec.minion and content.units[spec.minion].definition.picture)
    verbs = [step.verb for _, step in spec.code.ops if step]
    return content.picture(own) or content.usual_picture(spec.name, {spec.type, *spec.tags, *verbs})


def item_face(content: Content, id: str, uid: int = 0) -> CardFace:
    return CardFace(content, Card(uid, content.items[id], 0, ASIDE))


class CardFace:
    """A card or an item outside any battle: in the deck, or on offer."""

    __slots__ = ("_card", "_content")

    def __init__(self, content: Content, card: Card) -> None:
        self._content = content
        self._card = card

    @classmethod
    def of(cls, content: Content, kept: DeckCard, uid: int = 0) -> CardFace:
        card = Card(uid, content.cards[kept.id], 0, ASIDE)
        if kept.mods:
            card.become(card.spec, kept.mods)
        return CardFace(content, card)

    @property
    def uid(self) -> int:
        return self._card.uid

    @property
    def id(self) -> str:
        return self._card.spec.id

    @property
    def name(self) -> str:
        return self._card.spec.name

    @property
    def description(self) -> str:
        return self._card.spec.definition.description

    @property
    def meta(self) -> Meta:
        return self._card.spec.definition.meta

    @property
    def cost(self) -> int | None:
        """What it costs now, or `None` for x."""
        return None if self._card.spec.is_x else max(self._card.cost, 0)

    @property
    def printed_cost(self) -> int | None:
        return None if self._card.spec.is_x else self._card.spec.cost

    @property
    def prices(self) -> Mapping[str, int | None]:
        """What it costs besides energy, by resource. `None` is x."""
        return {one.id: None if n == ALL_THERE_IS else n for one, n in self._prices()}

    def _prices(self) -> Prices:
        return self._card.spec.prices

    @property
    def keywords(self) -> Mapping[str, int]:
        """Those that it carries, each with its number."""
        card = self._card
        return {name.removeprefix(KEYWORD): int(card.values[name]) for name in card.spec.carried}

    @property
    def values(self) -> Mapping[str, float]:
        values = self._card.values.items()
        return {name: float(value) for name, value in values if not name.startswith(KEYWORD)}

    @property
    def tags(self) -> frozenset[str]:
        return self._card.tags

    @property
    def type(self) -> str:
        """spell, minion, enchantment, ritual, equipment, trap or item."""
        return self._card.spec.type

    @property
    def stats(self) -> tuple[int, int] | None:
        """The attack and HP that a minion would enter play with."""
        return minion_stats(self._content, self._card)

    @property
    def charges(self) -> int:
        """Those that it has in play, and elsewhere those that it would enter with."""
        return self._card.charges if self._card.zone == IN_PLAY else self._card.spec.charges

    @property
    def rarity(self) -> str:
        return self._card.spec.definition.rarity

    @property
    def target(self) -> str:
        """Its target mode."""
        return self._card.spec.target

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans())

    def spans(self, target: object = None) -> tuple[Span, ...]:
        """Its text, with keywords and changed numbers marked."""
        return spans(card_text(self._content, self._card.spec, self._card.values, self._card.tags))

    def __repr__(self) -> str:
        return f"<card {self.uid} {self.id}>"


def card_of(face: CardFace) -> Card:
    """Not public, and so not an attribute."""
    return face._card
