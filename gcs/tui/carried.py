"""What the hero carries between battles, as piles for a gallery."""

from __future__ import annotations

from gcs.observation.values import ObservedRun
from gcs.tui.dialogs.entries import Pile
from gcs.tui.paint.cards import relic_card


def carried_piles(run: ObservedRun) -> list[Pile]:
    deck = sorted(run.deck, key=lambda card: card.name)
    piles = [Pile("Deck", deck, "What you carry from battle to battle.")]
    relics = Pile("Relics", [*map(relic_card, run.relics)], "They stay with you for the run.")
    return piles + [pile for pile in (relics, items_pile(run)) if pile.cards]


def items_pile(run: ObservedRun) -> Pile:
    return Pile("Items", run.items, "Each is used once, for free.")
