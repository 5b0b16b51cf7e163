"""Commands as lines of text: the language of scenarios and of plain-text play."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from gcs.api.battle import Battle
from gcs.api.handles import CardFace, Option, UnitHandle
from gcs.api.run import Run
from gcs.content.definitions.scenarios import VERBS
from gcs.content.diagnostics import suggest
from gcs.content.fields import normalized_name
from gcs.model.commands import (
    END_TURN,
    Attack,
    Choose,
    EndTurn,
    Play,
    Refused,
    RewardKind,
    RunCommand,
    TakeReward,
    TimeOut,
    Use,
)
from gcs.run.menu import Menu

_USAGE = {
    "end": "end",
    "play": "play CARD [TARGET]",
    "attack": "attack UNIT TARGET",
    "use": "use UNIT [TARGET]",
}
_REWARDS: dict[str, RewardKind] = {
    "card": "card",
    "energy": "energy",
    "discount": "discount",
    "skip": "skip",
}
_NO_SUCH = -1
"""Stands for a name that matches nothing, so that the real checklist gives the refusal."""


def parse(run: Run, line: str) -> RunCommand:
    """Read `play CARD [TARGET]`, `attack UNIT TARGET`, `use UNIT [TARGET]`, `choose ...` or `end`.

    A card or option is named by its id (the leftmost such), by `ID#2` (the second such), or by
    its place from 1. Raises `Refused` with the code `syntax` for a line that is none of these.
    """
    verb, *words = line.split() or [""]
    battle = run.battle
    match verb.lower(), words:
        case "end", []:
            return END_TURN
        case "play", [card, *target] if len(target) <= 1:
            hand = battle.hand
            place = _find(card, [(one.id, one.name) for one in hand])
            uid = _NO_SUCH if place is None else hand[place].uid
            return Play(uid, _target(battle, target[0]) if target else None)
        case "attack", [unit, foe]:
            return Attack(_target(battle, unit, own=True), _target(battle, foe))
        case "use", [unit, *target] if len(target) <= 1:
            aimed = _target(battle, target[0]) if target else None
            return Use(_target(battle, unit, own=True), aimed)
        case "timeout", []:
            return TimeOut()
        case "choose", _:
            return _choice(run, words)
        case known, _ if known in _USAGE:
            raise Refused("syntax", f"Cannot read '{line.strip()}': write {_USAGE[known]}.")
    raise Refused("syntax", f"Unknown command '{verb}': {suggest(verb, VERBS)}")


def _target(battle: Battle, word: str, own: bool = False) -> int:
    """An id names the leftmost such unit, looking first on one's `own` side or on the other."""
    names = {word: uid for uid, word in _target_words(battle).items()}
    names["self"] = names["hero"] = battle.player.uid
    sides: list[Sequence[UnitHandle]] = [battle.enemies, battle.allies]
    for side in reversed(sides) if own else sides:
        for unit in side:
            names.setdefault(unit.id, unit.uid)
    word = word.lower()
    if word.isdigit():
        word = f"{'ally' if own else 'enemy'}{word}"
    return names.get(word, _NO_SUCH)


def _target_words(battle: Battle) -> dict[int, str]:
    words = {unit.uid: unit_word(unit.side, unit.number) for unit in battle.units}
    for seat in battle.seats:
        words |= {one.uid: f"ritual{seat.side + 1}" for one in seat.in_play if one.type == "ritual"}
    return words


def unit_word(side: int, number: int) -> str:
    """How a script names a unit. In a duel, the names are the first seat's for both."""
    if number:
        return f"{'enemy' if side else 'ally'}{number}"
    return "opponent" if side else "player"


def _choice(run: Run, words: list[str]) -> RunCommand:
    if (menu := run.menu) is not None:
        # A menu that takes one item may name it in two words, as in `upgrade strike`.
        words = [" ".join(words)] if words and menu.most == 1 else words
        return _answer(words, {item.uid: (item.word, item.name) for item in menu.items})
    if (choice := run.battle.choice) is not None:
        return _answer(words, {option.uid: _keys(option) for option in choice.options})
    kind = _REWARDS.get(words[0].lower()) if words else None
    if kind is None:
        if run.stage != "reward":
            return Choose()
        raise Refused("choice", "Choose 'card ID', 'energy', 'discount ID' or 'skip'.")
    options = _options(run, kind)
    if len(words) == 1 and len(options) <= 1:
        return TakeReward(kind)
    place = _find(" ".join(words[1:]), [(card.id, card.name) for card in options])
    return TakeReward(kind, _NO_SUCH if place is None else place)


def _answer(words: list[str], options: dict[int, tuple[str, ...]]) -> Choose:
    uids, keys = list(options), list(options.values())
    if words in (["none"], ["skip"]) and _find(words[0], keys) is None:
        return Choose()
    taken: list[int] = []
    for word in words:
        place = _find(word, keys, taken)
        taken.append(_NO_SUCH if place is None else place)
    return Choose(tuple(place if place < 0 else uids[place] for place in taken))


def _options(run: Run, kind: str) -> tuple[CardFace, ...]:
    return tuple(card for offer in run.rewards if offer.kind == kind for card in offer.options)


def _keys(option: Option) -> tuple[str, ...]:
    return (option.card.id, option.name) if option.card else (option.name,)


def _find(word: str, keys: Sequence[Sequence[str]], taken: Iterable[int] = ()) -> int | None:
    name, nth = word, 0
    if found := re.fullmatch(r"(.+)#([1-9][0-9]{0,5})", word):
        name, nth = found[1], int(found[2])
    places = [place for place, names in enumerate(keys) if names[0] == name] or [
        place
        for place, names in enumerate(keys)
        if normalized_name(name) in map(normalized_name, names)
    ]
    if not places and re.fullmatch(r"[0-9]{1,6}", word):
        return int(word) - 1 if 0 < int(word) <= len(keys) else None
    places = places[nth - 1 : nth] if nth else [place for place in places if place not in taken]
    return places[0] if places else None


def unparse(run: Run, command: RunCommand) -> str:
    """The line that `parse` would read as this legal command, in the run as it stands."""
    battle = run.battle
    if isinstance(command, EndTurn):
        return "end"
    if isinstance(command, TakeReward):
        ids = [card.id for card in _options(run, command.kind)]
        return f"choose {command.kind} {_word(ids, command.option) if ids else ''}".strip()
    if isinstance(command, Play):
        hand = battle.hand
        card = _word([one.id for one in hand], [one.uid for one in hand].index(command.card))
        return f"play {card} {_target_words(battle).get(command.target or 0, '')}".strip()
    if isinstance(command, Attack | Use):
        names, verb = _target_words(battle), "attack" if isinstance(command, Attack) else "use"
        return f"{verb} {names[command.unit]} {names.get(command.target or 0, '')}".strip()
    if isinstance(command, TimeOut):
        return "timeout"
    if (menu := run.menu) is not None:
        words = menu_words(menu)
    else:
        assert battle.choice is not None
        options = battle.choice.options
        ids = [option.card.id if option.card else "" for option in options]
        words = {option.uid: _word(ids, place) for place, option in enumerate(options)}
    return " ".join(["choose", *(words[uid] for uid in command.options)])


def menu_words(menu: Menu) -> dict[int, str]:
    """What to write after `choose` for each item, by its uid."""
    words, longest = [item.word for item in menu.items], 2 if menu.most == 1 else 1
    return {item.uid: _word(words, place, longest) for place, item in enumerate(menu.items)}


def _word(ids: Sequence[str], place: int, longest: int = 1) -> str:
    id = ids[place]
    if not 1 <= len(id.split()) <= longest:
        return str(place + 1)
    earlier = ids[:place].count(id)
    return f"{id}#{earlier + 1}" if earlier else id
