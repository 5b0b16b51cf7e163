"""Changing one copy of a card, for this battle or in the deck that the hero keeps."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from gcs.events import CardChanged, DeckChanged
from gcs.model.entities import Card
from gcs.model.loadout import DeckCard, Mod, with_mod
from gcs.model.state import ITEMS_PER_COST, State


def add_to_deck(state: State, card: Card, deck_card: DeckCard) -> None:
    """Make a new card outlast the battle."""
    card.deck_card = deck_card
    if state.log is not None:
        state.log.add(DeckChanged(card.ref, 1))


def remove_from_deck(state: State, card: Card) -> None:
    if card.deck_card is not None:
        card.deck_card = None
        if state.log is not None:
            state.log.add(DeckChanged(card.ref, -1))


def transform_card(
    state: State, card: Card, successor: Callable[[str], str | None], for_run: bool
) -> None:
    """`successor` gives the id that a card with some id takes, if it changes."""
    _charge(state, card)
    if for_run and (kept := card.deck_card) is not None:
        card.deck_card = DeckCard(successor(kept.id) or kept.id, kept.mods)
    if id := successor(card.spec.id):
        spec = state.content.cards[id]
        if state.log is not None:
            state.log.add(CardChanged(card.ref, f"becomes {spec.name}"))
        card.become(spec, card.mods)
        state.register_traits(spec.traits)


def modify_card(
    state: State, card: Card, mods: Iterable[Mod], describe: Callable[[State], str]
) -> None:
    _charge(state, card)
    for mod in mods:
        card.become(card.spec, with_mod(card.mods, mod))
        if mod.lasts == "run" and (kept := card.deck_card) is not None:
            card.deck_card = DeckCard(kept.id, with_mod(kept.mods, mod))
        state.modified |= mod.lasts == "turn"
    if state.log is not None:
        state.log.add(CardChanged(card.ref, describe(state)))


def _charge(state: State, card: Card) -> None:
    """Each change goes through all of the card's modifiers again."""
    state.budget -= 1 + len(card.mods) // ITEMS_PER_COST
