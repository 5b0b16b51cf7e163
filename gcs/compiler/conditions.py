"""Compiles a condition twice: to be tested, and to be tested while noting the values it reads.

The second form is built on first use, so a battle with no listener never pays for it.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import cache

from gcs.compiler.expressions import ExpressionCompiler, TypedExpression
from gcs.compiler.functions import FUNCTIONS
from gcs.compiler.noted_values import explaining, noting
from gcs.compiler.scope import Scope, SymbolTable
from gcs.content.expression import Expression
from gcs.model.frames import Frame
from gcs.model.specs import Condition, Getter
from gcs.model.state import State
from gcs.text.spans import plain
from gcs.text.writer import Writer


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
        if typed.constant is not None:
            return typed
        return typed._replace(get=noting(typed.get, ast.unparse(node), typed.type))


def compile_condition(
    holds: Getter, expression: Expression, scope: Scope, symbols: SymbolTable
) -> Condition:
    @cache
    def noted() -> Getter:
        return _NotingCompiler(expression, scope, symbols).compile("flag").get

    return Condition(holds, expression, explaining(noted))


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
