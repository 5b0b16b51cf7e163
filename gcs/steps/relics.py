"""The step that gives a relic."""

from __future__ import annotations

from pydantic import Field

from gcs.compiler.builder import Builder
from gcs.content.fields import Many, Name
from gcs.engine.relics import relic_pool
from gcs.engine.statuses import index_traits
from gcs.model.frames import Frame
from gcs.model.log import roll
from gcs.model.state import State
from gcs.text.step import Step
from gcs.text.writer import Writer


class GainRelic(Step):
    """Give the hero a relic that it lacks, for the run: an id, one of a list, or `random`."""

    verb = "gain_relic"
    intent = "special"
    relics: Many[Name] = Field(alias="gain_relic")

    def compile(self, code: Builder) -> None:
        among = None if self.relics == ("random",) else self.relics
        if not self.relics and not self.flawed:
            code.error(self.position, "'gain_relic' names no relic", "write an id, or random")
        for id in among or ():
            code.known.check("relic", id)

        def run(state: State, frame: Frame) -> None:
            hero = state.seats[frame.me.side].hero
            if pool := relic_pool(state.content, among, hero.relics):
                is_certain = pool[0] == pool[-1]
                hero.relics += (pool[0 if is_certain else roll(state, frame.stream, len(pool))],)
                index_traits(state, hero)
                if frame.result is not None:
                    frame.record(1)

        code.emit(run)

    def describe(self, words: Writer) -> str:
        if self.relics == ("random",):
            return words.seat("gain a random relic")
        names = " or ".join(words.keyword(words.content.relics[id].name) for id in self.relics)
        return words.seat(f"gain the relic {names}{', at random' * (len(self.relics) > 1)}")


STEPS = (GainRelic,)
