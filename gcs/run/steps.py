"""The built-in steps of rests, shops, rewards and drops.

Each runs in a frame on the engine's stack, as an event's authored steps do, so hooks change it,
triggers fire on it and listeners get its events. The names of the codes are stored in saves.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from gcs.engine import card_changes, damage, payment, relics, seats
from gcs.engine.triggers import engine_code
from gcs.engine.zones import create_card
from gcs.events import EnergyBoosted
from gcs.model.entities import NO_CARD, NO_UNIT
from gcs.model.frames import Frame
from gcs.model.loadout import Boost, DeckCard, Mod
from gcs.model.specs import Code
from gcs.model.state import State


class RunStep(NamedTuple):
    code: Code
    arguments: tuple[int | str, ...] = ()
    card: int | None = None
    """The place in the deck of the card that it acts on."""

    def frame(self, state: State) -> Frame:
        card = NO_CARD if self.card is None else list(state.cards.values())[self.card]
        frame = Frame(self.code, state.seats[0].hero, NO_UNIT, card)
        frame.extra = self.arguments
        return frame


def _heal(state: State, frame: Frame) -> None:
    damage.heal(state, frame, frame.me, *frame.extra)


def _gain_gold(state: State, frame: Frame) -> None:
    seats.change_gold(state, frame, state.seats[0], *frame.extra)


def _pay_gold(state: State, frame: Frame) -> None:
    payment.pay(state, state.seats[0], payment.GOLD, *frame.extra)


def _gain_relic(state: State, frame: Frame) -> None:
    relics.gain_relic(state, frame.me, *frame.extra)


def _add_card(state: State, frame: Frame) -> None:
    (id,) = frame.extra
    card = create_card(state, state.seats[0], state.content.cards[id])
    card_changes.add_to_deck(state, card, DeckCard(id))


def _remove_card(state: State, frame: Frame) -> None:
    card_changes.remove_from_deck(state, frame.this)


def _upgrade_card(state: State, frame: Frame) -> None:
    cards = state.content.cards
    card_changes.transform_card(state, frame.this, lambda id: cards[id].upgrade, for_run=True)


def _discount_card(state: State, frame: Frame) -> None:
    (amount,) = frame.extra
    cheaper = Mod("add", "cost", -amount, "run")
    card_changes.modify_card(state, frame.this, [cheaper], lambda _: f"costs {amount} less")


def _boost_energy(state: State, frame: Frame) -> None:
    boost = Boost(*frame.extra)
    state.seats[0].boosts += (boost,)
    if state.log is not None:
        state.log.add(EnergyBoosted(boost.amount, boost.offset + 1, boost.every))


HEAL: Final = engine_code("run.heal", _heal)
"""Takes the amount, and words for where it comes from."""
GAIN_GOLD: Final = engine_code("run.gain_gold", _gain_gold)
PAY_GOLD: Final = engine_code("run.pay_gold", _pay_gold)
GAIN_RELIC: Final = engine_code("run.gain_relic", _gain_relic)
ADD_CARD: Final = engine_code("run.add_card", _add_card)
REMOVE_CARD: Final = engine_code("run.remove_card", _remove_card)
UPGRADE_CARD: Final = engine_code("run.upgrade_card", _upgrade_card)
DISCOUNT_CARD: Final = engine_code("run.discount_card", _discount_card)
BOOST_ENERGY: Final = engine_code("run.boost_energy", _boost_energy)
