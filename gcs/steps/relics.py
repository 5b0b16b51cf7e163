"""The step that gives a relic."""

from __future__ import annotations

from pydantic import Field

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.fields import Many, Name
from gcs.engine.relics import gain_relic, relic_pool
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.text.writer import Writer


class GainRelicStep(BaseStep):
    """Give the hero a relic that it lacks, for the run: an id, one of a list, or `random`."""

    verb = "gain_relic"
    intent = "special"

    relics: Many[Name] = Field(alias="gain_relic")

    @property
    def named_relics(self) -> tuple[str, ...]:
        return () if self.relics == ("random",) else tuple(map(str, self.relics))

    def compile(self, code: CodeBuilder) -> None:
        among = None if self.relics == ("random",) else self.relics
        if not self.relics and not self.has_errors:
            code.error(self.position, "'gain_relic' names no relic", "write an id, or random")
        for id in among or ():
            code.symbols.check("relic", id)

        def run(state: State, frame: Frame) -> None:
            hero = state.seats[frame.me.side].hero
            if pool := relic_pool(state.content, among, hero.relics):
                is_certain = pool[0] == pool[-1]
                place = 0 if is_certain else roll(state, frame.stream, len(pool))
                gain_relic(state, hero, pool[place])
                if frame.result is not None:
                    frame.record(1)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        if self.relics == ("random",):
            return writer.seat_clause("gain a random relic")
        names = " or ".join(writer.keyword(writer.content.relics[id].name) for id in self.relics)
        return writer.seat_clause(f"gain the relic {names}{', at random' * (len(self.relics) > 1)}")
