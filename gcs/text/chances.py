"""A condition on a roll, as odds: "half of the time"."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from fractions import Fraction
from math import floor
from typing import Final

from gcs.content.operators import COMPARISONS
from gcs.model.specs import Rational
from gcs.text.syntax import constant_value

_MOST_FACES: Final = 1000


def chance_in_words(node: ast.expr, numbers: Mapping[str, Rational]) -> str:
    """Empty unless it compares one roll with a number, and may go either way."""
    match node:
        case ast.Compare(ast.Call(ast.Name("roll"), [first, second]), [op], [other]):
            low, high, limit = (constant_value(one, numbers) for one in (first, second, other))
            if low is None or high is None or limit is None or type(op) not in COMPARISONS:
                return ""
            faces = range(floor(min(low, high)), floor(max(low, high)) + 1)
            if len(faces) <= _MOST_FACES:
                hits = sum(COMPARISONS[type(op)](face, limit) for face in faces)
                return _odds(Fraction(hits, len(faces)))
    return ""


def _odds(chance: Fraction) -> str:
    if chance in (0, 1):
        return ""
    if chance == Fraction(1, 2):
        return "half of the time"
    if (chance * 100).denominator == 1:
        return f"{chance * 100}% of the time"
    return f"{chance.numerator} time{'s' * (chance.numerator > 1)} in {chance.denominator}"
