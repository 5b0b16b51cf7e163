"""The events that a trigger can name."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple


class EventKind(NamedTuple):
    fields: tuple[str, ...]
    """What `event` has."""
    doc: str
    interceptable: bool = False
    reach: Literal["battle", "run", "own"] = "battle"
    """`run` concerns what the hero keeps, and `own` only the card, relic or item that it is on."""


_UNITS: Final = ("source", "target")
_AMOUNT: Final = (*_UNITS, "amount", "card")
_HIT: Final = (*_AMOUNT, "element")
_CARD: Final = (*_UNITS, "card")
_STATUS: Final = (*_UNITS, "amount", "status")
_OPTION: Final = (*_AMOUNT, "option")


def _in_run(fields: tuple[str, ...], doc: str, interceptable: bool = False) -> EventKind:
    return EventKind(fields, doc, interceptable, "run")


EVENTS: Final = {
    "battle_start": EventKind(_UNITS, "About a side, once the starting hand is drawn."),
    "turn_start": EventKind(_UNITS, "About a side, after its armor reset, energy and draw."),
    "turn_end": EventKind(_UNITS, "About a side, while its cards are still in hand."),
    "battle_won": EventKind(_UNITS, "About the winning side, just before BattleWon."),
    "card_played": EventKind(_AMOUNT, "About the hero. `amount` is the energy paid.", True),
    "card_drawn": EventKind(_CARD, "About the hero. A burned card does not count."),
    "card_dealt": EventKind(_CARD, "About the hero, for each card of the starting hand."),
    "card_discarded": EventKind(_CARD, "About the hero, when a step discards a card.", True),
    "card_exhausted": EventKind(_CARD, "About the hero.", True),
    "card_created": EventKind(_CARD, "About the hero, when a new card arrives in a battle."),
    "card_moved": EventKind((*_CARD, "pile"), "About the hero, when a card joins any `pile`."),
    "card_upgraded": EventKind(_CARD, "About the hero, in a battle or between two."),
    "left_play": EventKind(
        _CARD, "About the minion that left play, or for another card, its hero."
    ),
    "shuffled": EventKind(_UNITS, "About the hero, when the discard pile is shuffled in."),
    "attacks": EventKind(_UNITS, "About the unit that started a fight, after it.", True),
    "attacked": EventKind(_HIT, "About the unit hit by an `attack`, even if armor held.", True),
    "damaged": EventKind(_HIT, "About the unit that lost HP.", True),
    "healed": EventKind(_AMOUNT, "About the unit that regained HP.", True),
    "armor_gained": EventKind(_AMOUNT, "About the unit that gained armor.", True),
    "armor_broken": EventKind(_HIT, "About the unit whose last armor a hit has taken."),
    "status_gained": EventKind(_STATUS, "About the unit that gained stacks.", True),
    "status_lost": EventKind(_STATUS, "About the unit whose status has gone."),
    "buffed": EventKind(_STATUS, "About the unit that an `apply` gave a buff, or eased.", True),
    "debuffed": EventKind(
        _STATUS, "About the unit that an `apply` gave a debuff, or took a buff from.", True
    ),
    "summoned": EventKind(_UNITS, "About the unit that joined."),
    "moved": EventKind(_UNITS, "About the unit that `move_unit` put in another place."),
    "died": EventKind(_UNITS, "About the dead unit. `source` dealt the last blow.", True),
    "fled": EventKind(_UNITS, "About the unit that left."),
    "energy_gained": EventKind(_AMOUNT, "About the hero, as its turn starts too."),
    "energy_spent": EventKind(_AMOUNT, "About the hero, for a cost or a step of its own side."),
    "gold_gained": EventKind(_AMOUNT, "About the hero."),
    "gold_spent": EventKind(_AMOUNT, "About the hero, for a price or a step of its own side."),
    "hp_spent": EventKind(_AMOUNT, "About the hero, for a cost in HP. `damaged` is raised too."),
    "item_used": EventKind((*_UNITS, "item"), "About the hero, after the item's steps."),
    "obtained": EventKind(_UNITS, "This card, relic or item has joined the run.", reach="own"),
    "removed": EventKind(_UNITS, "This card, relic or item has been taken away.", reach="own"),
    "card_obtained": _in_run(_CARD, "About the hero, when a card joins the run's deck.", True),
    "card_removed": _in_run(_CARD, "About the hero, when a card leaves the run's deck."),
    "relic_obtained": _in_run((*_UNITS, "relic"), "About the hero."),
    "item_obtained": _in_run((*_UNITS, "item"), "About the hero."),
    "run_started": _in_run(_UNITS, "About the hero, before anything else."),
    "act_started": _in_run(_UNITS, "About the hero, for the first act too."),
    "stop_entered": _in_run((*_UNITS, "stop"), "About the hero, before the stop is set up."),
    "bought": _in_run(_OPTION, "About the hero, in a shop. `amount` is the gold paid."),
    "rested": _in_run(_OPTION, "About the hero, after it has taken an `option` at a rest."),
    "reward_taken": _in_run(_OPTION, "About the hero. A skipped reward is the option `skip`."),
}
SIGNAL: Final = "signal."
SIGNAL_EVENT: Final = EventKind(_AMOUNT, "An author's own event, sent by the step `signal`.")
RESOURCE_EVENT: Final = EventKind(_AMOUNT, "About the hero that gained or spent a resource.")
KEYWORD_EVENT: Final = EventKind(_AMOUNT, "About the unit that used a keyword, after it.", True)
