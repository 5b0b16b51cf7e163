"""Read-only views of a battle's cards and units. A handle is live: it follows its battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from gcs.api.arguments import is_whole, uid_of
from gcs.base.meta import Meta
from gcs.base.value_classes import value_class
from gcs.engine.board import actions_of
from gcs.engine.payment import prices_of
from gcs.engine.places import place_of
from gcs.model.entities import NO_UNIT, Card, Unit
from gcs.model.forecasts import Intent
from gcs.model.mechanic_specs import Prices
from gcs.model.unit_facts import UnitFacts
from gcs.observation.cards import shown_cost
from gcs.observation.units import (
    relics_of,
    shown_ability_cost,
    shown_attack,
    statuses_of,
    unit_rules,
)
from gcs.run.faces import Badge, CardFace
from gcs.text.live import live_text
from gcs.text.spans import Span, spans

if TYPE_CHECKING:
    from gcs.api.queries import BattleQueries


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
        return shown_cost(self._battle._state, self._card)

    def _prices(self) -> Prices:
        return () if self.type == "item" else prices_of(self._battle._state, self._card)

    def spans(self, target: object = None) -> tuple[Span, ...]:
        state, uid = self._battle._state, uid_of(target)
        unit = state.units.get(uid, NO_UNIT) if is_whole(uid) else NO_UNIT
        return spans(live_text(state, self._card, unit))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardHandle) and other._card is self._card

    def __hash__(self) -> int:
        return hash(self._card)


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
    def meta(self) -> Meta:
        return self._unit.spec.definition.meta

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
    def place(self) -> int:
        """Its place in its side's row, or its lane, from 1. A hero's is 0."""
        return place_of(self._battle._state, self._unit)

    @property
    def attack(self) -> int | None:
        """What it deals in a fight, or `None` for a unit that does not fight."""
        return shown_attack(self._battle._state, self._unit)

    @property
    def actions(self) -> int:
        return actions_of(self._battle._state, self._unit)

    @property
    def ability_cost(self) -> int | None:
        """`None` if it has no ability."""
        return shown_ability_cost(self._battle._state, self._unit)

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
        return statuses_of(self._battle._state, self._unit)

    @property
    def relics(self) -> tuple[Badge, ...]:
        return relics_of(self._battle._state, self._unit)

    @property
    def text(self) -> str:
        """Its own triggers, hooks and ability."""
        return unit_rules(self._battle.content, self._unit)

    @property
    def intent(self) -> Intent | None:
        """`None` for a unit that is dead or makes no moves, and while there is no forecast."""
        forecast = self._battle.forecast()
        return forecast.intents.get(self.uid) if forecast else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UnitHandle) and other._unit is self._unit

    def __hash__(self) -> int:
        return hash(self._unit)

    def __repr__(self) -> str:
        return f"<unit {self.uid} {self.id} {self.hp}/{self.max_hp}>"


@value_class
class Option:
    uid: int
    name: str
    text: str
    card: CardHandle | None = None


@value_class
class Choice:
    """An open choice. `Choose` answers it with `least` to `most` of its options' uids."""

    prompt: str
    options: tuple[Option, ...]
    least: int
    most: int


Target: TypeAlias = UnitHandle | CardHandle
"""What a card is aimed at: a unit, or a card in play such as a ritual."""
