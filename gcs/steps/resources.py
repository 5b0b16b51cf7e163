"""Steps that change a seat's energy and gold."""

from __future__ import annotations

from pydantic import Field

from gcs.compiler.builder import Builder
from gcs.content.expression import Expression
from gcs.content.fields import Formula
from gcs.engine.seats import change_energy, change_gold
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.step import Step
from gcs.text.writer import Writer


def _change(words: Writer, amount: Expression, noun: str) -> str:
    size, negative = words.magnitude(amount)
    return words.seat(f"{'lose' if negative else 'gain'} {words.quantity(size, noun)}")


class Energy(Step):
    """Gain energy, or with a negative amount lose it."""

    verb = "energy"
    intent = "special"
    amount: Formula = Field(alias="energy")

    def compile(self, code: Builder) -> None:
        amount = code.amount(self.amount)

        def run(state: State, frame: Frame) -> None:
            size = amount(state, frame)
            terms = None if state.log is None else state.log.base(size)
            change = change_energy(state, state.seats[frame.me.side], size, terms)
            if frame.result is not None:
                frame.record(abs(change))

        code.emit(run)

    def describe(self, words: Writer) -> str:
        return _change(words, self.amount, words.voice.energy)


class Gold(Step):
    """Gain gold, or with a negative amount lose it. Gold lasts for the run."""

    verb = "gold"
    intent = "special"
    amount: Formula = Field(alias="gold")

    def compile(self, code: Builder) -> None:
        amount = code.amount(self.amount)
        code.emit(lambda s, f: change_gold(s, f, s.seats[f.me.side], amount(s, f)))

    def describe(self, words: Writer) -> str:
        return _change(words, self.amount, "gold")


STEPS = (Energy, Gold)
