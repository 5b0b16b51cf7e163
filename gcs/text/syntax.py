"""What can be told from an expression's syntax tree: its constant value, sign and type."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from fractions import Fraction
from typing import Final

from gcs.content.expression import meaning_of
from gcs.content.fields import LARGEST
from gcs.content.operators import ARITHMETIC, COMPARISONS, within_bounds
from gcs.model.specs import Rational

PILES: Final = {
    "hand": "your hand",
    "draw_pile": "your draw pile",
    "discard_pile": "your discard pile",
    "exhaust_pile": "your exhaust pile",
    "in_play": "play",
    "deck": "your deck",
    "graveyard": "your graveyard",
}
SIDES: Final = (
    "enemies",
    "foes",
    "allies",
    "team",
    "everyone",
    "minions",
    "foe_minions",
    "all_minions",
)
_LISTS: Final = (
    *("cards", "units", "played", "hits", "kinds"),
    *("enchantments", "adjacent", "where", "take"),
)
NEIGHBOURS: Final = ("left", "right", "opposite")
_ENTITIES: Final = (
    *("self", "target", "player", "opponent", "hero", "foe_hero"),
    *("this", "it", "card", "target_card", "ritual", "equipment"),
)
PICKS: Final = ("first", "last", "random", "lowest", "highest")


def constant_value(node: ast.expr, numbers: Mapping[str, Rational]) -> Rational | None:
    """Its value, or `None` if that depends on the battle."""
    match node:
        case ast.Constant(value=int() | float() as value):
            return Fraction(repr(value + 0)) if abs(value) <= LARGEST else LARGEST
        case ast.Name(id=name):
            return numbers.get(name, {"true": 1, "false": 0}.get(name.lower()))
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            if (number := constant_value(operand, numbers)) is not None:
                return -number if isinstance(sign, ast.USub) else number
        case ast.BinOp(left, op, right):
            first, second = constant_value(left, numbers), constant_value(right, numbers)
            if first is not None and second is not None:
                return within_bounds(ARITHMETIC[type(op)](first, second))
        case ast.Call(ast.Name("min" | "max" as name), arguments):
            known = [
                one for item in arguments if (one := constant_value(item, numbers)) is not None
            ]
            if len(known) == len(arguments):
                return min(known) if name == "min" else max(known)
    return None


def constant_truth(node: ast.expr, numbers: Mapping[str, Rational]) -> bool | None:
    """Whether a condition holds, or `None` if that depends on the battle."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            verdict = constant_truth(operand, numbers)
            return None if verdict is None else not verdict
        case ast.Compare(left, [op], [right]) if type(op) in COMPARISONS:
            first, second = constant_value(left, numbers), constant_value(right, numbers)
            if first is not None and second is not None:
                return COMPARISONS[type(op)](first, second)
        case ast.BoolOp(joiner, values):
            verdicts = {constant_truth(value, numbers) for value in values}
            settling = isinstance(joiner, ast.Or)
            return settling if settling in verdicts else None if None in verdicts else not settling
    number = constant_value(node, numbers)
    return None if number is None else bool(number)


def without_sign(node: ast.expr, numbers: Mapping[str, Rational]) -> tuple[ast.expr, bool]:
    """An amount without its minus, and whether it had one."""
    if (number := constant_value(node, numbers)) is not None:
        return (ast.UnaryOp(ast.USub(), node), True) if number < 0 else (node, False)
    match node:
        case ast.UnaryOp(ast.USub(), operand) | ast.BinOp(ast.Constant(0), ast.Sub(), operand):
            inner, negative = without_sign(operand, numbers)
            return inner, not negative
        case ast.BinOp(left, ast.Mult() | ast.Div() as op, right):
            (left, first), (right, second) = (
                without_sign(left, numbers),
                without_sign(right, numbers),
            )
            if first or second:
                return ast.BinOp(left, op, right), first != second
    return node, False


def method_of(node: ast.expr) -> tuple[ast.expr, str, ast.expr | None] | None:
    """The list, the name and the argument of a list method, however it was spelt."""
    match node:
        case ast.Call(ast.Name("count" | "random" as name), [items]):
            return items, name, None
        case ast.Call(ast.Attribute(items, name), arguments):
            return items, name, arguments[0] if arguments else None
        case ast.Attribute(items, name) if is_list(items):
            return items, name, None
    return None


def is_list(node: ast.expr) -> bool:
    match node:
        case ast.Name(name):
            if meaning := meaning_of(node):
                return meaning.sort in ("zone", "cards")
            return name in PILES or name in SIDES
        case ast.Attribute(
            ast.Attribute(_, "status" | "tag" | "value" | "relic" | "keyword" | "resource")
        ):
            return False
        case ast.Attribute(ast.Name("pool")) | ast.List() | ast.Tuple():
            return True
        case ast.Attribute(_, name) | ast.Call(ast.Attribute(_, name)):
            return name in PILES or name in _LISTS
        case ast.IfExp(_, body):
            return is_list(body)
    return False


def is_entity(node: ast.expr) -> bool:
    """Whether it is a unit, a card or a list, and so not a number or a condition."""
    match node:
        case ast.Name(name) if not is_list(node):
            meaning = meaning_of(node)
            return meaning.sort in ("card", "encounter") if meaning else name in _ENTITIES
        case ast.Attribute(ast.Name("event"), name):
            return name != "amount"
        case ast.Attribute(owner, "card" | "unit" | "left" | "right" | "opposite") if not is_list(
            node
        ):
            return is_entity(owner) or ast.unparse(owner) in ("subject", "other")
        case ast.IfExp(_, body):
            return is_entity(body)
    method = method_of(node)
    return is_list(node) or (method is not None and method[1] in PICKS)


def conjuncts(node: ast.expr | None) -> list[ast.expr]:
    """The conditions that must all hold."""
    match node:
        case None:
            return []
        case ast.BoolOp(ast.And(), values):
            return [part for value in values for part in conjuncts(value)]
        case ast.Compare(left, ops, rights) if len(ops) > 1:
            links = zip([left, *rights], ops, rights, strict=False)
            return [ast.Compare(first, [op], [second]) for first, op, second in links]
    return [node]


def word_in(test: ast.expr | None, subject: str) -> tuple[str, ast.expr | None]:
    """The word that a condition says `subject` is, if it says one; and the rest of it."""
    parts = conjuncts(test)
    for part in parts:
        match part:
            case ast.Compare(left, [ast.Eq()], [ast.Constant(str() as word)]) if word:
                if ast.unparse(left) == subject:
                    rest = [one for one in parts if one is not part]
                    return word, all_of(rest) if rest else None
    return "", test


def all_of(parts: list[ast.expr]) -> ast.expr:
    return parts[0] if len(parts) == 1 else ast.BoolOp(ast.And(), parts)
