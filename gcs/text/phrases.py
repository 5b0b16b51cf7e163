"""What is known of an expression before it is put into words: who speaks, its value, its sort."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from fractions import Fraction
from typing import Final, Literal, NamedTuple, TypeAlias

from gcs.content.fields import LARGEST
from gcs.content.operators import ARITHMETIC, COMPARISONS, within_bounds
from gcs.model.specs import Rational
from gcs.text.grammar import numeral

__all__ = ["Voice", "numeral"]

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
_LISTS: Final = ("cards", "units", "played", "hits", "kinds", "enchantments", "where", "take")
_THINGS: Final = (
    *("self", "target", "player", "opponent", "hero", "foe_hero"),
    *("this", "it", "card", "target_card", "ritual", "equipment"),
)
PICKS: Final = ("first", "last", "random", "lowest", "highest")

Speaker: TypeAlias = Literal[
    "card",
    "relic",
    "encounter",
    "event",
    "hero",
    "status",
    "unit",
    "enemy",
    "minion",
    "enchantment",
]
_SELVES: Final = {"minion": "this minion", "enchantment": "the enchanted minion"}


class Voice(NamedTuple):
    """Whose text is being written, and the numbers that its names stand for."""

    speaker: Speaker
    numbers: Mapping[str, Rational] = {}
    on_board: bool = False
    """It belongs to a game of minions, where whatever is summoned or dies is one."""
    energy: str = "energy"
    """What its rule set calls energy."""

    @property
    def is_event(self) -> bool:
        """Between battles there are no piles, and whatever happens lasts for the run."""
        return self.speaker == "event"

    @property
    def is_player(self) -> bool:
        """Whether `self` is "you". Otherwise it is "it"."""
        return self.speaker in ("card", "relic", "encounter", "event", "hero")

    @property
    def is_yours(self) -> bool:
        """Whether `self` is on the reader's side."""
        return self.is_player or self.speaker == "minion"

    @property
    def is_in_play(self) -> bool:
        """Whether it is a card whose `self` is a minion. It gives orders, as any card does."""
        return self.speaker in _SELVES

    @property
    def me(self) -> str:
        return "you" if self.is_player else _SELVES.get(self.speaker, "it")


def fixed(node: ast.expr, numbers: Mapping[str, Rational]) -> Rational | None:
    """Its value, if the battle has no say in that."""
    match node:
        case ast.Constant(value=int() | float() as value):
            return Fraction(repr(value + 0)) if abs(value) <= LARGEST else LARGEST
        case ast.Name(id=name):
            return numbers.get(name, {"true": 1, "false": 0}.get(name.lower()))
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            if (number := fixed(operand, numbers)) is not None:
                return -number if isinstance(sign, ast.USub) else number
        case ast.BinOp(left, op, right):
            first, second = fixed(left, numbers), fixed(right, numbers)
            if first is not None and second is not None:
                return within_bounds(ARITHMETIC[type(op)](first, second))
        case ast.Call(ast.Name("min" | "max" as name), arguments):
            known = [one for item in arguments if (one := fixed(item, numbers)) is not None]
            if len(known) == len(arguments):
                return min(known) if name == "min" else max(known)
    return None


def decided(node: ast.expr, numbers: Mapping[str, Rational]) -> bool | None:
    """Whether a condition holds, if the battle has no say in that."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            verdict = decided(operand, numbers)
            return None if verdict is None else not verdict
        case ast.Compare(left, [op], [right]) if type(op) in COMPARISONS:
            first, second = fixed(left, numbers), fixed(right, numbers)
            if first is not None and second is not None:
                return COMPARISONS[type(op)](first, second)
        case ast.BoolOp(joiner, values):
            verdicts = {decided(value, numbers) for value in values}
            settling = isinstance(joiner, ast.Or)
            return settling if settling in verdicts else None if None in verdicts else not settling
    number = fixed(node, numbers)
    return None if number is None else bool(number)


def unsigned(node: ast.expr, numbers: Mapping[str, Rational]) -> tuple[ast.expr, bool]:
    """An amount without its minus, and whether it had one."""
    if (number := fixed(node, numbers)) is not None:
        return (ast.UnaryOp(ast.USub(), node), True) if number < 0 else (node, False)
    match node:
        case ast.UnaryOp(ast.USub(), operand) | ast.BinOp(ast.Constant(0), ast.Sub(), operand):
            inner, negative = unsigned(operand, numbers)
            return inner, not negative
        case ast.BinOp(left, ast.Mult() | ast.Div() as op, right):
            (left, first), (right, second) = unsigned(left, numbers), unsigned(right, numbers)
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
            return name in PILES or name in SIDES
        case ast.Attribute(ast.Attribute(_, "status" | "tag" | "value" | "relic")):
            return False
        case ast.Attribute(ast.Name("pool")) | ast.List() | ast.Tuple():
            return True
        case ast.Attribute(_, name) | ast.Call(ast.Attribute(_, name)):
            return name in PILES or name in _LISTS
        case ast.IfExp(_, body):
            return is_list(body)
    return False


def is_thing(node: ast.expr) -> bool:
    """Whether it is a unit, a card or a list, and so not a number or a condition."""
    match node:
        case ast.Name(name) if not is_list(node):
            return name in _THINGS
        case ast.Attribute(ast.Name("event"), name):
            return name != "amount"
        case ast.Attribute(owner, "card" | "unit"):
            return is_thing(owner) or ast.unparse(owner) in ("subject", "other")
        case ast.IfExp(_, body):
            return is_thing(body)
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


def all_of(parts: list[ast.expr]) -> ast.expr:
    return parts[0] if len(parts) == 1 else ast.BoolOp(ast.And(), parts)
