"""Rule sets: what the duels of one game have in common."""

from __future__ import annotations

from typing import Annotated

from gcs.content.definitions.decks import DeckRef
from gcs.content.definitions.encounters import Rules
from gcs.content.definitions.traits import Named
from gcs.content.definitions.units import UnitDef
from gcs.content.fields import CASELESS_KEYS, ById, Count, Positive, Text
from gcs.content.limits import DECK_SIZE
from gcs.content.model import NO_ENTRIES, Definition


class DeckRules(Definition):
    """What makes a deck legal. `gcs deck check` reads these; the engine plays any deck."""

    least: Count = 0
    """The fewest cards."""
    most: Positive = DECK_SIZE
    """The most cards."""
    copies: Positive = DECK_SIZE
    """The most copies of one card."""
    by_rarity: Annotated[ById[Positive], CASELESS_KEYS] = NO_ENTRIES
    """The most copies of one card of a rarity, where that differs."""


class RulesetDef(Named):
    """The rules, hero and cards of a kind of duel. An encounter takes them with `ruleset`."""

    hero: UnitDef
    """What both heroes start from. Rules beyond `rules` are its triggers and hooks."""
    rules: Rules = Rules()
    """What differs from the default rules."""
    cards: DeckRef = ()
    """The cards that a deck file can name."""
    decks: ById[DeckRef] = NO_ENTRIES
    """The decks that a duel's set-up screen offers, by name. Without any, both get the hero's."""
    deck_rules: DeckRules = DeckRules()
    """What makes a deck legal."""
    energy_name: Text = "energy"
    """What players call energy."""
