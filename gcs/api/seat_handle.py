"""A read-only view of one seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gcs.api.handles import CardHandle, UnitHandle
from gcs.engine.board import is_hidden
from gcs.model.entities import DISCARD, DRAW, EXHAUST, GRAVEYARD, HAND, IN_PLAY, Seat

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
    def minions(self) -> tuple[UnitHandle, ...]:
        """The living units beside the hero, left to right."""
        return tuple(unit for unit in self._battle._living(self.side) if unit.number)

    @property
    def hand(self) -> tuple[CardHandle, ...]:
        return self._pile(HAND) if self._is_open else ()

    @property
    def hand_size(self) -> int:
        return len(self._seat.hand)

    @property
    def draw_pile(self) -> tuple[CardHandle, ...]:
        """Sorted by name, because its order is hidden."""
        cards = self._pile(DRAW) if self._is_open else ()
        return tuple(sorted(cards, key=lambda card: (card.name, card.uid)))

    @property
    def draw_size(self) -> int:
        return len(self._seat.zones[DRAW])

    @property
    def in_play(self) -> tuple[CardHandle, ...]:
        """Oldest first. Each card's `type` says which slot it is in."""
        cards = self._pile(IN_PLAY)
        return tuple(card for card in cards if self._is_open or not is_hidden(card._card))

    @property
    def trap_count(self) -> int:
        return sum(map(is_hidden, self._seat.zones[IN_PLAY]))

    @property
    def discard_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(DISCARD)

    @property
    def exhaust_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(EXHAUST)

    @property
    def graveyard(self) -> tuple[CardHandle, ...]:
        return self._pile(GRAVEYARD)

    @property
    def _is_open(self) -> bool:
        return self._battle._viewer in (None, self.side)

    def _pile(self, zone: str) -> tuple[CardHandle, ...]:
        return tuple(CardHandle(self._battle, card) for card in self._seat.zones[zone])
