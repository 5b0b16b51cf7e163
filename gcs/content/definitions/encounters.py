"""Encounters, with their rules and rewards."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

from gcs.content.definitions.decks import DeckRef
from gcs.content.definitions.options import OptionDef
from gcs.content.definitions.traits import TraitsDef
from gcs.content.definitions.units import UnitRef
from gcs.content.fields import ById, Count, Formula, Keyword, Many, Name, Positive, Whole, id_or
from gcs.content.limits import LINEUP_SIZE, MOST_LANES
from gcs.content.model import NO_ENTRIES, Definition, written_as
from gcs.content.source import Scalar


class Rules(Definition):
    """The numbers and modes of the battle loop."""

    starting_hand: Count = 5
    """Cards drawn in Initialize."""
    draw_per_turn: Count = 5
    """Cards drawn as each turn starts."""
    draw_on_first_turn: bool = False
    """Whether turn 1 draws on top of the starting hand."""
    mulligan: bool = False
    """Whether the player may send cards of the starting hand back for new ones."""
    hand_max: Count = 10
    """The most cards that a hand holds."""
    overdraw: Annotated[Literal["burn", "stop", "trim", "choose"], Keyword] = "burn"
    """A draw into a full hand: burn it, stop drawing, or trim or choose at the hand limit."""
    energy_per_turn: Count = 3
    """Energy gained as each turn starts."""
    energy_mode: Annotated[Literal["refill", "carry", "ramp"], Keyword] = "refill"
    """refill sets the energy, carry adds to what is left, ramp sets it to the turn number."""
    energy_cap: Count = 10
    """Where ramping energy stops."""
    reset_armor: bool = True
    """Whether a side's armor goes to 0 when its turn starts."""
    discard_hand: bool = True
    """Whether the hand is discarded as the turn ends."""
    shuffle: bool | None = None
    """When false, piles keep their order. Defaults to true, but to false in a scenario."""
    empty_deck: Annotated[Literal["reshuffle", "nothing", "fatigue", "lose"], Keyword] = "reshuffle"
    """What a draw from an empty pile does."""
    max_units: Annotated[int, Whole(0, LINEUP_SIZE)] = 10
    """Living units on a side, its hero aside. A summon past it does nothing."""
    lanes: Annotated[int, Whole(0, MOST_LANES)] = 0
    """Each side has this many fixed places, which may be empty. With 0, units stand in a row."""
    deaths: Annotated[Literal["together", "one_by_one"], Keyword] = "together"
    """With one_by_one, the active side's die first, and each death's triggers can save the rest."""
    minions_keep_stats: bool = False
    """Whether a minion's card keeps its damage and gains when it leaves play."""
    win_if: Formula | None = None
    """Another way to win, tested at each outcome check."""
    lose_if: Formula | None = None
    """Another way to lose, tested at each outcome check."""


class Switchable(Definition):
    """A reward that `false` turns off."""

    enabled: bool = True
    """Whether it is offered."""

    @classmethod
    def expand(cls, node: object) -> object:
        return {"enabled": node} if isinstance(node, str) else node


class EnergyReward(Switchable):
    """More energy, for the rest of the run."""

    amount: Positive = 1
    """How much more."""
    every: Positive = 1
    """It comes on one turn in this many."""
    draw: Count = 0
    """How many more cards are drawn on those turns."""


class DiscountReward(Switchable):
    """One card of the deck costs less, for the rest of the run."""

    amount: Positive = 1
    """How much less."""
    offer: Positive = 3
    """How many cards there are to choose from."""
    upgrade: bool = False
    """Whether the card is upgraded too."""
    among: Formula | None = written_as("from", None)
    """The cards that it may go on, such as `deck.where(not it.upgraded)`. Defaults to all."""


class RewardsDef(Definition):
    """The choice after a win. `false` turns it off."""

    enabled: bool = True
    """Whether there is a choice at all."""
    cards: DeckRef = ()
    """The reward pool: a deck. A card with more copies comes up more often."""
    offer: Positive = 3
    """How many different cards there are to choose from."""
    energy: EnergyReward = EnergyReward()
    """More energy. `false` turns it off."""
    discount: DiscountReward = DiscountReward()
    """A cheaper card. `false` turns it off."""
    offers: ById[OptionDef] = NO_ENTRIES
    """Rewards of your own, by id."""

    @classmethod
    def expand(cls, node: object) -> object:
        if _is_off(node):
            return {"enabled": node, "energy": node, "discount": node}
        if isinstance(node, dict) and _is_off(node.get("cards")):
            return {**node, "cards": None}
        return node


def _is_off(node: object) -> bool:
    return isinstance(node, str) and node.lower() in ("false", "no", "off")


class EncounterDef(TraitsDef):
    """One battle. In its own triggers and hooks, `self` is the player's hero."""

    tags: Many[Name] = ()
    """Your own labels."""
    player: UnitRef | None = None
    """The hero when it is played alone. A campaign's player replaces it."""
    allies: Many[UnitRef] = ()
    """Units that stand beside the hero. They act by triggers, or when ordered to attack."""
    enemies: Many[UnitRef] = ()
    """The lineup, in the order in which it acts."""
    opponent: UnitRef | None = None
    """A second hero, with a seat of its own. This makes the encounter a duel."""
    ruleset: Name | None = None
    """Makes it a duel under this rule set, which its `player`, `opponent` and `rules` change."""
    rules: Rules = Rules()
    """What differs from the default rules."""
    rewards: RewardsDef = RewardsDef()
    """What a win offers."""
    backdrop: Name | None = None
    """Behind it, in place of its act's."""


EncounterRef: TypeAlias = Annotated[Scalar | EncounterDef, id_or(EncounterDef)]
