"""Commands as lines of text: the language of scenarios and of plain-text play."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import cast

from gcs.content.definitions.scenarios import VERBS
from gcs.content.diagnostics import suggest
from gcs.content.fields import normalized_name
from gcs.engine.board import in_slot
from gcs.engine.items import items_of
from gcs.model.commands import (
    END_TURN,
    Attack,
    Choose,
    Command,
    EndTurn,
    Play,
    Refused,
    RewardKind,
    RunCommand,
    TakeReward,
    TimeOut,
    Use,
    UseItem,
)
from gcs.model.state import State
from gcs.run.actions import menu_of
from gcs.run.menu import Menu
from gcs.run.out_of_battle import hero_of
from gcs.run.rewards import REWARDS, SKIP, offers
from gcs.run.state import RunState

_USAGE = {
    "end": "end",
    "play": "play CARD [TARGET]",
    "item": "item ID [TARGET]",
    "attack": "attack UNIT TARGET",
    "use": "use UNIT [TARGET]",
}
_REWARD_KINDS: dict[str, RewardKind] = {kind: kind for kind in (*REWARDS, SKIP.kind)}
_NO_SUCH = -1
"""Stands for a name that matches nothing, so that the real checklist gives the refusal."""


def parse(game: RunState | State, line: str) -> RunCommand:
    """Read `choose ...`, or one of the forms in `_USAGE`.

    A card or option is named by its id (the leftmost such), by `ID#2` (the second such), or by
    its place from 1. Raises `Refused` with the code `syntax` for a line that is none of these.
    """
    verb, *words = line.split() or [""]
    battle = game.battle if isinstance(game, RunState) else game
    match verb.lower(), words:
        case "end", []:
            return END_TURN
        case "play", [card, *target] if len(target) <= 1:
            hand = battle.seats[battle.acting].hand
            place = _find(card, [(one.spec.id, one.spec.name) for one in hand])
            uid = _NO_SUCH if place is None else hand[place].uid
            return Play(uid, find_target(battle, target[0]) if target else None)
        case "item", [item, *target] if len(target) <= 1:
            state = _holding_items(game) if isinstance(game, RunState) else battle
            held = items_of(state.seats[state.acting])
            place = _find(item, [(one.spec.id, one.spec.name) for one in held])
            uid = _NO_SUCH if place is None else held[place].uid
            return UseItem(uid, find_target(state, target[0]) if target else None)
        case "attack", [unit, foe]:
            return Attack(find_target(battle, unit, own=True), find_target(battle, foe))
        case "use", [unit, *target] if len(target) <= 1:
            aimed = find_target(battle, target[0]) if target else None
            return Use(find_target(battle, unit, own=True), aimed)
        case "timeout", []:
            return TimeOut()
        case "choose", _ if isinstance(game, RunState):
            return _choice(game, words)
        case "choose", _:
            return Choose() if battle.choice is None else _answer(words, _option_names(battle))
        case known, _ if known in _USAGE:
            raise Refused("syntax", f"Cannot read '{line.strip()}': write {_USAGE[known]}.")
    raise Refused("syntax", f"Unknown command '{verb}': {suggest(verb, VERBS)}")


def _holding_items(run: RunState) -> State:
    return run.battle if run.stage == "battle" else hero_of(run)


def find_target(state: State, word: str, own: bool = False) -> int:
    """An id names the leftmost such unit, looking first on one's `own` side or on the other."""
    names = {word: uid for uid, word in _target_words(state).items()}
    seat = state.seats[state.acting]
    names["self"] = names["hero"] = seat.hero.uid
    for side in (seat.side, 1 - seat.side) if own else (1 - seat.side, seat.side):
        for unit in state.sides[side]:
            if unit.alive and unit is not seat.hero:
                names.setdefault(unit.spec.id, unit.uid)
    word = state.content.id_for(word.lower())
    if word.isdigit():
        word = f"{'ally' if own else 'enemy'}{word}"
    return names.get(word, _NO_SUCH)


def _target_words(state: State) -> dict[int, str]:
    words = {unit.uid: unit_word(unit.side, unit.arrival) for unit in state.current_units()}
    for side in {seat.side for seat in state.seats}:
        words |= {card.uid: f"ritual{side + 1}" for card in in_slot(state, side, "ritual")}
    return words


def unit_word(side: int, number: int) -> str:
    """How a script names a unit. In a duel, the names are the first seat's for both."""
    if number:
        return f"{'enemy' if side else 'ally'}{number}"
    return "opponent" if side else "player"


def _choice(run: RunState, words: list[str]) -> RunCommand:
    if (menu := menu_of(run)) is not None:
        # A menu that takes one item may name it in two words, as in `upgrade strike`.
        words = [" ".join(words)] if words and menu.most == 1 else words
        return _answer(words, {item.uid: (item.word, item.name) for item in menu.items})
    if run.battle.choice is not None:
        return _answer(words, _option_names(run.battle))
    own = [offer for offer in offers(run) if offer.kind not in REWARDS]
    place = _find(" ".join(words), [(one.kind, one.title) for one in own])
    # The built-in rewards have no numbers, so neither have these.
    if place is not None and (own[place].kind == words[0] or not words[0].isdigit()):
        return TakeReward(own[place].kind)
    kind = _REWARD_KINDS.get(words[0].lower()) if words else None
    if not kind and " ".join(words).lower() == run.content.game.words.word_for("energy").lower():
        return TakeReward("energy")
    if kind is None:
        if run.stage != "reward":
            return Choose()
        ids = "".join(f", '{offer.kind}'" for offer in own)
        raise Refused("choice", f"Choose 'card ID', 'energy', 'discount ID'{ids} or 'skip'.")
    options = [card for offer in offers(run) if offer.kind == kind for card in offer.options]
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


def _option_names(state: State) -> dict[int, tuple[str, ...]]:
    """For each option of the open choice: a card's id and name, or another option's name."""
    assert state.choice is not None
    if labels := state.choice.labels:
        return {number: (name,) for number, (name, _) in enumerate(labels, 1)}
    specs = {uid: state.cards[uid].spec for uid in state.choice.options}
    return {uid: (spec.id, spec.name) for uid, spec in specs.items()}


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


def unparse(run: RunState, command: RunCommand) -> str:
    """The line that `parse` would read as this legal command, in the run as it stands."""
    return run_lines(run, [command])[0]


def run_lines(run: RunState, commands: Sequence[RunCommand]) -> list[str]:
    """`unparse` for many commands, which share the work."""
    if run.stage == "battle":
        return list(map(battle_lines(run.battle), cast(Sequence[Command], commands)))
    menu, offered = menu_of(run), {offer.kind: offer.options for offer in offers(run)}
    words = {} if menu is None else menu_words(menu)
    in_battle = battle_lines(run.battle)

    def line(command: RunCommand) -> str:
        if isinstance(command, TakeReward):
            ids = [card.id for card in offered.get(command.kind, ())]
            return f"choose {command.kind} {_word(ids, command.option) if ids else ''}".strip()
        if menu is not None and isinstance(command, Choose):
            return " ".join(["choose", *(words[uid] for uid in command.options)])
        if isinstance(command, UseItem):
            return battle_lines(_holding_items(run))(command)
        return in_battle(command)

    return list(map(line, commands))


def battle_lines(state: State) -> Callable[[Command], str]:
    """Writes commands as lines, until the battle next changes."""
    hand = state.seats[state.acting].hand
    ids = [card.spec.id for card in hand]
    cards = {card.uid: _word(ids, place) for place, card in enumerate(hand)}
    return partial(_battle_line, state, _target_words(state) | cards)


def _battle_line(state: State, names: dict[int, str], command: Command) -> str:
    """`names` has the word for each target, and for each card in the hand."""
    match command:
        case Play():
            return f"play {names[command.card]} {names.get(command.target or 0, '')}".strip()
        case UseItem(uid, target):
            held = items_of(state.seats[state.acting])
            item = _word([one.spec.id for one in held], held.index(state.cards[uid]))
            return f"item {item} {names.get(target or 0, '')}".strip()
        case Attack(uid, target) | Use(uid, target):
            verb = "attack" if isinstance(command, Attack) else "use"
            return f"{verb} {names[uid]} {names.get(target or 0, '')}".strip()
        case Choose(picked):
            assert state.choice is not None
            options, labels = state.choice.options, state.choice.labels
            ids = ["" if labels else state.cards[uid].spec.id for uid in options]
            return " ".join(["choose", *(_word(ids, options.index(uid)) for uid in picked)])
    return "end" if isinstance(command, EndTurn) else "timeout"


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
