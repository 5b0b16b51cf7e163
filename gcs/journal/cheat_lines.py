"""Cheats as lines of text."""

from __future__ import annotations

import re
from typing import Final

from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.model.cheats import AddCard, AddStatus, Cheat, DiscardCard, DrawCard, ForceMove, SetHp, Win
from gcs.model.commands import Refused
from gcs.run.script import find_target, unit_word

CHEATS: Final = (
    "hp UNIT N",
    "card ID [PILE]",
    "status UNIT ID [STACKS]",
    "move UNIT MOVE",
    "draw",
    "discard PLACE",
    "win",
)


def parse_cheat(run: Run, line: str) -> Cheat:
    """Read one of `CHEATS`, with or without the word `cheat` before it."""
    words = list(map(run.content.id_for, line.split()))
    match words[1:] if words[:1] == ["cheat"] else words:
        case ["hp", unit, hp]:
            return SetHp(find_target(state_of(run.battle), unit), _number(hp))
        case ["card", id, *pile] if len(pile) <= 1:
            return AddCard(id, *pile)
        case ["status", unit, id, *stacks] if len(stacks) <= 1:
            return AddStatus(find_target(state_of(run.battle), unit), id, *map(_number, stacks))
        case ["move", unit, move]:
            return ForceMove(find_target(state_of(run.battle), unit), move)
        case ["draw"]:
            return DrawCard()
        case ["discard", place]:
            hand = dict(enumerate(run.battle.hand, 1))
            return DiscardCard(hand[_number(place)].uid if _number(place) in hand else 0)
        case ["win"]:
            return Win()
    raise Refused("syntax", f"Cannot read '{line.strip()}': write one of {'; '.join(CHEATS)}.")


def _number(word: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
        raise Refused("syntax", f"'{word}' is not a whole number of up to nine digits.")
    return int(word)


def cheat_line(run: Run, command: Cheat) -> str:
    names = {unit.uid: unit_word(unit.side, unit.number) for unit in run.battle.units}
    match command:
        case SetHp(unit, hp):
            return f"cheat hp {names.get(unit)} {hp}"
        case AddCard(id, zone):
            return f"cheat card {id} {zone}"
        case AddStatus(unit, id, stacks):
            return f"cheat status {names.get(unit)} {id} {stacks}"
        case ForceMove(unit, move):
            return f"cheat move {names.get(unit)} {move}"
        case DrawCard():
            return "cheat draw"
        case DiscardCard(uid):
            places = {card.uid: place for place, card in enumerate(run.battle.hand, 1)}
            return f"cheat discard {places.get(uid)}"
    return "cheat win"
