"""Steps that give and take relics."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder
from gcs.content.definitions.pools import IdPool
from gcs.content.fields import Positive
from gcs.content.model import written_as
from gcs.engine.pools import relic_pool, relics_in
from gcs.engine.relics import gain_relic, lose_relic, offer_relics
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.steps.finds import PoolStep, drawn
from gcs.text.writer import Writer


class GainRelicStep(PoolStep):
    """Give the hero a relic that it lacks: an id, one of a list, `{tags: [...]}`, or `random`."""

    verb = "gain_relic"

    pool: IdPool = written_as("gain_relic")
    offer: Positive = 1
    """The player picks it from among this many."""

    @property
    def named_relics(self) -> tuple[str, ...]:
        return self.named

    def compile(self, code: CodeBuilder) -> None:
        self.check(code, "relic")

        def run(state: State, frame: Frame) -> None:
            hero = state.seats[frame.me.side].hero
            pool = relic_pool(state.content, self.among, hero.spec, hero.relics)
            ids = drawn(state, frame, pool, self.offer)
            if len(ids) > 1:
                offer_relics(state, frame, ids)
            elif ids:
                gain_relic(state, hero, ids[0])
            if frame.result is not None and ids:
                frame.record(1)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        if self.offer == 1:
            return writer.seat_clause(f"gain {self.one(writer, 'relic', writer.content.relics)}")
        return writer.seat_clause(f"choose 1 of {self.offer} random {self.sort('relics')} to gain")


class LoseRelicStep(PoolStep):
    """Take a relic from the hero: an id, one of a list, `{tags: [...]}`, or `random`."""

    verb = "lose_relic"

    pool: IdPool = written_as("lose_relic")

    def compile(self, code: CodeBuilder) -> None:
        self.check(code, "relic")

        def held(state: State, frame: Frame) -> list[str]:
            pool = relics_in(state.content, self.among) if self.among else None
            return [
                id for id in state.seats[frame.me.side].hero.relics if pool is None or id in pool
            ]

        def run(state: State, frame: Frame) -> None:
            for id in drawn(state, frame, held(state, frame)):
                lose_relic(state, state.seats[frame.me.side].hero, id)
                if frame.result is not None:
                    frame.record(1)

        code.require(lambda s, f: "" if held(s, f) else "a relic to lose")
        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"lose {self.one(writer, 'relic', writer.content.relics)}")
