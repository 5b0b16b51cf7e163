"""Read-only views of a battle's cards and units. A handle is live: it follows its battle."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gcs.engine.board import actions_of, attack_of
from gcs.engine.combat import ability_cost, ability_of
from gcs.engine.play import cost_of
from gcs.model.content import Content
from gcs.model.entities import ASIDE, IN_PLAY, NO_UNIT, Card, Unit
from gcs.model.forecasts import Intent
from gcs.model.loadout import DeckCard
from gcs.text.live import live_text
from gcs.text.rules import card_text, relic_text, status_text, unit_text
from gcs.text.spans import Span, plain, spans

if TYPE_CHECKING:
    from gcs.api.queries import BattleQueries


class Badge(NamedTuple):
    """A status or a relic, as a unit holds it."""

    id: str
    name: str
    kind: str
    """`buff`, `debuff`, `neutral` or `relic`."""
    stacks: int
    text: str


def relic_badge(content: Content, id: str, yours: bool = True) -> Badge:
    relic = content.relics[id]
    return Badge(id, relic.name, "relic", 0, relic_text(content, relic, yours))


class CardFace:
    """A card outside any battle: in the deck, or on offer."""

    __slots__ = ("_card", "_content")

    def __init__(self, content: Content, card: Card) -> None:
        self._content = content
        self._card = card

    @classmethod
    def of(cls, content: Content, kept: DeckCard, uid: int = 0) -> CardFace:
        card = Card(uid, content.cards[kept.id], 0, ASIDE)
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
    def cost(self) -> int | None:
        """What it costs now, or `None` for x."""
        return None if self._card.spec.is_x else max(self._card.cost, 0)

    @property
    def printed_cost(self) -> int | None:
        return None if self._card.spec.is_x else self._card.spec.cost

    @property
    def tags(self) -> frozenset[str]:
        return self._card.tags

    @property
    def type(self) -> str:
        """spell, minion, enchantment, ritual, equipment or trap."""
        return self._card.spec.type

    @property
    def stats(self) -> tuple[int, int] | None:
        """A minion's printed attack and HP."""
        unit = self._content.units.get(self._card.spec.minion or "")
        return None if unit is None else (unit.attack or 0, unit.hp[1])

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
        return plain(self._marked_text(None))

    def spans(self, target: Target | None = None) -> tuple[Span, ...]:
        """Its text, with keywords and changed numbers marked."""
        return spans(self._marked_text(target if isinstance(target, UnitHandle) else None))

    def _marked_text(self, target: UnitHandle | None) -> str:
        return card_text(self._content, self._card.spec, self._card.values, self._card.tags)

    def __repr__(self) -> str:
        return f"<card {self.uid} {self.id}>"


class CardHandle(CardFace):
    """A card in a battle. Its cost and text are live."""

    __slots__ = ("_battle",)

    def __init__(self, battle: BattleQueries, card: Card) -> None:
        super().__init__(battle.content, card)
        self._battle = battle

    @property
    def zone(self) -> str:
        return self._card.zone

    @property
    def cost(self) -> int | None:
        return None if self._card.spec.is_x else cost_of(self._battle._state, self._card)

    def _marked_text(self, target: UnitHandle | None) -> str:
        return live_text(self._battle._state, self._card, target._unit if target else NO_UNIT)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardHandle) and other._card is self._card

    def __hash__(self) -> int:
        return hash(self._card)


class UnitFacts:
    """What a unit can tell without its battle. A plugin's step sees just this."""

    __slots__ = ("_unit",)
    _unit: Unit

    @property
    def id(self) -> str:
        return self._unit.spec.id

    @property
    def hp(self) -> int:
        return self._unit.hp

    @property
    def max_hp(self) -> int:
        return self._unit.max_hp

    @property
    def armor(self) -> int:
        return self._unit.armor

    @property
    def alive(self) -> bool:
        return self._unit.alive

    @property
    def status(self) -> Mapping[str, int]:
        """Its stacks, by status id."""
        return dict(self._unit.statuses)


class UnitHandle(UnitFacts):
    """A unit in a battle."""

    __slots__ = ("_battle",)

    def __init__(self, battle: BattleQueries, unit: Unit) -> None:
        self._battle = battle
        self._unit = unit

    @property
    def uid(self) -> int:
        return self._unit.uid

    @property
    def name(self) -> str:
        return self._unit.spec.name

    @property
    def description(self) -> str:
        return self._unit.spec.definition.description

    @property
    def art(self) -> tuple[str, ...]:
        return tuple(self._unit.spec.definition.art.splitlines())

    @property
    def side(self) -> int:
        """0 is the player's side, and 1 the other."""
        return self._unit.side

    @property
    def number(self) -> int:
        """Its place in its side's order of arrival: the 2 in `enemy2`. A hero's is 0."""
        return self._unit.arrival

    @property
    def attack(self) -> int | None:
        """What it deals in a fight, or `None` for a unit that does not fight."""
        attack = attack_of(self._battle._state, self._unit)
        return attack or (None if self._unit.spec.attack is None else 0)

    @property
    def actions(self) -> int:
        return actions_of(self._battle._state, self._unit)

    @property
    def ability_cost(self) -> int | None:
        """`None` if it has no ability."""
        has_one = ability_of(self._unit) is not None
        return ability_cost(self._battle._state, self._unit) if has_one else None

    @property
    def enchantments(self) -> tuple[CardHandle, ...]:
        """Oldest first."""
        cards = self._battle._state.cards
        return tuple(CardHandle(self._battle, cards[uid]) for uid in self._unit.attachments)

    @property
    def required(self) -> bool:
        return self._unit.spec.required

    @property
    def statuses(self) -> tuple[Badge, ...]:
        content = self._battle.content
        describe = partial(status_text, content, yours=self._unit.arrival == 0)
        held = ((content.statuses[id], stacks) for id, stacks in self._unit.statuses.items())
        return tuple(
            Badge(status.id, status.name, status.kind, stacks, describe(status, stacks))
            for status, stacks in held
        )

    @property
    def relics(self) -> tuple[Badge, ...]:
        unit = self._unit
        return tuple(relic_badge(self._battle.content, id, not unit.arrival) for id in unit.relics)

    @property
    def text(self) -> str:
        """Its own triggers, hooks and ability."""
        return "" if self._unit.silenced else unit_text(self._battle.content, self._unit.spec)

    @property
    def intent(self) -> Intent | None:
        """`None` for a unit that is not a living enemy, and while there is no forecast."""
        forecast = self._battle.forecast()
        return forecast.intents.get(self.uid) if forecast else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UnitHandle) and other._unit is self._unit

    def __hash__(self) -> int:
        return hash(self._unit)

    def __repr__(self) -> str:
        return f"<unit {self.uid} {self.id} {self.hp}/{self.max_hp}>"


@dataclass(frozen=True)
class Option:
    uid: int
    name: str
    text: str
    card: CardHandle | None = None


@dataclass(frozen=True)
class Choice:
    """An open choice. `Choose` answers it with `least` to `most` of its options' uids."""

    prompt: str
    options: tuple[Option, ...]
    least: int
    most: int


Target: TypeAlias = UnitHandle | CardHandle
"""What a card is aimed at: a unit, or a card in play such as a ritual."""
