"""Cards joining and leaving the deck that the hero keeps for the run, and upgrading them."""

from __future__ import annotations

from typing import Final

from gcs.engine.card_changes import transform_card
from gcs.engine.choices import ask
from gcs.engine.event_states import log_deck_change
from gcs.engine.piles import send
from gcs.engine.triggers import (
    engine_code,
    follow_up,
    held_effect,
    intercept,
    raise_event,
    raise_own,
)
from gcs.model.entities import Card
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.loadout import DeckCard
from gcs.model.state import State
from gcs.model.step_values import OpenChoice


def obtain(state: State, frame: Frame, card: Card, kept: DeckCard, pile: str, at: str = "") -> None:
    """Make a new card outlast the battle, and put it in `pile`, if one is named."""
    hero = state.seats[card.side].hero
    if "before card_obtained" in state.listened:
        event = TriggerEvent("before card_obtained", hero.uid, hero.uid, 0, card.uid, kept.id)
        if intercept(state, frame, _HELD, event, hero, None, (pile, at)):
            return
    _keep(state, frame, card, kept, pile, at)


def _finish_obtaining(state: State, frame: Frame, held: Frame) -> None:
    card = state.cards[held.event.card]
    if not held.cancelled:
        lasting = tuple(mod for mod in card.mods if mod.lasts == "run")
        _keep(state, frame, card, DeckCard(held.event.word, lasting), *held.extra)


def _keep(state: State, frame: Frame, card: Card, kept: DeckCard, pile: str, at: str) -> None:
    card.deck_card = kept
    log_deck_change(state, card, 1)
    if pile:
        send(state, frame, card, pile, at)
    _announce(state, card, "obtained")


def remove_from_deck(state: State, card: Card) -> None:
    if card.deck_card is not None:
        log_deck_change(state, card, -1)
        card.deck_card = None
        _announce(state, card, "removed")


def _announce(state: State, card: Card, name: str) -> None:
    """First to the card itself, and then to all."""
    hero = state.seats[card.side].hero
    if name in state.listened:
        raise_own(state, name, card.spec.traits, hero, card)
    _raise(state, f"card_{name}", card)


def _raise(state: State, name: str, card: Card) -> None:
    if name in state.listened:
        hero = state.seats[card.side].hero
        raise_event(state, TriggerEvent(name, hero.uid, hero.uid, 0, card.uid), hero)


def upgrade(state: State, frame: Frame, card: Card, for_run: bool) -> None:
    """Where a card has several upgrades, the player picks one."""
    if state.log is not None and state.log.is_forecast:
        state.log.before_reading(state, card, "upgrades", _upgrades_that_matter)
    if len(card.spec.upgrades) > 1:
        follow_up(state, frame, _PICK_UPGRADE, card, int(for_run))
    else:
        take_upgrade(state, card, 0, for_run)


def _upgrades_that_matter(state: State, card: Card) -> object:
    upgrades = card.spec.upgrades
    return upgrades if len(upgrades) > 1 else bool(upgrades) and "card_upgraded" in state.listened


def take_upgrade(state: State, card: Card, index: int, for_run: bool) -> None:
    def successor(id: str) -> str | None:
        upgrades = state.content.cards[id].upgrades
        return upgrades[min(index, len(upgrades) - 1)] if upgrades else None

    had_upgrade = bool(card.spec.upgrades)
    transform_card(state, card, successor, for_run)
    if had_upgrade:
        _raise(state, "card_upgraded", card)


def _offer_upgrades(state: State, frame: Frame) -> None:
    card, content = frame.this, state.content
    specs = [content.cards[id] for id in card.spec.upgrades]
    labels = tuple((spec.name, content.text_of(spec)) for spec in specs)
    prompt = f"Choose what {card.spec.name} becomes."
    ask(state, OpenChoice(card.side, prompt, tuple(range(1, len(specs) + 1)), 1, 1, labels))


def _take_picked(state: State, frame: Frame) -> None:
    for number in state.picked:
        take_upgrade(state, frame.this, number - 1, bool(frame.extra[0]))


_HELD: Final = held_effect("card_obtained", _finish_obtaining)
_PICK_UPGRADE: Final = engine_code("pick_upgrade", _offer_upgrades, _take_picked)
