"""The built-in steps of rests, shops, rewards and drops.

Each runs in a frame on the engine's stack, as an event's authored steps do, so hooks change it,
triggers fire on it and listeners get its events. The names of the codes are stored in saves.
"""

from __future__ import annotations

from collections.abc import Container
from typing import Final, NamedTuple

from gcs.engine import card_changes, damage, deck, items, payment, relics, resources
from gcs.engine.triggers import engine_code, raise_event
from gcs.engine.zones import create_card, move
from gcs.events import EnergyBoosted
from gcs.model.entities import ASIDE, NO_CARD, NO_UNIT
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.loadout import Boost, DeckCard, Mod
from gcs.model.mechanic_specs import GOLD
from gcs.model.specs import Code
from gcs.model.state import State


class RunStep(NamedTuple):
    code: Code
    arguments: tuple[int | str, ...] = ()
    card: int | None = None
    """The place in the deck of the card that it acts on. The items follow the deck."""

    def frame(self, state: State) -> Frame:
        card = NO_CARD if self.card is None else list(state.cards.values())[self.card]
        frame = Frame(self.code, state.seats[0].hero, NO_UNIT, card)
        frame.extra = self.arguments
        return frame


def announcing(heard: Container[str], name: str, word: str = "", amount: int = 0) -> list[RunStep]:
    """The step that raises an event, if anything could hear it."""
    return [RunStep(_RAISE, (name, word, amount))] if name in heard else []


def followed_by(step: RunStep, raising: list[RunStep]) -> list[RunStep]:
    """A step, and then the event of `announcing` about that step's card."""
    if step.code is ADD_CARD and raising:
        # The card is yet to be made, so the step that makes it raises the event.
        return [step._replace(arguments=(*step.arguments, *raising[0].arguments))]
    return [step, *[one._replace(card=step.card) for one in raising]]


def _raise(state: State, frame: Frame) -> None:
    if len(frame.extra) >= 3:
        (name, word, amount), hero = frame.extra[-3:], frame.me
        raise_event(
            state, TriggerEvent(name, hero.uid, hero.uid, amount, frame.this.uid, word), hero
        )


def _heal(state: State, frame: Frame) -> None:
    damage.heal(state, frame, frame.me, *frame.extra)


def _gain_gold(state: State, frame: Frame) -> None:
    resources.gain_resource(state, frame, GOLD, frame.extra[0], "the drop")


def _pay_gold(state: State, frame: Frame) -> None:
    payment.pay(state, state.seats[0], GOLD, frame.extra[0])


def _gain_relic(state: State, frame: Frame) -> None:
    relics.gain_relic(state, frame.me, *frame.extra)


def _gain_item(state: State, frame: Frame) -> None:
    items.gain_item(state, frame, *frame.extra)


def _use_item(state: State, frame: Frame) -> None:
    items.use_item(state, frame.this, NO_UNIT)


def _add_card(state: State, frame: Frame) -> None:
    id = frame.extra[0]
    frame.this = create_card(state, state.seats[0], state.content.cards[id])
    deck.obtain(state, frame, frame.this, DeckCard(id), "")


def _remove_card(state: State, frame: Frame) -> None:
    deck.remove_from_deck(state, frame.this)
    log, state.log = state.log, None  # Between battles there are no piles to tell of.
    move(state, state.seats[0], frame.this, ASIDE)
    state.log = log


def _upgrade_card(state: State, frame: Frame) -> None:
    deck.take_upgrade(state, frame.this, frame.extra[0] if frame.extra else 0, for_run=True)


def _discount_card(state: State, frame: Frame) -> None:
    (amount,) = frame.extra
    cheaper = Mod("add", "cost", -amount, "run")
    card_changes.modify_card(state, frame.this, [cheaper], lambda _: f"costs {amount} less")


def _upgrade_by_choice(state: State, frame: Frame) -> None:
    deck.upgrade(state, frame, frame.this, for_run=True)


def _boost_energy(state: State, frame: Frame) -> None:
    boost = Boost(*frame.extra)
    state.seats[0].boosts += (boost,)
    if state.log is not None:
        state.log.add(EnergyBoosted, boost.amount, boost.offset + 1, boost.every)


HEAL: Final = engine_code("run.heal", _heal)
"""Takes the amount, and words for where it comes from."""
GAIN_GOLD: Final = engine_code("run.gain_gold", _gain_gold)
PAY_GOLD: Final = engine_code("run.pay_gold", _pay_gold)
GAIN_RELIC: Final = engine_code("run.gain_relic", _gain_relic)
GAIN_ITEM: Final = engine_code("run.gain_item", _gain_item)
USE_ITEM: Final = engine_code("run.use_item", _use_item)
ADD_CARD: Final = engine_code("run.add_card", _add_card, _raise)
REMOVE_CARD: Final = engine_code("run.remove_card", _remove_card)
UPGRADE_CARD: Final = engine_code("run.upgrade_card", _upgrade_card)
UPGRADE_BY_CHOICE: Final = engine_code("run.upgrade_by_choice", _upgrade_by_choice)
DISCOUNT_CARD: Final = engine_code("run.discount_card", _discount_card)
BOOST_ENERGY: Final = engine_code("run.boost_energy", _boost_energy)
_RAISE: Final = engine_code("run.raise", _raise)
