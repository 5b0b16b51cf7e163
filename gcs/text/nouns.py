"""Units and cards as nouns: "the attacker", "the enemy with the least HP"."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Final

from gcs.text.aims import TARGET
from gcs.text.grammar import listing, spoken
from gcs.text.kinds import end_of, kind_of
from gcs.text.phrases import PICKS, is_list, is_thing, method_of

if TYPE_CHECKING:
    from gcs.text.writer import Writer

_SOURCES: Final = {"attacked": "the attacker", "died": "the killer", "healed": "the healer"}
_OTHERS: Final = {"attack_dealt": "the target", "attack_taken": "the attacker"}
_EXTREMES: Final = {
    "it.hp": ("least HP", "most HP"),
    "it.max_hp": ("least max HP", "most max HP"),
    "it.armor": ("least armor", "most armor"),
    "it.missing_hp": ("least missing HP", "most missing HP"),
    "it.attack": ("least attack", "most attack"),
    "it.cost": ("lowest cost", "highest cost"),
}


def noun(words: Writer, node: ast.expr) -> str:
    """A unit, a card, a status, a word, or a whole list of them."""
    match node:
        case ast.Constant(str() as word):
            return spoken(word)
        case ast.List(listed) | ast.Tuple(listed):
            return listing([words.noun(item) for item in listed]) or "nothing"
        case ast.IfExp(test, body, otherwise):
            return f"{words.noun(body)} (or {words.noun(otherwise)}, unless {words.holds(test)})"
        case ast.Name(name) if name in words.voice.numbers:
            return words.number(node)
        case _ if is_list(node):
            return kind_of(words, node).all
        case ast.Name(name):
            return _named(words, name)
        case ast.Attribute(ast.Name("event"), field) if field != "amount":
            return _in_event(words, field)
        case ast.Attribute(ast.Name("this"), "unit"):
            return "this minion" if words.voice.speaker == "card" else words.voice.me
        case ast.Attribute(owner, "card" | "unit") if is_thing(node):
            # To a player, a minion and its card are one thing.
            return words.noun(owner)
    match method_of(node):
        case (items, name, key) if name in PICKS:
            return _picked(words, items, name, key)
    return words.number(node)


def is_plural(words: Writer, node: ast.expr) -> bool:
    text = words.noun(node)
    if text == "you" or not is_list(node):
        return text == "you"
    kind = kind_of(words, node)
    return not (kind.is_single or text == kind.place or text.startswith("everyone"))


def _named(words: Writer, name: str) -> str:
    voice = words.voice
    match name:
        case "self":
            return "it" if words.subject == voice.me != "you" else voice.me
        case "player":
            return "you"
        case "hero":
            return "you" if voice.is_yours else "its hero"
        case "foe_hero" if voice.on_board and voice.is_yours:
            return "your opponent"
        case "ritual" | "equipment":
            return f"your {name}"
        case "target_card":
            return TARGET
        case "foe_hero":
            return "you" if voice.speaker == "enemy" else "the opposing hero"
        case "target":
            return "you" if voice.speaker == "enemy" else TARGET
        case "this":
            return "this card"
        case "it":
            return words.it
        case "subject":
            return words.subject or "that unit"
        case "other":
            return _OTHERS.get(words.event, "the source")
    return f"the {spoken(name)}"


def _in_event(words: Writer, field: str) -> str:
    event = words.event
    if event == "attacks" and field in ("source", "target"):
        return "the defender" if field == "target" else words.subject or "the attacker"
    if field == "source" and event.startswith("card_") and words.subject.startswith("that"):
        return "its player"
    if field == "source":
        return "you" if event.startswith("card_") else _SOURCES.get(event, "the source")
    if field == "target":
        return "the card's target" if event == "card_played" else words.subject or "that unit"
    return "it" if field == "card" and words.card_is_it else f"that {spoken(field)}"


def _picked(words: Writer, items: ast.expr, name: str, key: ast.expr | None) -> str:
    kind = kind_of(words, items)
    if kind.is_single:
        return kind.whole
    if name == "random":
        return f"a random {kind.named()}"
    if key is None:
        return end_of(kind, name)
    is_highest = name == "highest"
    match key:
        case ast.Attribute(ast.Attribute(ast.Name("it"), "status"), id):
            extreme = f"{'most' if is_highest else 'least'} {words.name_of(id, 'status')}"
        case _ if ast.unparse(key) in _EXTREMES:
            extreme = _EXTREMES[ast.unparse(key)][is_highest]
        case _:
            return f"the {kind.named()} for which {words.about(kind).number(key)} is {name}"
    return f"the {kind.named()} with the {extreme}"
