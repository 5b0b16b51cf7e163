"""Expressions in English."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from gcs.battle.specs import Rational
from gcs.battle.text.spans import marked

if TYPE_CHECKING:
    from gcs.battle.content import Content

_NAMES: Final = {
    "target": "the target",
    "player": "you",
    "hero": "its hero",
    "foe_hero": "the opposing hero",
    "enemies": "all enemies",
    "foes": "all foes",
    "allies": "all allies",
    "team": "the whole side",
    "hand": "your hand",
    "draw_pile": "your draw pile",
    "discard_pile": "your discard pile",
    "exhaust_pile": "your exhausted cards",
    "in_play": "your cards in play",
    "deck": "your deck",
    "energy": "your energy",
    "gold": "your gold",
    "turn": "the turn number",
    "this": "this card",
    "card": "the card",
    "x": "X",
    "stacks": "X",
}
_EVENT: Final = {
    "source": "the source",
    "target": "the target",
    "amount": "that amount",
    "card": "that card",
}
_OPERATORS: Final = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.Div: "divided by",
    ast.FloorDiv: "divided by",
    ast.Mod: "modulo",
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Lt: "is below",
    ast.LtE: "is at most",
    ast.Gt: "is above",
    ast.GtE: "is at least",
    ast.In: "is in",
    ast.NotIn: "is not in",
    ast.And: "and",
    ast.Or: "or",
}


class Voice(NamedTuple):
    """Whose text is being written, and the numbers that its names stand for."""

    speaker: Literal["card", "relic", "encounter", "status", "unit", "enemy"]
    numbers: Mapping[str, Rational] = {}

    @property
    def is_player(self) -> bool:
        return self.speaker in ("card", "relic", "encounter")


def numeral(number: Rational) -> str:
    return str(number) if Fraction(number).denominator == 1 else f"{float(number):g}"


class Phraser:
    def __init__(self, content: Content, voice: Voice) -> None:
        self.content = content
        self.voice = voice

    def number(self, node: ast.expr) -> Rational | None:
        """Its value, if that is fixed."""
        match node:
            case ast.Constant(value=int() | float() as value):
                return Fraction(repr(value + 0))
            case ast.Name(id=name):
                return self.voice.numbers.get(name)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                number = self.number(operand)
                return None if number is None else -number
        return None

    def phrase(self, node: ast.expr) -> str:
        if (number := self.number(node)) is not None:
            return numeral(number)
        match node:
            case ast.Constant(value=value):
                return str(value)
            case ast.Name(id="self"):
                return "you" if self.voice.is_player else "it"
            case ast.Name(id="foes") if self.voice.is_player:
                return "all enemies"
            case ast.Name(id=name):
                return _NAMES.get(name, name.replace("_", " "))
            case ast.Attribute(value=ast.Name(id="event"), attr=field) if field in _EVENT:
                return _EVENT[field]
            case ast.Attribute(value=ast.Attribute(value=owner, attr="status"), attr=id) if (
                id in self.content.statuses
            ):
                return self._possessive(owner, marked(self.content.statuses[id].name, "keyword"))
            case ast.Attribute(value=ast.Attribute(value=owner, attr="tag"), attr=tag):
                return f"{self.phrase(owner)} is tagged {tag}"
            case ast.Attribute(value=owner, attr="random") | ast.Call(ast.Name("random"), [owner]):
                return f"a random {self.each(owner)}"
            case ast.Attribute(value=owner, attr=field):
                return self._possessive(owner, field.replace("_", " ").replace("hp", "HP"))
            case ast.Call(ast.Name("count"), [items]):
                return f"the number of each {self.each(items)}"
            case ast.Call(ast.Name("roll"), [low, high]):
                return f"{self.phrase(low)} to {self.phrase(high)}"
            case ast.BinOp(left, op, right):
                return f"{self.phrase(left)} {_OPERATORS[type(op)]} {self.phrase(right)}"
            case ast.Compare(left, [op], [right]):
                return f"{self.phrase(left)} {_OPERATORS[type(op)]} {self.phrase(right)}"
            case ast.BoolOp(op, values):
                return f" {_OPERATORS[type(op)]} ".join(map(self.phrase, values))
        return ast.unparse(node)

    def each(self, node: ast.expr) -> str:
        """One item of a list, with no article."""
        whole = self.phrase(node)
        singular = {"all enemies": "enemy", "all foes": "foe", "all allies": "ally"}
        return singular.get(whole, f"card in {whole}" if whole.startswith("your") else whole)

    def _possessive(self, owner: ast.expr, thing: str) -> str:
        whose = self.phrase(owner)
        return f"{ {'you': 'your', 'it': 'its'}.get(whose) or whose + chr(39) + 's' } {thing}"
