"""Steps that change a seat's energy and gold."""

from __future__ import annotations

from pydantic import Field

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula
from gcs.engine.seats import change_energy, change_gold
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.described_step import ResultWords, ValueWords
from gcs.text.writer import Writer


def _change(writer: Writer, amount: Expression, noun: str) -> str:
    size, negative = writer.split_sign(amount)
    return writer.seat_clause(f"{'lose' if negative else 'gain'} {writer.quantity(size, noun)}")


class EnergyStep(BaseStep):
    """Gain energy, or with a negative amount lose it."""

    verb = "energy"
    intent = "special"
    synonyms = ("mana",)
    battle_only = True
    result_words = ResultWords("energy", "gained", "lost")
    value_words = ValueWords("give", "energy")
    omitted_at_zero = True

    amount: Formula = Field(alias="energy")

    def compile(self, code: CodeBuilder) -> None:
        amount = code.amount(self.amount)

        def run(state: State, frame: Frame) -> None:
            size = amount(state, frame)
            terms = None if state.log is None else state.log.base(size)
            change = change_energy(state, state.seats[frame.me.side], size, terms)
            if frame.result is not None:
                frame.record(abs(change))

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return _change(writer, self.amount, writer.perspective.energy)


class GoldStep(BaseStep):
    """Gain gold, or with a negative amount lose it. Gold lasts for the run."""

    verb = "gold"
    intent = "special"
    result_words = ResultWords("gold", "gained", "lost")
    omitted_at_zero = True

    amount: Formula = Field(alias="gold")

    def compile(self, code: CodeBuilder) -> None:
        amount = code.amount(self.amount)
        code.emit(lambda s, f: change_gold(s, f, s.seats[f.me.side], amount(s, f)))

    def describe(self, writer: Writer) -> str:
        return _change(writer, self.amount, "gold")
