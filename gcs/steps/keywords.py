"""The base of the step that each keyword with a `do` becomes."""

from __future__ import annotations

from typing import Final

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula
from gcs.engine.hooks import hooked
from gcs.engine.keywords import keyword_frame, use_keyword
from gcs.model.entities import Card, Unit
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.described_step import ResultWords
from gcs.text.keywords import printed
from gcs.text.writer import Writer

PARAMETER_FIELD: Final = "parameter_"
"""Keeps an author's names apart from the attributes of a step."""


class KeywordStep(BaseStep):
    result_words = ResultWords("amount", "used")

    amount: Formula
    to: Formula | None = None
    """A unit or a list of units: its steps run for each. Defaults to the caller's `target`."""

    def _parameters(self, defaults: dict[str, int | None]) -> dict[str, Expression]:
        return {
            str(name): self.written.get(PARAMETER_FIELD + name) or Expression.parse(str(usual or 0))
            for name, usual in defaults.items()
        }

    def compile(self, code: CodeBuilder) -> None:
        id, written = self.verb, code.context.library.keywords[self.verb]
        # One that calls itself, or its caller, may not be compiled yet.
        known = code.context.content.keywords.get(id)
        uses = known.uses if known else frozenset()
        code.owner.concerns |= {id, *uses} - {"n", "target"}
        amount = code.amount(self.amount)
        given = self._parameters(written.params if written else {})
        parameters = {name: code.amount(value) for name, value in given.items()}
        targets = code.units(self.to, "target", self) if self.to or "target" in uses else None

        def read(state: State, frame: Frame) -> tuple[int, dict[str, int]]:
            return amount(state, frame), {
                name: get(state, frame) for name, get in parameters.items()
            }

        def run(state: State, frame: Frame) -> None:
            if units := targets(state, frame) if targets and self.to else (frame.target,):
                number, values = read(state, frame)
                for unit in units:
                    use_keyword(state, frame, state.content.keywords[id], unit, number, values)

        def lacking(state: State, frame: Frame) -> str:
            assert known is not None
            number, values = read(state, frame)
            number = hooked(state, id, frame.me, number, None, frame.this) if number > 0 else number
            inner = keyword_frame(frame, known, frame.target, number, values)
            return next(filter(None, (need(state, inner) for need in known.requirements)), "")

        if known is not None and known.requirements and self.to is None:
            code.require(lacking)
        code.emit(run)

    def after_hooks(self, state: State, card: Card, target: Unit, amount: int) -> int:
        hero = state.seats[card.side].hero
        return hooked(state, self.verb, hero, amount, None, card, target) if amount > 0 else amount

    def describe(self, writer: Writer) -> str:
        keyword = writer.content.keywords[self.verb]
        parameters = self._parameters(keyword.definition.params)
        figures, notes = dict[str, str](), list[str]()
        for name, amount in {"n": self.amount, **parameters}.items():
            figures[name] = writer.figure(amount, self.after_hooks if name == "n" else None)
            if not figures[name]:
                figures[name] = letter = "XYZW"[min(len(notes), 3)]
                notes.append(f"{letter} is {writer.number_now(amount)}")
        aimed = "target" in keyword.uses and writer.names_target
        whom = writer.to(self.to, "target") if self.to or aimed else ""
        text = printed(keyword, figures) + whom.replace(" to ", " on ", 1)
        return f"{text}, where {' and '.join(notes)}" if notes else text
