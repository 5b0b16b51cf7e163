"""Units and cards as nouns: "the attacker", "the enemy with the least HP"."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Final

from gcs.content.expression import meaning_of
from gcs.text.grammar import id_in_words, join_list
from gcs.text.noun_phrases import end_of, noun_phrase_of
from gcs.text.syntax import NEIGHBOURS, PICKS, is_entity, is_list, method_of
from gcs.text.targets import TARGET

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


def noun(writer: Writer, node: ast.expr) -> str:
    """A unit, a card, a status, a word, or a whole list of them."""
    match node:
        case ast.Constant(str() as word):
            return id_in_words(word)
        case ast.List(listed) | ast.Tuple(listed):
            return join_list([writer.noun(item) for item in listed]) or "nothing"
        case ast.IfExp(test, body, otherwise):
            return f"{writer.noun(body)} (or {writer.noun(otherwise)}, unless {writer.holds(test)})"
        case ast.Name(name) if name in writer.perspective.numbers:
            return writer.number(node)
        case _ if is_list(node):
            return noun_phrase_of(writer, node).all
        case ast.Name(name):
            meaning = meaning_of(node)
            if meaning and meaning.sort in ("resource", "figure"):
                return writer.number(node)
            return meaning.words if meaning else _named(writer, name)
        case ast.Attribute(owner, side) if side in NEIGHBOURS and is_entity(node):
            where = "opposite" if side == "opposite" else f"to the {side} of"
            return f"the unit {where} {writer.noun(owner)}"
        case ast.Attribute(ast.Name("event"), field) if field != "amount":
            return _in_event(writer, field)
        case ast.Attribute(ast.Name("this"), "unit"):
            return "this minion" if writer.perspective.speaker == "card" else writer.perspective.me
        case ast.Attribute(owner, "card" | "unit") if is_entity(node):
            # To a player, a minion and its card are one thing.
            return writer.noun(owner)
    match method_of(node):
        case (items, name, key) if name in PICKS:
            return _picked(writer, items, name, key)
    return writer.number(node)


def is_plural(writer: Writer, node: ast.expr) -> bool:
    text = writer.noun(node)
    if text == "you" or not is_list(node):
        return text == "you"
    phrase = noun_phrase_of(writer, node)
    return not (phrase.is_single or text == phrase.place or text.startswith("everyone"))


def _named(writer: Writer, name: str) -> str:
    perspective = writer.perspective
    match name:
        case "self":
            return "it" if writer.subject == perspective.me != "you" else perspective.me
        case "player":
            return "you"
        case "hero":
            return "you" if perspective.is_yours else "its hero"
        case "foe_hero" if perspective.on_board and perspective.is_yours:
            return "your opponent"
        case "ritual" | "equipment":
            return f"your {name}"
        case "target_card":
            return TARGET
        case "foe_hero":
            return "you" if perspective.speaker == "enemy" else "the opposing hero"
        case "target":
            return "you" if perspective.speaker == "enemy" else TARGET
        case "this":
            return "this item" if perspective.speaker == "item" else "this card"
        case "it":
            return writer.it
        case "subject":
            return writer.subject or "that unit"
        case "other":
            return _OTHERS.get(writer.event, "the source")
    return f"the {id_in_words(name)}"


def _in_event(writer: Writer, field: str) -> str:
    event = writer.event
    if event == "attacks" and field in ("source", "target"):
        return "the defender" if field == "target" else writer.subject or "the attacker"
    if field == "source" and event.startswith("card_") and writer.subject.startswith("that"):
        return "its player"
    if field == "source":
        return "you" if event.startswith("card_") else _SOURCES.get(event, "the source")
    if field == "target":
        return "the card's target" if event == "card_played" else writer.subject or "that unit"
    if field == "element":
        return "the damage"
    return "it" if field == "card" and writer.card_is_it else f"that {id_in_words(field)}"


def _picked(writer: Writer, items: ast.expr, name: str, key: ast.expr | None) -> str:
    phrase = noun_phrase_of(writer, items)
    if phrase.is_single:
        return phrase.whole
    if name == "random":
        return f"a random {phrase.named()}"
    if key is None:
        return end_of(phrase, name)
    is_highest = name == "highest"
    match key:
        case ast.Attribute(ast.Attribute(ast.Name("it"), "status"), id):
            extreme = f"{'most' if is_highest else 'least'} {writer.name_of(id, 'status')}"
        case _ if ast.unparse(key) in _EXTREMES:
            extreme = _EXTREMES[ast.unparse(key)][is_highest]
        case _:
            return f"the {phrase.named()} for which {writer.for_item(phrase).number(key)} is {name}"
    return f"the {phrase.named()} with the {extreme}"
