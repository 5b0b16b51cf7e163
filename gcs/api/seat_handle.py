"""A read-only view of one seat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from gcs.api.handles import CardHandle, UnitHandle
from gcs.engine.board import face_down_count
from gcs.engine.resources import amount_of
from gcs.model.entities import DISCARD, DRAW, EXHAUST, GRAVEYARD, HAND, IN_PLAY, ITEMS, Seat
from gcs.observation.visibility import visible_cards

if TYPE_CHECKING:
    from gcs.api.queries import BattleQueries


class SeatHandle:
    """Through the other seat's view, its hand, draw pile and traps are only numbers."""

    __slots__ = ("_battle", "_seat")

    def __init__(self, battle: BattleQueries, seat: Seat) -> None:
        self._battle = battle
        self._seat = seat

    @property
    def side(self) -> int:
        return self._seat.side

    @property
    def hero(self) -> UnitHandle:
        return UnitHandle(self._battle, self._seat.hero)

    @property
    def energy(self) -> int:
        return self._seat.energy

    @property
    def resources(self) -> Mapping[str, int]:
        """The content's own, by id."""
        return {
            id: amount_of(self._seat, one) for id, one in self._battle.content.resources.items()
        }

    @property
    def items(self) -> tuple[CardHandle, ...]:
        return self._pile(ITEMS)

    @property
    def zones(self) -> Mapping[str, tuple[CardHandle, ...]]:
        """The content's own, by id. Each is oldest first."""
        return {id: self._pile(id) for id in self._battle.content.zones}

    @property
    def minions(self) -> tuple[UnitHandle, ...]:
        """The living units beside the hero, left to right."""
        return tuple(unit for unit in self._battle._living(self.side) if unit.number)

    @property
    def hand(self) -> tuple[CardHandle, ...]:
        return self._pile(HAND)

    @property
    def hand_size(self) -> int:
        return len(self._seat.hand)

    @property
    def draw_pile(self) -> tuple[CardHandle, ...]:
        """Sorted by name, because its order is hidden."""
        return self._pile(DRAW)

    @property
    def draw_size(self) -> int:
        return len(self._seat.zones[DRAW])

    @property
    def in_play(self) -> tuple[CardHandle, ...]:
        """Oldest first. Each card's `type` says which slot it is in."""
        return self._pile(IN_PLAY)

    @property
    def trap_count(self) -> int:
        return face_down_count(self._seat)

    @property
    def discard_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(DISCARD)

    @property
    def exhaust_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(EXHAUST)

    @property
    def graveyard(self) -> tuple[CardHandle, ...]:
        return self._pile(GRAVEYARD)

    def _pile(self, zone: str) -> tuple[CardHandle, ...]:
        cards = visible_cards(self._seat, zone, self._battle._viewer)
        return tuple(CardHandle(self._battle, card) for card in cards)
