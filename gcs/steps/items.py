"""Steps that give and take items."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder
from gcs.content.definitions.pools import IdPool
from gcs.content.model import written_as
from gcs.engine.items import gain_item, items_of, lose_item
from gcs.engine.pools import item_pool
from gcs.model.entities import Card
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.steps.finds import PoolStep, drawn
from gcs.text.writer import Writer


class GainItemStep(PoolStep):
    """Give the hero an item: an id, one of a list, `{tags: [...]}`, or `random`."""

    verb = "gain_item"

    pool: IdPool = written_as("gain_item")

    @property
    def named_items(self) -> tuple[str, ...]:
        return self.named

    def compile(self, code: CodeBuilder) -> None:
        self.check(code, "item")

        def run(state: State, frame: Frame) -> None:
            for id in drawn(state, frame, item_pool(state.content, self.among)):
                gain_item(state, frame, id)
                if frame.result is not None:
                    frame.record(1)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"gain {self.one(writer, 'item', writer.content.items)}")


class LoseItemStep(PoolStep):
    """Take an item from the hero: an id, one of a list, `{tags: [...]}`, or `random`."""

    verb = "lose_item"

    pool: IdPool = written_as("lose_item")

    def compile(self, code: CodeBuilder) -> None:
        self.check(code, "item")

        def held(state: State, frame: Frame) -> list[Card]:
            pool = item_pool(state.content, self.among) if self.among else None
            items = items_of(state.seats[frame.me.side])
            return [item for item in items if pool is None or item.spec.id in pool]

        def run(state: State, frame: Frame) -> None:
            if items := held(state, frame):
                are_alike = len({item.spec for item in items}) == 1
                lose_item(state, items[0 if are_alike else roll(state, frame.stream, len(items))])
                if frame.result is not None:
                    frame.record(1)

        code.require(lambda s, f: "" if held(s, f) else "an item to lose")
        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"lose {self.one(writer, 'item', writer.content.items)}")
