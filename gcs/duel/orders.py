"""The commands of a text duel, which name cards and minions by their places."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from gcs.api.handles import CardHandle, UnitHandle
from gcs.api.seat_handle import SeatHandle
from gcs.api.views import BattleView
from gcs.content.diagnostics import suggest
from gcs.model.cheats import DiscardCard, DrawCard
from gcs.model.commands import END_TURN, Attack, Choose, Command, Play, Refused, Use

T = TypeVar("T")

USAGE = {
    "play": ("play i [p [t]]", "play card i; at player p, their minion t, or r for their ritual"),
    "attack": ("attack i [j]", "minion i (h: your hero) attacks enemy minion j, or the opponent"),
    "use": ("use i [p [t]]", "use minion i's ability"),
    "choose": ("choose [i ...]", "answer a choice, such as a mulligan"),
    "end": ("end", "end your turn"),
    "inspect": ("inspect i", "show minion i and its enchantments"),
    "hand": ("hand", "show your hand"),
    "board": ("board", "show the board"),
    "help": ("help", "show this list"),
    "quit": ("quit", "leave; the duel can be resumed"),
}
TESTING_USAGE = {
    "draw": ("draw", "draw a card"),
    "discard": ("discard i", "discard card i"),
}


def parse_order(view: BattleView, line: str, testing: bool) -> Command | DrawCard | DiscardCard:
    """Raises `Refused` for a line that cannot be read, or that names an empty place."""
    mine, theirs = view.seats[view.seat], view.seats[1 - view.seat]
    words = line.lower().split()
    match words:
        case ["end"]:
            return END_TURN
        case ["play", card, *target] if len(target) <= 2:
            return Play(_card(mine, card).uid, _target(view, target))
        case ["use", unit, *target] if len(target) <= 2:
            return Use(own_unit(mine, unit).uid, _target(view, target))
        case ["attack", unit, *foe] if len(foe) <= 1:
            defender = own_unit(theirs, foe[0]) if foe else theirs.hero
            return Attack(own_unit(mine, unit).uid, defender.uid)
        case ["choose", *places]:
            options = view.choice.options if view.choice else ()
            places = [] if places == ["none"] or not options else places
            return Choose(
                tuple(_at(options, place, "The choice", "option").uid for place in places)
            )
        case ["draw"] if testing:
            return DrawCard()
        case ["discard", card] if testing:
            return DiscardCard(_card(mine, card).uid)
    raise misread(words[0], line, testing)


def misread(verb: str, line: str, testing: bool) -> Refused:
    usage = USAGE | (TESTING_USAGE if testing else {})
    if verb in usage:
        return Refused("syntax", f"Cannot read '{line}': write {usage[verb][0]}.")
    if verb in TESTING_USAGE:
        return Refused("syntax", f"'{verb}' needs -testing.")
    return Refused("syntax", f"Unknown command '{verb}': {suggest(verb, usage)}")


def own_unit(seat: SeatHandle, word: str) -> UnitHandle:
    return seat.hero if word in ("h", "hero") else _at(seat.minions, word, seat.hero.name, "minion")


def slotted(seat: SeatHandle, type: str) -> CardHandle | None:
    return next((card for card in seat.in_play if card.type == type), None)


def _card(seat: SeatHandle, word: str) -> CardHandle:
    return _at(seat.hand, word, "Your hand", "card")


def _target(view: BattleView, words: Sequence[str]) -> int | None:
    if not words:
        return None
    seat: SeatHandle = _at(view.seats, words[0], "A duel", "player")
    if words[1:] != ["r"]:
        return own_unit(seat, words[1] if words[1:] else "hero").uid
    if (ritual := slotted(seat, "ritual")) is None:
        raise Refused("target", f"{seat.hero.name} has no ritual.")
    return ritual.uid


def _at(items: Sequence[T], word: str, holder: str, noun: str) -> T:
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Refused("syntax", f"'{word}' is not a place: count the {noun}s from 1.")
    if not 1 <= int(word) <= len(items):
        raise Refused("target", f"{holder} has no {noun} {int(word)}.")
    return items[int(word) - 1]
