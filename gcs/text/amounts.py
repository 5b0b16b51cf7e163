"""Numbers in English: "6 damage, plus 2 for each attack card in your deck"."""

from __future__ import annotations

import ast
from math import floor
from typing import TYPE_CHECKING, Final, NamedTuple

from gcs.content.expression import meaning_of
from gcs.text.grammar import id_in_words, join_list, join_words, numeral, possessive
from gcs.text.noun_phrases import noun_phrase_of
from gcs.text.syntax import is_entity, method_of, without_sign

if TYPE_CHECKING:
    from gcs.text.writer import Writer

# For each tally: its verb, its singular noun and its plural noun.
HISTORY: Final = {
    "hp_lost": ("lost", "HP", "HP"),
    "times_hurt": ("lost HP", "time", "times"),
    "damage_dealt": ("dealt", "damage", "damage"),
    "cards_played": ("played", "card", "cards"),
    "cards_drawn": ("drawn", "card", "cards"),
    "cards_discarded": ("discarded", "card", "cards"),
    "cards_exhausted": ("exhausted", "card", "cards"),
}
_NAMES: Final = {
    "room": "the room left on the board",
    "gold": "your gold",
    "turn": "the turn number",
    "hand_max": "your hand limit",
    "stacks": "its stacks",
    "repeats": "the times running that it has made its last move",
}
_EVENT_AMOUNTS: Final = {
    "attacked": "the HP lost",
    "damaged": "the HP lost",
    "healed": "the HP healed",
    "armor_gained": "the armor gained",
    "card_played": "the energy paid",
    "status_gained": "the stacks gained",
    "status_lost": "the stacks lost",
    "armor_broken": "the armor broken",
    "bought": "the gold paid",
}
_OPERATORS: Final[dict[type, str]] = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.Div: "divided by",
    ast.FloorDiv: "divided by",
}
_FLAGS: Final = (
    *("alive", "upgradable", "upgraded", "playing"),
    *("attacks", "acts", "is_minion", "exists"),
)
_SHARES: Final = {"2": "half", "3": "a third of", "4": "a quarter of", "10": "a tenth of"}


class Quantity(NamedTuple):
    """A figure that goes before a noun, and the words that go after. Either may be empty."""

    figure: str
    tail: str = ""


def figure(writer: Writer, node: ast.expr) -> str:
    """An amount short enough to stand before a noun, such as "6", "X+1" or "2-5"; or nothing."""
    if (value := writer.constant_value(node)) is not None:
        return numeral(value)
    if (meaning := meaning_of(node)) and meaning.sort == "figure":
        return meaning.words
    match node:
        case ast.Name("x"):
            return "X"
        case ast.Call(ast.Name("roll"), [low, high]):
            ends = figure(writer, low), figure(writer, high)
            return " to ".join(ends) if all(ends) else ""
        case ast.BinOp(left, op, right):
            first, second = figure(writer, left), figure(writer, right)
            if isinstance(op, ast.Mult) and "X" in (first, second):
                other = second if first == "X" else first
                return f"{other}X" if other.isdigit() else ""
            if isinstance(op, ast.Add | ast.Sub) and "X" in first + second:
                sign = "+" if isinstance(op, ast.Add) else "-"
                return first + sign + second if first.isalnum() and second.isalnum() else ""
    return ""


def history(writer: Writer, node: ast.expr) -> tuple[ast.expr, str, str] | None:
    """For a tally such as `this_turn.hp_lost`: its unit, its name and its period."""
    match node:
        case ast.Attribute(ast.Name("this_turn" | "this_battle" as span), tally):
            owner: ast.expr = ast.Name("self")
        case ast.Attribute(ast.Attribute(owner, "this_turn" | "this_battle" as span), tally):
            pass
        case _:
            return None
    return (owner, tally, id_in_words(span)) if tally in HISTORY else None


def countable(writer: Writer, node: ast.expr, many: bool = False) -> str:
    """What the amount counts, such as "card in your hand". Empty if it is not a count."""
    if past := history(writer, node):
        owner, tally, span = past
        verb, *nouns = HISTORY[tally]
        return f"{nouns[many]} {writer.noun(owner)} {verb.replace('drawn', 'drew')} {span}"
    match method_of(node):
        case (items, "count", _):
            return noun_phrase_of(writer, items).named(many)
    match node:
        case ast.Name("stacks") if writer.constant_value(node) is None:
            return "stack" + "s" * many
        case ast.Attribute(ast.Name(), "killed"):
            return f"unit{'s' * many} killed"
        case ast.Attribute(ast.Name(name), "amount") if name in writer.results:
            done = writer.results[name]
            if done.noun in ("card", "unit"):
                return f"{done.noun}{'s' * many} {done.participle}"
    return ""


def _rate(writer: Writer, node: ast.expr) -> Quantity | None:
    """The amount as a rate, such as "2" and "for each enemy", if it is one."""
    if each := countable(writer, node):
        return Quantity("1", "per stack" if each == "stack" else f"for each {each}")
    match node:
        case ast.BinOp(left, ast.FloorDiv(), right) if figure(writer, right).isdigit():
            if many := countable(writer, left, many=True):
                return Quantity("1", f"for every {figure(writer, right)} {many}")
        case ast.BinOp(left, ast.Mult(), right):
            for size, counted in ((left, right), (right, left)):
                meaning = meaning_of(counted)
                if meaning and meaning.sort == "resource" and figure(writer, size):
                    one = writer.resource(ast.unparse(counted), is_one=True)
                    return Quantity(figure(writer, size), f"for each {one} you have")
                rate = _rate(writer, counted)
                if rate and rate.figure == "1" and figure(writer, size):
                    return Quantity(figure(writer, size), rate.tail)
    return None


def quantity(writer: Writer, node: ast.expr, exact: bool = False) -> Quantity:
    """Unless it is `exact`, a constant amount is rounded down, as a step's is."""
    if (value := writer.constant_value(node)) is not None:
        return Quantity(numeral(value if exact else floor(value)))
    if short := figure(writer, node):
        return Quantity(short)
    if rate := _rate(writer, node):
        return Quantity(rate.figure, f" {rate.tail}")
    match node:
        case ast.BinOp(left, ast.Add(), right) if figure(writer, right):
            if not figure(writer, left) and _rate(writer, left):
                return quantity(writer, ast.BinOp(right, ast.Add(), left), exact)
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            base = quantity(writer, left, exact=True)
            if base.figure and not isinstance(left, ast.Call | ast.IfExp):
                more = f", {_OPERATORS[type(op)]} {_term(writer, right)}"
                return Quantity(base.figure, base.tail + more)
        case ast.Call(ast.Name("min" | "max" as name), [first, second]):
            free, limit = (second, first) if figure(writer, first) else (first, second)
            if end := figure(writer, limit):
                inner = quantity(writer, free, exact)
                note = f" (at {'most' if name == 'min' else 'least'} {end})"
                return Quantity(inner.figure, inner.tail + note)
        case ast.IfExp(test, body, otherwise) if figure(writer, otherwise):
            other = f", or {_term(writer, body)} if {writer.holds(test)}"
            return Quantity(quantity(writer, otherwise, exact).figure, other)
    return Quantity("", f" equal to {number(writer, node)}")


def _term(writer: Writer, node: ast.expr) -> str:
    if isinstance(node, ast.IfExp) and writer.constant_value(node.orelse) == 0:
        return f"{_term(writer, node.body)} if {writer.holds(node.test)}"
    rate = _rate(writer, node)
    return join_words(*rate) if rate else _grouped(writer, node)


def _grouped(writer: Writer, node: ast.expr) -> str:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)
    text = number(writer, node)
    return f"({text})" if (is_sum or isinstance(node, ast.IfExp)) and " " in text else text


def number(writer: Writer, node: ast.expr) -> str:
    """An amount as a noun phrase, such as "half your max HP"."""
    if short := figure(writer, node):
        return short
    if (past := history(writer, node)) and not HISTORY[past[1]][2].endswith("s"):
        return f"the {countable(writer, node)}"
    if (meaning := meaning_of(node)) and not is_entity(node):
        is_held = meaning.sort == "resource"
        return f"your {writer.keyword(meaning.words)}" if is_held else meaning.words
    if isinstance(node, ast.Name) and node.id in writer.changing - {"stacks"}:
        return f"this card's {id_in_words(node.id)}"
    if isinstance(node, ast.Name) and node.id == "energy":
        return f"your {writer.perspective.energy}"
    if isinstance(node, ast.Name):
        return (
            writer.noun(node)
            if is_entity(node)
            else _NAMES.get(node.id, f"the {id_in_words(node.id)}")
        )
    if many := countable(writer, node, many=True):
        return f"the number of {many}"
    match method_of(node):
        case (items, "sum", ast.expr() as part):
            phrase = noun_phrase_of(writer, items)
            each = number(writer.for_item(phrase, "it"), part)
            if phrase.is_single:
                return number(writer.for_item(phrase, phrase.whole), part)
            if each.startswith("its ") and isinstance(part, ast.Attribute):
                if phrase.all == "them":
                    return f"their total {each.removeprefix('its ')}"
                return f"the total {each.removeprefix('its ')} of {phrase.all}"
            return f"the total, for each {phrase.named()}, of {each}"
        case (items, "different" | "most_alike" as method, ast.expr() as part):
            phrase = noun_phrase_of(writer, items)
            each = number(writer.for_item(phrase, "it"), part)
            is_own = each.startswith("its ") and isinstance(part, ast.Attribute)
            same = each.removeprefix("its ") if is_own else f"value of {each}"
            if method == "different":
                return f"the number of {phrase.named(many=True)} that differ in {same}"
            return f"the most {phrase.named(many=True)} with the same {same}"
    if is_entity(node):
        return writer.noun(node)
    match node:
        case ast.Constant(value):
            return id_in_words(str(value))
        case ast.Attribute(owner, field) if field not in _FLAGS:
            return _field(writer, node, owner, field)
        case ast.UnaryOp(ast.USub(), operand):
            return f"minus {_grouped(writer, operand)}"
        case ast.UnaryOp(ast.UAdd(), operand):
            return number(writer, operand)
        case ast.BinOp(left, op, right):
            return _arithmetic(writer, left, op, right)
        case ast.IfExp(test, body, otherwise):
            yes, no = _grouped(writer, body), _grouped(writer, otherwise)
            return f"{yes} if {writer.holds(test)}, or else {no}"
        case ast.Call(ast.Name(name), arguments):
            return _function(writer, name, arguments)
    return f"1 if {writer.holds(node)}"


def _function(writer: Writer, name: str, arguments: list[ast.expr]) -> str:
    parts = [_grouped(writer, argument) for argument in arguments]
    match name, arguments:
        case "abs", [ast.BinOp(left, ast.Sub(), right)]:
            return f"the gap between {_grouped(writer, left)} and {_grouped(writer, right)}"
        case "roll", _:
            return f"a random number from {' to '.join(parts)}"
    lead = {"min": "the lowest of", "max": "the highest of", "abs": "the size of"}
    return f"{lead.get(name, f'the {name} of')} {join_list(parts)}"


def _arithmetic(writer: Writer, left: ast.expr, op: ast.operator, right: ast.expr) -> str:
    if isinstance(op, ast.Mult) and writer.constant_value(right) is not None:
        left, right = right, left
    first, second = _grouped(writer, left), _grouped(writer, right)
    if isinstance(op, ast.Add | ast.Sub):
        size, negative = without_sign(right, writer.perspective.numbers)
        sign = "minus" if negative != isinstance(op, ast.Sub) else "plus"
        return f"{number(writer, left)} {sign} {_grouped(writer, size)}"
    if isinstance(op, ast.Mult):
        factor = writer.constant_value(left)
        if factor is not None and 0 < factor < 1:
            return f"half {second}" if first == "0.5" else f"{numeral(factor * 100)}% of {second}"
        return {"1": second, "2": f"twice {second}"}.get(first, f"{first} times {second}")
    if second in ("10", "100") and isinstance(left, ast.BinOp) and isinstance(left.op, ast.Mult):
        for part, whole in ((left.left, left.right), (left.right, left.left)):
            if (share := writer.constant_value(part)) and share > 0 and not isinstance(op, ast.Mod):
                return f"{numeral(share * (100 // int(second)))}% of {_grouped(writer, whole)}"
    if isinstance(right, ast.BinOp) and " " in second and not second.startswith("("):
        second = f"({second})"
    if isinstance(op, ast.Mod):
        return f"the remainder of {first} divided by {second}"
    return f"{_SHARES[second]} {first}" if second in _SHARES else f"{first} divided by {second}"


def _field(writer: Writer, node: ast.expr, owner: ast.expr, field: str) -> str:
    match owner:
        case ast.Name("event"):
            if writer.is_before and writer.event != "card_played":
                return "that amount"
            id, _, change = writer.event.rpartition("_")
            if change in ("gained", "spent") and id in (
                "energy",
                "gold",
                "hp",
                *writer.content.resources,
            ):
                return f"the {writer.resource(id)} {change}"
            return _EVENT_AMOUNTS.get(writer.event, "that amount")
        case ast.Name(name) if not is_entity(owner) and field in ("amount", "hp_lost"):
            done = writer.results.get(name)
            if field == "hp_lost":
                return "the HP lost"
            return f"the {done.noun} {done.participle}" if done else "that amount"
        case ast.Name() if field == "excess" and not is_entity(owner):
            return "the damage beyond the kill"
        case ast.Attribute(holder, "keyword" | "resource" as sort):
            owner, name = holder, writer.name_of(field, sort)
        case ast.Attribute(_, "tag" | "relic"):
            return f"1 if {writer.holds(node)}"
        case ast.Attribute(holder, "status") if ast.unparse(holder) != "event":
            owner, name = holder, writer.name_of(field, "status")
        case ast.Attribute(holder, "value"):
            owner, name = holder, id_in_words(field)
        case ast.Attribute(holder, "intent"):
            owner, name = holder, f"intended {id_in_words(field)}"
        case _:
            words = {"id": "name", "energy": writer.perspective.energy, "current_cost": "cost"}
            name = words.get(field, id_in_words(field))
    whose = writer.noun(owner)
    return f"the {name} of {whose}" if whose.count(" ") > 2 else f"{possessive(whose)} {name}"
