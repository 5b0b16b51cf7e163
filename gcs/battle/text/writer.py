"""What a step's `describe` is handed: the pieces of a sentence of rules text."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from gcs.battle.step import Step
from gcs.battle.text.phrases import Phraser, Voice
from gcs.battle.text.spans import Mark, capitalised, marked, plain
from gcs.content.expression import Expression
from gcs.content.vocabulary import StepDef

if TYPE_CHECKING:
    from gcs.battle.content import Content

__all__ = ["Live", "Voice", "Writer", "plain"]

Live: TypeAlias = Callable[[Expression, str], tuple[int, Mark] | None]
"""Gives an amount's value in the battle as it stands, after the hooks of an effect, if it can."""

_LISTS = ("all ", "everyone")


class Writer:
    def __init__(self, content: Content, voice: Voice, live: Live | None = None) -> None:
        self.content = content
        self.voice = voice
        self.live = live
        self._phraser = Phraser(content, voice)

    def sentence(self, clause: str) -> str:
        return f"{capitalised(clause)}." if clause else ""

    def sentences(self, steps: Sequence[StepDef]) -> str:
        return " ".join(self.sentence(clause) for clause in self._clauses(steps))

    def clauses(self, steps: Sequence[StepDef]) -> str:
        *first, last = self._clauses(steps) or ["do nothing"]
        return f"{', '.join(first)} and {last}" if first else last

    def _clauses(self, steps: Sequence[StepDef]) -> list[str]:
        clauses = []
        for step in steps:
            if isinstance(step, Step) and (clause := step.describe(self)):
                guard = step.guard if step.is_guarded else None
                clauses.append(f"if {self.condition(guard)}, {clause}" if guard else clause)
        return clauses

    def keyword(self, name: str) -> str:
        return marked(name, "keyword")

    def phrase(self, expression: Expression) -> str:
        return self._phraser.phrase(expression.tree)

    def condition(self, expression: Expression) -> str:
        return self._phraser.phrase(expression.tree)

    def each(self, expression: Expression) -> str:
        return self._phraser.each(expression.tree)

    def is_number(self, expression: Expression) -> bool:
        tree = expression.tree
        is_count = isinstance(tree, ast.Call) and isinstance(tree.func, ast.Name)
        is_count = is_count and "random" not in expression.source
        is_short = expression.source in ("x", "stacks")
        return is_count or is_short or isinstance(tree, ast.BinOp) or self._is_fixed(expression)

    def _is_fixed(self, expression: Expression) -> bool:
        return self._phraser.number(expression.tree) is not None

    def magnitude(self, amount: Expression) -> tuple[Expression, bool]:
        """An amount without its leading minus, and whether it had one."""
        match amount.tree:
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return Expression(ast.unparse(operand), operand, amount.position), True
        return amount, False

    def quantity(self, amount: Expression, noun: str, effect: str = "") -> str:
        """Such as "6 damage", or "damage equal to your armor"."""
        now = self.live(amount, effect) if self.live else None
        number = now and marked(str(now[0]), now[1])
        phrase = self.phrase(amount)
        if self._is_fixed(amount) or phrase == "X" or amount.source.startswith("roll("):
            return f"{number or phrase} {noun}"
        return f"{noun} equal to {phrase}" + (f" ({number})" if number else "")

    def counted(self, amount: Expression, noun: str) -> str:
        return f"a {noun}" if self.phrase(amount) == "1" else self.quantity(amount, f"{noun}s")

    def times(self, count: Expression | None) -> str:
        if count is None:
            return ""
        phrase = self.phrase(count)
        if self._is_fixed(count) or phrase == "X":
            return {"1": "", "2": " twice"}.get(phrase, f" {phrase} times")
        return f", as many times as {phrase}"

    def is_self(self, whom: Expression | None, default: str = "self") -> bool:
        return (whom.source if whom else default) == "self"

    def to(self, whom: Expression | None, default: str) -> str:
        if whom is None or whom.source == default:
            return ""
        if self.is_self(whom):
            return " to yourself" if self.voice.is_player else " to itself"
        return f" to {self.phrase(whom)}"

    def act(self, whom: Expression | None, verb: str, rest: str) -> str:
        """Such as "gain 5 armor", or "all allies gain 5 armor"."""
        if whom is None or self.is_self(whom):
            return f"{verb} {rest}".strip()
        subject = self.phrase(whom)
        plural = subject == "you" or subject.startswith(_LISTS[0])
        return f"{subject} {verb}{'' if plural else 's'} {rest}".strip()

    def gain(self, whom: Expression | None, amount: Expression, noun: str, effect: str = "") -> str:
        size, negative = self.magnitude(amount)
        return self.act(whom, "lose" if negative else "gain", self.quantity(size, noun, effect))

    def seat(self, clause: str) -> str:
        """A clause about the player's cards or energy, which an enemy's text must address."""
        return f"you {clause}" if self.voice.speaker == "enemy" else clause
