"""Cards and units as events describe them, and the events of a card that has changed."""

from __future__ import annotations

from gcs.engine.kept_stats import minion_stats
from gcs.events import CardChanged, CardState, DeckChanged, UnitState
from gcs.model.entities import ASIDE, IN_PLAY, UNKNOWN_CARD, Card, Unit
from gcs.model.state import State


def card_state(state: State, card: Card) -> CardState:
    return CardState(
        card.spec.id,
        None if card.spec.is_x else max(card.cost, 0),
        tuple(sorted(card.tags)),
        tuple((name, float(value)) for name, value in card.values.items()),
        minion_stats(state.content, card),
        card.charges if card.zone == IN_PLAY else card.spec.charges,
    )


def unit_state(unit: Unit) -> UnitState:
    gain, printed = unit.grown[0], unit.spec.attack
    return UnitState(
        unit.ref,
        unit.side,
        unit.hp,
        unit.max_hp,
        (printed or 0) + gain if gain else printed,
        not unit.spent,
        tuple(unit.statuses.items()),
        unit.relics,
        unit.place,
    )


def log_card_change(state: State, card: Card, change: str, by_rule: bool = False) -> None:
    if state.log is not None:
        state.log.add(CardChanged, card.ref, change, card_state(state, card), by_rule)


def log_deck_change(state: State, card: Card, amount: int) -> None:
    """Call it while the card is in the run's deck."""
    # The deck would tell a forecast which card it has drawn.
    if state.log is None or card.deck_card is None or card.spec is UNKNOWN_CARD:
        return
    kept = Card(card.uid, state.content.cards[card.deck_card.id], card.side, ASIDE)
    kept.become(kept.spec, card.deck_card.mods)
    # The deck is in the order of its cards' making, so one that joins is usually last.
    others = [one.uid for one in state.cards.values() if one.deck_card and one.side == card.side]
    place = None if amount > 0 and others[-1] == card.uid else others.index(card.uid)
    state.log.add(DeckChanged, kept.ref, amount, place, card_state(state, kept), card.side)
