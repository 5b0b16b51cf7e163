"""The one unit selector: a step takes units, or a number of them to pick from a list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import floor
from typing import Annotated, ClassVar, Literal

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword
from gcs.content.model import written_as
from gcs.engine.checklist import FREES_ROOM
from gcs.engine.choices import ask
from gcs.engine.places import place_of
from gcs.model.entities import Unit
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.model.step_values import OpenChoice
from gcs.text.selections import selected
from gcs.text.writer import Writer

UnitEffect = Callable[[State, Frame, Unit], None]


class UnitEffectStep(BaseStep):
    """Its verb takes a unit or a list of units; or, with `from`, how many to select."""

    effect: ClassVar[UnitEffect]
    removes: ClassVar[bool] = False
    """It takes them off the board."""

    whom: Formula
    source: Formula | None = written_as("from", None)
    """A list of units to select from. The verb then takes a count."""
    pick: Annotated[Literal["choose", "random"], Keyword] = "choose"
    """Who selects: the player, or chance."""

    @property
    def result_count(self) -> Expression | None:
        return self.whom

    def unit_effect(self, code: CodeBuilder) -> UnitEffect:
        return type(self).effect

    def compile(self, code: CodeBuilder) -> None:
        if self.source is None:
            targets = code.units(self.whom, "", self)
        else:
            targets = self._select(code, self.source)
        if self.removes:
            code.owner.concerns.add(FREES_ROOM)
        effect = self.unit_effect(code)

        def run(state: State, frame: Frame) -> None:
            for unit in targets(state, frame):
                effect(state, frame, unit)

        code.emit(run)

    def _select(
        self, code: CodeBuilder, source: Expression
    ) -> Callable[[State, Frame], list[Unit]]:
        candidates, wanted = code.units(source, "", self), code.typed(self.whom, "number").get
        prompt = code.lazy_text(lambda writer: writer.sentence(self.describe(writer)))

        def offer(state: State, frame: Frame) -> None:
            units, count = list(candidates(state, frame)), max(floor(wanted(state, frame)), 0)
            if self.pick == "random" and count < len(units):
                units = [units.pop(roll(state, frame.stream, len(units))) for _ in range(count)]
            # The frame keeps the options, so that they are forked and saved with it.
            frame.loops += (tuple(unit.uid for unit in units),)
            numbers, side = tuple(range(1, len(units) + 1)), state.seats[frame.me.side].side
            ask(
                state, OpenChoice(side, prompt(state), numbers, count, count, _labels(state, units))
            )

        def taken(state: State, frame: Frame) -> list[Unit]:
            uids, frame.loops = frame.loops[-1], frame.loops[:-1]
            return [unit for n in state.picked if (unit := state.units[uids[n - 1]]).alive]

        def lacking(state: State, frame: Frame) -> str:
            short = floor(wanted(state, frame)) - len(candidates(state, frame))
            return f"{short} more unit{'s' * (short > 1)} to give up" if short > 0 else ""

        code.require(lacking)
        code.emit(offer)
        return taken

    def units(self, writer: Writer) -> str:
        """The selection as a noun phrase."""
        if self.source is None:
            return writer.phrase(self.whom)
        phrase = writer.noun_phrase(self.source)
        phrase = replace(phrase, is_definite=phrase.whole.startswith(("your ", "its ")))
        return selected(writer, phrase, self.whom, False, self.pick, None, "")


def _labels(state: State, units: Sequence[Unit]) -> tuple[tuple[str, str], ...]:
    word = "Lane" if state.rules.lanes else "Place"
    return tuple(
        (
            unit.spec.name,
            f"{word} {place_of(state, unit)}. " * bool(unit.arrival)
            + f"{unit.hp}/{unit.max_hp} HP.",
        )
        for unit in units
    )
