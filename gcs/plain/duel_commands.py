"""The commands of a text duel, which name cards and minions by their places."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from gcs.content.diagnostics import suggest
from gcs.model.cheats import DiscardCard, DrawCard
from gcs.model.commands import END_TURN, Attack, Choose, Command, Play, Refused, Use, UseItem
from gcs.observation.values import ObservedBattle, ObservedCard, ObservedSeat, ObservedUnit

T = TypeVar("T")

_USAGE = {
    "play": ("play i [p [t]]", "play card i; at player p, their minion t, or r for their ritual"),
    "attack": ("attack i [j]", "minion i (h: your hero) attacks enemy minion j, or the opponent"),
    "use": ("use i [p [t]]", "use minion i's ability"),
    "item": ("item i [p [t]]", "use your item i"),
    "choose": ("choose [i ...]", "answer a choice, such as a mulligan"),
    "end": ("end", "end your turn"),
    "undo": ("undo", "take back a command that revealed nothing"),
    "preview": ("preview ...", "show what a play, an attack or a use would do"),
    "hint": ("hint", "ask the search bot for this turn's line"),
    "inspect": ("inspect [p] i", "show your minion i, or player p's, with all that is on it"),
    "describe": ("describe [p] i", "the same as inspect"),
    "piles": ("piles", "show your deck, sorted, and both players' spent cards"),
    "glossary": ("glossary [WORD]", "explain a keyword or a status"),
    "hand": ("hand", "show your hand"),
    "board": ("board", "show the board"),
    "help": ("help", "show this list"),
    "quit": ("quit", "leave; the duel can be resumed"),
}
_TESTING_USAGE = {
    "draw": ("draw", "draw a card"),
    "discard": ("discard i", "discard card i"),
}


def usage(testing: bool) -> dict[str, tuple[str, str]]:
    return _USAGE | (_TESTING_USAGE if testing else {})


def parse(battle: ObservedBattle, line: str, testing: bool) -> Command | DrawCard | DiscardCard:
    """Raises `Refused` for a line that cannot be read, or that names an empty place."""
    mine, theirs = battle.own, battle.seats[1 - battle.own.side]
    words = line.lower().split()
    match words:
        case ["end"]:
            return END_TURN
        case ["play", card, *target] if len(target) <= 2:
            return Play(_card(mine, card).uid, _target(battle, target))
        case ["use", unit, *target] if len(target) <= 2:
            return Use(own_unit(mine, unit).uid, _target(battle, target))
        case ["item", item, *target] if len(target) <= 2:
            held = _at(mine.items, item, mine.hero.name, "item")
            return UseItem(held.uid, _target(battle, target))
        case ["attack", unit, *foe] if len(foe) <= 1:
            defender = own_unit(theirs, foe[0]) if foe else theirs.hero
            return Attack(own_unit(mine, unit).uid, defender.uid)
        case ["choose", *places]:
            options = battle.choice.options if battle.choice else ()
            places = [] if places == ["none"] or not options else places
            return Choose(
                tuple(_at(options, place, "The choice", "option").uid for place in places)
            )
        case ["draw"] if testing:
            return DrawCard()
        case ["discard", card] if testing:
            return DiscardCard(_card(mine, card).uid)
    raise _syntax_refusal(words[0], line, testing)


def _syntax_refusal(verb: str, line: str, testing: bool) -> Refused:
    forms = usage(testing)
    if verb in forms:
        return Refused("syntax", f"Cannot read '{line}': write {forms[verb][0]}.")
    if verb in _TESTING_USAGE:
        return Refused("syntax", f"'{verb}' needs -testing.")
    return Refused("syntax", f"Unknown command '{verb}': {suggest(verb, forms)}")


def own_unit(seat: ObservedSeat, word: str) -> ObservedUnit:
    return seat.hero if word in ("h", "hero") else _at(seat.minions, word, seat.hero.name, "minion")


def unit_at(battle: ObservedBattle, words: Sequence[str]) -> ObservedUnit:
    """The unit at a place: the seat's own, unless a player's number comes first."""
    seat = _at(battle.seats, words[0], "A duel", "player") if words[1:] else battle.own
    return own_unit(seat, words[-1])


def _card(seat: ObservedSeat, word: str) -> ObservedCard:
    return _at(seat.hand, word, "Your hand", "card")


def _target(battle: ObservedBattle, words: Sequence[str]) -> int | None:
    if not words:
        return None
    seat: ObservedSeat = _at(battle.seats, words[0], "A duel", "player")
    if words[1:] != ["r"]:
        return own_unit(seat, words[1] if words[1:] else "hero").uid
    if (ritual := next((card for card in seat.in_play if card.type == "ritual"), None)) is None:
        raise Refused("target", f"{seat.hero.name} has no ritual.")
    return ritual.uid


def _at(items: Sequence[T], word: str, holder: str, noun: str) -> T:
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Refused("syntax", f"'{word}' is not a place: count the {noun}s from 1.")
    if not 1 <= int(word) <= len(items):
        raise Refused("target", f"{holder} has no {noun} {int(word)}.")
    return items[int(word) - 1]
