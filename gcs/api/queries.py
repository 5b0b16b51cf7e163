"""All that can be read from a battle. Reading changes nothing."""

from __future__ import annotations

from collections.abc import Mapping

from gcs.api.arguments import check_form, check_uid, uid_of, with_plain_numbers
from gcs.api.battle_loop import BattleLoop
from gcs.api.handles import CardHandle, Choice, Option, Target, UnitHandle
from gcs.api.seat_handle import SeatHandle
from gcs.base.phases import PLAYER_PHASE, BattlePhase, PhaseChange
from gcs.engine import forecast
from gcs.engine.outcome import is_over, winner
from gcs.engine.seats import turn_energy
from gcs.engine.targeting import targets_of
from gcs.model.commands import Play, Refused
from gcs.model.content import Content
from gcs.model.entities import Seat, Unit
from gcs.model.forecasts import Forecast, Preview
from gcs.observation.battles import blind_preview
from gcs.observation.visibility import is_secret, visible_choice


class BattleQueries(BattleLoop):
    """In a duel, `player`, `hand`, `enemies` and the like are those of the seat that must act."""

    __slots__ = ()

    def forecast(self) -> Forecast | None:
        """What ending the turn would bring. `None` unless the battle waits in PlayerPhase."""
        if self._forecast is None and forecast.has_forecast(self._state):
            self._forecast = forecast.forecast(self._state)
        return self._forecast

    def preview(self, card: CardHandle | int, target: Target | int | None = None) -> Preview | None:
        """What playing a card would bring. `None` if the checklist refuses it."""
        state, play = self._state, Play(uid_of(card), uid_of(target))
        if self._viewer not in (None, state.acting) or not check_form(play):
            return None
        return blind_preview(state, with_plain_numbers(play))

    def targets(self, card: CardHandle | int) -> tuple[Target, ...]:
        """The units, and the cards in play, that the card can be aimed at."""
        if not (verdict := check_uid("The card", uid_of(card))):
            raise Refused.of(verdict)
        found = self._state.cards.get(uid_of(card))
        if found is None or (
            self._viewer not in (None, found.side) and is_secret(found.zone, found.spec.type)
        ):
            return ()
        return tuple(
            UnitHandle(self, one) if isinstance(one, Unit) else CardHandle(self, one)
            for one in targets_of(self._state, found)
        )

    @property
    def content(self) -> Content:
        return self._state.content

    @property
    def name(self) -> str:
        return self._state.encounter.name

    @property
    def description(self) -> str:
        return self._state.encounter.definition.description

    @property
    def phase(self) -> BattlePhase:
        return self._state.phase

    @property
    def phase_history(self) -> tuple[PhaseChange, ...]:
        return tuple(PhaseChange(*entry) for entry in self._state.history)

    @property
    def turn_number(self) -> int:
        return self._state.turn

    @property
    def is_player_turn(self) -> bool:
        return self._state.phase is PLAYER_PHASE

    @property
    def is_over(self) -> bool:
        return is_over(self._state)

    @property
    def winner(self) -> int | None:
        """The side that has won. `None` while the battle goes on, and after a tie."""
        return winner(self._state)

    @property
    def seat_to_act(self) -> int:
        """Whose command the battle waits for: 0, or in a duel 0 or 1."""
        return self._state.acting

    @property
    def seats(self) -> tuple[SeatHandle, ...]:
        """One, or in a duel two."""
        return tuple(SeatHandle(self, seat) for seat in dict.fromkeys(self._state.seats))

    @property
    def energy(self) -> int:
        return self._own.energy

    @property
    def energy_per_turn(self) -> int:
        """The energy that this turn brought."""
        return turn_energy(self._state, self._own)

    @property
    def gold(self) -> int:
        return self._own.gold

    @property
    def resources(self) -> Mapping[str, int]:
        return self._mine.resources

    @property
    def items(self) -> tuple[CardHandle, ...]:
        return self._mine.items

    @property
    def zones(self) -> Mapping[str, tuple[CardHandle, ...]]:
        return self._mine.zones

    @property
    def player(self) -> UnitHandle:
        return UnitHandle(self, self._own.hero)

    @property
    def units(self) -> tuple[UnitHandle, ...]:
        """Everyone who has been in the battle, in order of arrival."""
        return tuple(UnitHandle(self, unit) for unit in self._state.units.values())

    @property
    def allies(self) -> tuple[UnitHandle, ...]:
        """The living units beside the hero."""
        return tuple(unit for unit in self._living(self._own.side) if unit.number)

    @property
    def enemies(self) -> tuple[UnitHandle, ...]:
        """The living enemies, in the order in which they act."""
        return self._living(1 - self._own.side)

    @property
    def hand(self) -> tuple[CardHandle, ...]:
        return self._mine.hand

    @property
    def draw_pile(self) -> tuple[CardHandle, ...]:
        """Sorted by name, because its order is hidden."""
        return self._mine.draw_pile

    @property
    def discard_pile(self) -> tuple[CardHandle, ...]:
        return self._mine.discard_pile

    @property
    def exhaust_pile(self) -> tuple[CardHandle, ...]:
        return self._mine.exhaust_pile

    @property
    def in_play(self) -> tuple[CardHandle, ...]:
        return self._mine.in_play

    @property
    def choice(self) -> Choice | None:
        """The open choice, if there is one."""
        if (choice := visible_choice(self._state, self._own.side)) is None:
            return None
        if choice.labels:
            options = [Option(number, *label) for number, label in enumerate(choice.labels, 1)]
        else:
            cards = [CardHandle(self, self._state.cards[uid]) for uid in choice.options]
            options = [Option(card.uid, card.name, card.text, card) for card in cards]
        return Choice(choice.prompt, tuple(options), choice.least, choice.most)

    def _living(self, side: int) -> tuple[UnitHandle, ...]:
        return tuple(UnitHandle(self, unit) for unit in self._state.sides[side] if unit.alive)

    @property
    def _own(self) -> Seat:
        return self._state.seats[self._state.acting if self._viewer is None else self._viewer]

    @property
    def _mine(self) -> SeatHandle:
        return SeatHandle(self, self._own)
