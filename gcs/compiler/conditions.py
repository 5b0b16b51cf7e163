"""Compiles a condition twice: to be tested, and to be tested while noting the values it reads.

The second form is built on first use, so a battle with no listener never pays for it.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import Any, Final

from gcs.compiler.expressions import ExpressionCompiler, TypedExpression
from gcs.compiler.functions import FUNCTIONS
from gcs.compiler.scope import Scope, SymbolTable
from gcs.content.expression import Expression
from gcs.model.entities import DRAW, Card, Unit
from gcs.model.frames import Frame
from gcs.model.specs import Condition, Getter
from gcs.model.state import State
from gcs.text.arithmetic import figure
from gcs.text.spans import plain
from gcs.text.writer import Writer

_READ: Final[ContextVar[list[str]]] = ContextVar("read")


class _NotingCompiler(ExpressionCompiler):
    """Notes each operand, such as `self.hp` or `count(hand)`, as it is read."""

    _is_in_operand = False

    def _expect(self, node: ast.expr, *wanted: str) -> TypedExpression:
        if self._is_in_operand or not isinstance(node, ast.Name | ast.Attribute | ast.Call):
            return super()._expect(node, *wanted)
        # The arguments of `min` and the like are operands of their own.
        self._is_in_operand = not (
            isinstance(node, ast.Call) and ast.unparse(node.func) in FUNCTIONS
        )
        typed = super()._expect(node, *wanted)
        self._is_in_operand = False
        name, get, type = ast.unparse(node), typed.get, typed.type

        def noting(state: State, frame: Frame) -> Any:
            value = get(state, frame)
            _READ.get().append(f"{name} = {_shown(value, type)}")
            return value

        return typed if typed.constant is not None else typed._replace(get=noting)


def _shown(value: Any, type: str) -> str:
    if type == "text":
        return f"'{value}'"
    if type == "flag":
        return "true" if value else "false"
    if type == "number":
        return str(int(value)) if isinstance(value, int) else figure(float(value))
    if type in ("units", "cards"):
        return f"{len(value)} {type[:-1] if len(value) == 1 else type}"
    if type in ("texts", "numbers"):
        return f"[{', '.join(_shown(item, type[:-1]) for item in value)}]"
    if isinstance(value, Card) and value.zone == DRAW:
        return "a card in the draw pile"
    if isinstance(value, Card | Unit):
        return value.spec.name
    return f"'{value}'" if isinstance(value, str) else f"the {type}"


def compile_condition(
    holds: Getter, expression: Expression, scope: Scope, symbols: SymbolTable
) -> Condition:
    @cache
    def noting() -> Getter:
        return _NotingCompiler(expression, scope, symbols).compile("flag").get

    def explain(state: State, frame: Frame) -> tuple[bool, str]:
        read: list[str] = []
        token = _READ.set(read)
        try:
            return bool(noting()(state, frame)), ", ".join(dict.fromkeys(read))
        finally:
            _READ.reset(token)

    return Condition(holds, expression, explain)


def reason_for(
    expression: Expression, scope: Scope, symbols: SymbolTable, writer: Callable[[str, str], Writer]
) -> Callable[[State, Frame, str], str]:
    """Words for why a condition holds: of an `or`, the first part that does.

    The result takes the name of the unit that it is about; `writer`, that and the word for energy.
    """
    tree = expression.tree
    parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.Or) else [tree]

    @cache
    def test(part: ast.expr) -> Getter:
        return ExpressionCompiler(Expression("", part), scope, symbols).compile("flag").get

    @cache
    def words(part: ast.expr, subject: str, energy: str) -> str:
        written = writer(subject, energy)
        return "" if written.constant_truth(part) else plain(written.holds(part))

    def reason(state: State, frame: Frame, subject: str) -> str:
        part = next((one for one in parts[:-1] if test(one)(state, frame)), parts[-1])
        return words(part, subject, state.encounter.energy_name)

    return reason
