"""What the operators of the expression language do, for the compiler and for rules text alike."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Final

from gcs.content.fields import LARGEST

ARITHMETIC: Final[dict[type, Callable[[Any, Any], Any]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: Fraction(left, right) if right else 0,
    ast.FloorDiv: lambda left, right: left // right if right else 0,
    ast.Mod: lambda left, right: left % right if right else 0,
}
ORDERINGS: Final[dict[type, Callable[[Any, Any], bool]]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
COMPARISONS: Final = ORDERINGS | {ast.Eq: operator.eq, ast.NotEq: operator.ne}


def within_bounds(number: int | Fraction) -> int | Fraction:
    return LARGEST if number > LARGEST else -LARGEST if number < -LARGEST else number
