"""Changing one copy of a card, for this battle or in the deck that the hero keeps."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal

from gcs.engine.event_states import card_state, log_card_change, log_deck_change
from gcs.engine.kept_stats import stats_to_keep
from gcs.events import CardChanged
from gcs.model.entities import Card, Unit
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard, Mod
from gcs.model.state import ITEMS_PER_COST, State


def transform_card(
    state: State, card: Card, successor: Callable[[str], str | None], for_run: bool
) -> None:
    """`successor` gives the id that a card with some id takes, if it changes."""
    _charge(state, card)
    if id := successor(card.spec.id):
        spec, was = state.content.cards[id], card.ref
        card.become(spec, card.mods)
        state.register_traits(card.spec.traits)
        if state.log is not None:
            state.log.add(CardChanged, was, f"becomes {spec.name}", card_state(state, card))
    if for_run and (kept := card.deck_card) is not None and (id := successor(kept.id)):
        card.deck_card = DeckCard(id, kept.mods)
        log_deck_change(state, card, 0)


def with_mod(mods: tuple[Mod, ...], mod: Mod) -> tuple[Mod, ...]:
    """Add a modifier. One like the last is folded into it, so a growing card's list stays short."""
    last = mods[-1] if mods else None
    if last is not None and last.op == mod.op and last.name == mod.name and last.lasts == mod.lasts:
        total = mod.amount + (last.amount if mod.op == "add" else 0)
        return (*mods[:-1], Mod(mod.op, mod.name, total, mod.lasts))
    return (*mods, mod)


def modifying(
    numbers: list[tuple[Literal["set", "add"], str, Callable[[State, Frame], int]]],
    fixed: list[Mod],
    lasts: str,
    describe: Callable[[State], str],
) -> Callable[[State, Frame, Card], None]:
    """What a `modify` step does to each card."""

    def modify(state: State, frame: Frame, card: Card) -> None:
        mods = [Mod(op, name, amount(state, frame), lasts) for op, name, amount in numbers]
        modify_card(state, card, mods + fixed, describe)

    return modify


def modify_card(
    state: State, card: Card, mods: Iterable[Mod], describe: Callable[[State], str]
) -> None:
    _charge(state, card)
    before = card.deck_card
    for mod in mods:
        card.become(card.spec, with_mod(card.mods, mod))
        if mod.lasts == "run" and (kept := card.deck_card) is not None:
            card.deck_card = DeckCard(kept.id, with_mod(kept.mods, mod))
        state.modified |= mod.lasts == "turn"
    state.register_traits(card.spec.traits)
    if state.log is not None:
        log_card_change(state, card, describe(state))
        if card.deck_card is not before:
            log_deck_change(state, card, 0)


def expire_mods(state: State, card: Card, lasts: str) -> None:
    """Drop the modifiers that last for the `turn`, or until the card is `played`."""
    left = tuple(mod for mod in card.mods if mod.lasts != lasts)
    if len(left) < len(card.mods):
        card.become(card.spec, left)
        state.register_traits(card.spec.traits)
        log_card_change(state, card, "a change to it runs out", by_rule=True)


def keep_stats(state: State, minion: Unit) -> None:
    """Put a leaving minion's damage and gains on its card, if the rules say so."""
    if state.rules.minions_keep_stats and (kept := stats_to_keep(minion)):
        card = state.cards[minion.card]
        card.become(card.spec, (*card.mods, *kept))
        log_card_change(state, card, "keeps its minion's damage and gains", by_rule=True)


def _charge(state: State, card: Card) -> None:
    """Each change goes through all of the card's modifiers again."""
    state.budget -= 1 + len(card.mods) // ITEMS_PER_COST
