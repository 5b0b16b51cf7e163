"""Comparisons as quantities: "3 or more", "no", "at most half your max HP"."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from gcs.text.writer import Writer

OPPOSITE: Final[dict[type, type]] = {
    **{ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.In: ast.NotIn},
    **{ast.NotEq: ast.Eq, ast.GtE: ast.Lt, ast.LtE: ast.Gt, ast.NotIn: ast.In},
}
_MIRRORED: Final[dict[type, type]] = {
    **{ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Eq: ast.Eq},
    **{ast.Gt: ast.Lt, ast.GtE: ast.LtE, ast.NotEq: ast.NotEq},
}
RELATIONS: Final[dict[type, str]] = {
    ast.Eq: "",
    ast.NotEq: "not",
    ast.Lt: "less than",
    ast.LtE: "at most",
    ast.Gt: "more than",
    ast.GtE: "at least",
}
_SOME: Final = ((ast.Gt, 0), (ast.GtE, 1), (ast.NotEq, 0))
_NONE: Final = ((ast.Eq, 0), (ast.LtE, 0), (ast.Lt, 1))


def oriented(
    writer: Writer, left: ast.expr, op: type, right: ast.expr
) -> tuple[ast.expr, type, ast.expr]:
    """The same comparison, with its constant side on the right."""
    if op in _MIRRORED and (
        isinstance(left, ast.Constant) or writer.constant_value(left) is not None
    ):
        return right, _MIRRORED[op], left
    return left, op, right


def bound(writer: Writer, op: type, limit: ast.expr, bare: bool = False) -> str:
    """The words before a noun: "" for some, "no" for none, or such as "at least 3".

    With `bare`, no noun follows, so the number is always spelt out.
    """
    number, value = writer.number(limit), writer.constant_value(limit)
    if bare:
        return f"{RELATIONS[op]} {number}".strip().replace("not ", "other than ", op is ast.NotEq)
    if (op, value) in _SOME:
        return ""
    if (op, value) in _NONE:
        return "no"
    relations: dict[type, str] = {**RELATIONS, ast.Eq: "exactly", ast.NotEq: "other than"}
    return f"{relations[op]} {number}"
