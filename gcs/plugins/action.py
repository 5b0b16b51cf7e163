"""What a plugin's step can read and do. Every action goes through the engine's rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import floor

from gcs.engine.damage import DamageKind, deal_damage, gain_armor, heal
from gcs.engine.piles import discard, exhaust, send
from gcs.engine.resources import amount_of, gain_resource
from gcs.engine.statuses import apply_status
from gcs.engine.zones import create_card, draw
from gcs.model import entities
from gcs.model.content import UnknownId
from gcs.model.entities import DISCARD, DRAW, EXHAUST, HAND, ZONES_BY_NAME
from gcs.model.frames import Frame
from gcs.model.mechanic_specs import ENERGY, GOLD, KEYWORD, ResourceSpec
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.model.unit_facts import UnitFacts


class FieldKind(Enum):
    """Marks a field whose meaning the engine knows."""

    AMOUNT = auto()
    UNITS = auto()
    STATUS = auto()
    CARDS = auto()


class Unit(UnitFacts):
    """A read-only, live view of a unit."""

    __slots__ = ()

    def __init__(self, unit: entities.Unit) -> None:
        self._unit = unit

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unit) and other._unit is self._unit

    def __hash__(self) -> int:
        return self._unit.uid


class Card:
    """A read-only, live view of a card."""

    __slots__ = ("_card",)

    def __init__(self, card: entities.Card) -> None:
        self._card = card

    @property
    def id(self) -> str:
        return self._card.spec.id

    @property
    def cost(self) -> int | None:
        """With its modifiers, before any hook. `None` for x."""
        return None if self._card.spec.is_x else max(self._card.cost, 0)

    @property
    def tags(self) -> frozenset[str]:
        return self._card.tags

    @property
    def values(self) -> Mapping[str, float]:
        values = self._card.values.items()
        return {name: float(value) for name, value in values if not name.startswith(KEYWORD)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other._card is self._card

    def __hash__(self) -> int:
        return self._card.uid


def shown_cards(state: State, frame: Frame, cards: Sequence[entities.Card]) -> tuple[Card, ...]:
    """A plugin may read anything of them, their order too, and a forecast has to know that."""
    if state.log is not None:
        state.log.before_using_order(state, cards, None)
        state.log.before_using(state, cards, "read")
    seat = state.seats[frame.me.side]
    return tuple(Card(one if one.uid else create_card(state, seat, one.spec)) for one in cards)


class Action:
    """Each method does what the built-in step of its name does, and skips dead units.

    Triggers, `before` ones included, and deaths wait until `run` has returned.
    """

    __slots__ = ("_frame", "_state")

    def __init__(self, state: State, frame: Frame) -> None:
        self._state = state
        self._frame = frame

    @property
    def me(self) -> Unit:
        """The performer: `self` in an expression."""
        return Unit(self._frame.me)

    def attack(self, unit: Unit, amount: int) -> None:
        self._deal("attack", unit, amount)

    def damage(self, unit: Unit, amount: int) -> None:
        self._deal("damage", unit, amount)

    def lose_hp(self, unit: Unit, amount: int) -> None:
        self._deal("lose_hp", unit, amount)

    def heal(self, unit: Unit, amount: int) -> None:
        if unit.alive:
            heal(self._state, self._frame, unit._unit, _whole(amount))

    def armor(self, unit: Unit, amount: int) -> None:
        if unit.alive:
            gain_armor(self._state, self._frame, unit._unit, _whole(amount))

    def apply(self, unit: Unit, status: str, stacks: int = 1) -> None:
        statuses = self._state.content.statuses
        if status not in statuses:
            raise UnknownId.among("status", status, statuses)
        if unit.alive:
            apply_status(self._state, self._frame, unit._unit, statuses[status], _whole(stacks), 0)

    def draw(self, count: int) -> None:
        state = self._state
        self._mark_cards()
        draw(state, state.seats[self._frame.me.side], _whole(count), self._frame)

    def energy(self, amount: int) -> None:
        self.gain(ENERGY.id, amount)

    def held(self, resource: str) -> int:
        """How much the seat has of `energy`, `gold`, or a resource of the content's."""
        return amount_of(self._state.seats[self._frame.me.side], self._resource(resource))

    def gain(self, resource: str, amount: int) -> None:
        if self._state.log is not None:
            self._state.log.mark("special")
        gain_resource(self._state, self._frame, self._resource(resource), _whole(amount))

    def cards(self, pile: str = "hand") -> tuple[Card, ...]:
        """The seat's cards in a pile or a zone, as an expression names it: `draw_pile`."""
        state, known = self._state, [*ZONES_BY_NAME, *self._state.content.zones]
        if pile not in known:
            raise UnknownId.among("pile", pile, known)
        if state.log is not None and pile == "draw_pile":
            state.log.before_reading_pile(state, DRAW)
        zones = state.seats[self._frame.me.side].zones
        return shown_cards(state, self._frame, zones.get(ZONES_BY_NAME.get(pile, pile), ()))

    def move_card(self, card: Card, pile: str = "hand", at: str = "random") -> None:
        """`pile` is `hand`, `draw`, `discard` or a zone. `at` is `top`, `bottom` or `random`."""
        state = self._state
        if pile not in (known := [HAND, DRAW, DISCARD, *state.content.zones]):
            raise UnknownId.among("pile", pile, known)
        if at not in (places := ("top", "bottom", "random")):
            raise UnknownId.among("place", at, places)
        self._mark_cards()
        send(state, self._frame, card._card, pile, at)

    def add_card(self, id: str, pile: str = "discard", at: str = "random") -> None:
        state = self._state
        if id not in state.content.cards:
            raise UnknownId.among("card", id, state.content.cards)
        seat = state.seats[self._frame.me.side]
        self.move_card(Card(create_card(state, seat, state.content.cards[id])), pile, at)

    def discard(self, card: Card) -> None:
        self._mark_cards()
        if card._card.zone != DISCARD:
            discard(self._state, self._frame, card._card)

    def exhaust(self, card: Card) -> None:
        self._mark_cards()
        if card._card.zone != EXHAUST:
            exhaust(self._state, self._frame, card._card)

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, from the battle's seeded random stream."""
        low, high = sorted((_whole(low), _whole(high)))
        return low + roll(self._state, self._frame.stream, high - low + 1)

    def _mark_cards(self) -> None:
        if self._state.log is not None:
            self._state.log.mark("cards")

    def _resource(self, id: str) -> ResourceSpec:
        known = {ENERGY.id: ENERGY, GOLD.id: GOLD, **self._state.content.resources}
        if id not in known:
            raise UnknownId.among("resource", id, known)
        return known[id]

    def _deal(self, kind: DamageKind, unit: Unit, amount: int) -> None:
        if unit.alive:
            deal_damage(self._state, self._frame, kind, unit._unit, _whole(amount))


def _whole(amount: int) -> int:
    return entities.clamp(floor(amount))
