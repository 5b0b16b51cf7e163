"""The first seat's observation as a vector of numbers, for a learning agent.

It reads the state itself, since wording every card would cost ten times as much as the game. A
test holds each of its numbers against the `Observation`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from gcs.engine.board import actions_of, attack_of, face_down_count, in_slot, is_face_down
from gcs.engine.payment import cost_of
from gcs.engine.resources import amount_of
from gcs.model.entities import ITEMS, Card, Seat, Unit
from gcs.model.forecasts import Forecast, Intent
from gcs.model.specs import CardSpec
from gcs.model.state import State
from gcs.observation import vector_layout as columns
from gcs.observation.vector_layout import Block, Layout, packer

_FLOAT: Final = 4
_X: Final = -1
"""The cost of a card that costs x."""
_PACK_STATE: Final = packer(range(5)).pack_into
_PACK_SEAT: Final = packer(columns.SEAT).pack_into
_PACK_FORECAST: Final = packer(columns.FORECAST).pack_into
_PACK_UNIT: Final = packer(columns.UNIT).pack_into
_PACK_INTENT: Final = packer(columns.INTENT).pack_into
_PACK_CARD: Final = packer(columns.CARD).pack_into
_PACK_OPTION: Final = packer(columns.OPTION).pack_into
_KINDS: Final = {kind: place for place, kind in enumerate(columns.INTENT_KINDS)}
_INTENT_AT: Final = len(columns.UNIT)
_KINDS_AT: Final = _INTENT_AT + len(columns.INTENT)
_PILES: Final = columns.PILES


class OptionFacts(NamedTuple):
    """One thing that can be picked: in a choice, from a menu, or as a reward."""

    kind: str
    is_picked: bool = False
    card: Card | None = None
    price: int = 0
    relic: str = ""
    ahead: tuple[int, int, int] = (0, 0, 0)


class VectorWriter:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._size = _FLOAT * len(layout.names)
        self._printed: dict[CardSpec, tuple[int, ...]] = {}
        self._data = bytearray()
        self._numbers: Any = None
        self.places: dict[int, int] = {}
        """From the latest `write`: the slot of each card, item and target, by its `uid`."""

    def write(
        self, state: State, forecast: Forecast | None, playable: set[int], progress: Sequence[int]
    ) -> bytearray:
        """32-bit floats. `progress` is a choice's least, most and picked, and the page."""
        layout = self._layout
        data = self._data = bytearray(self._size)
        self._numbers, self.places = memoryview(data).cast("f"), {}
        _PACK_STATE(data, 0, state.turn, *progress)
        own = state.seats[0]
        self._write_seat(own, 0)
        if forecast is not None:
            _PACK_FORECAST(
                *(data, _FLOAT * layout.forecast.start, forecast.hp_loss, forecast.hp_after),
                *(forecast.lethal, bool(forecast.depends_on)),
            )
        self._write_units(state, forecast)
        for id in own.hero.relics:
            self._numbers[layout.held_relics.start + layout.relics[id] - 1] += 1
        for id in state.run.modifiers:
            self._numbers[layout.held_modifiers.start + layout.modifiers[id] - 1] = 1
        self._write_cards(state, layout.hand, own.hand, playable)
        if layout.items.rows:
            self._write_cards(state, layout.items, own.zones.get(ITEMS, []), playable)
        for id, block in layout.zones.items():
            self._write_cards(state, block, own.zones.get(id, []), None)
        for row in range(len(_PILES)):
            self._count(row, own.zones[_PILES[row]])
        if state.is_duel:
            other = state.seats[1]
            self._write_seat(other, 1)
            for row, pile in enumerate(columns.OTHERS_PILES, len(_PILES)):
                cards = other.zones[pile]
                self._count(row, [one for one in cards if not is_face_down(one.spec.type)])
        return data

    def write_options(self, options: Sequence[OptionFacts]) -> None:
        """Adds to the latest `write`."""
        layout, block = self._layout, self._layout.options
        for row, option in enumerate(options[: block.rows]):
            at, kind = block.start + row * block.width, layout.kinds[option.kind]
            relic = layout.relics.get(option.relic, 0)
            _PACK_OPTION(
                self._data, _FLOAT * at, kind, option.is_picked, option.price, relic, *option.ahead
            )
            if (card := option.card) is not None:
                self._write_card(at + len(columns.OPTION), card, max(card.cost, 0), False)

    def _write_seat(self, seat: Seat, row: int) -> None:
        layout = self._layout
        at = layout.seats.start + row * layout.seats.width
        traps = face_down_count(seat) if seat.zones["in_play"] else 0
        _PACK_SEAT(
            *(self._data, _FLOAT * at, seat.energy, seat.gold, len(seat.hand)),
            *(len(seat.zones["draw"]), traps, seat.extra_turns),
        )
        for place, resource in enumerate(layout.resources):
            self._numbers[at + len(columns.SEAT) + place] = amount_of(seat, resource)

    def _write_units(self, state: State, forecast: Forecast | None) -> None:
        layout = self._layout
        for side in range(2):
            place = 0
            for unit in state.sides[side]:
                if unit.arrival and unit.alive:
                    place = unit.place if state.rules.lanes else place + 1
                    if place < layout.side_slots:
                        self._write_unit(state, unit, side * layout.side_slots + place, forecast)
            if side == 0 or state.is_duel:
                self._write_unit(state, state.seats[side].hero, side * layout.side_slots, forecast)
            if state.hears.board:
                for ritual in in_slot(state, side, "ritual")[:1]:
                    self.places[ritual.uid] = 2 * layout.side_slots + ritual.side

    def _write_unit(self, state: State, unit: Unit, row: int, forecast: Forecast | None) -> None:
        layout = self._layout
        self.places[unit.uid] = row
        at = layout.unit_rows.start + row * layout.unit_rows.width
        attack, actions = attack_of(state, unit), actions_of(state, unit)
        _PACK_UNIT(
            *(self._data, _FLOAT * at, layout.units[unit.spec.key]),
            *(unit.hp, unit.max_hp, unit.armor, attack, actions),
        )
        for id, stacks in unit.statuses.items():
            if id in layout.statuses:
                self._numbers[at + layout.statuses_at + layout.statuses[id] - 1] = stacks
        if forecast is not None and (intent := forecast.intents.get(unit.uid)) is not None:
            self._write_intent(at, unit, intent)

    def _write_intent(self, at: int, unit: Unit, intent: Intent) -> None:
        move, hits, name = 0, intent.hits, intent.move
        if name and unit.plan_state is not None:
            move = list(unit.plan_state.graph.nodes).index(name) + 1
        _PACK_INTENT(
            self._data, _FLOAT * (at + _INTENT_AT), move, intent.acts, sum(hits), len(hits)
        )
        for kind in intent.kinds:
            if kind in _KINDS:
                self._numbers[at + _KINDS_AT + _KINDS[kind]] = 1

    def _write_cards(
        self, state: State, block: Block, cards: list[Card], playable: set[int] | None
    ) -> None:
        """With `playable`, they are cards that a command can name."""
        for row in range(min(len(cards), block.rows)):
            card = cards[row]
            cost = 0 if card.spec.type == "item" else cost_of(state, card)
            can_play = playable is not None and card.uid in playable
            self._write_card(block.start + row * block.width, card, cost, can_play)
            if playable is not None:
                self.places[card.uid] = row

    def _write_card(self, at: int, card: Card, cost: int, is_playable: bool) -> None:
        value: Any = 0
        for name in card.values:
            if name not in card.spec.carried:
                value = card.values[name]
                break
        printed, shown = self._printed_facts(card.spec), _X if card.spec.is_x else cost
        _PACK_CARD(self._data, _FLOAT * at, *printed, shown, is_playable, value, card.charges)

    def _count(self, row: int, cards: list[Card]) -> None:
        layout = self._layout
        before = layout.piles.start + row * layout.piles.width - 1
        for card in cards:
            self._numbers[before + self._printed_facts(card.spec)[0]] += 1

    def _printed_facts(self, spec: CardSpec) -> tuple[int, ...]:
        facts = self._printed.get(spec)
        if facts is None:
            facts = self._printed[spec] = self._layout.printed(spec)
        return facts
