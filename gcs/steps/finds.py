"""What the steps that give a relic or an item share: naming one, or a pool to draw from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.pools import check_id_pool
from gcs.compiler.step import BaseStep
from gcs.content.definitions.pools import IdPool
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.text.grammar import id_in_words, join_words
from gcs.text.writer import Writer


class PoolStep(BaseStep):
    """Its verb takes an id, a list, `{tags: [...]}` or `random`."""

    intent = "special"

    pool: IdPool

    @property
    def among(self) -> IdPool | None:
        """`None` for `random`."""
        return None if self.pool.one_of == ("random",) else self.pool

    @property
    def named(self) -> tuple[str, ...]:
        return tuple(map(str, self.among.one_of)) if self.among else ()

    def check(self, code: CodeBuilder, noun: str) -> None:
        if not (self.pool.one_of or self.pool.tags or self.pool.without or self.has_errors):
            code.error(self.position, f"'{self.verb}' names no {noun}", "write an id, or random")
        check_id_pool(code.context, self.among, noun)

    def one(self, writer: Writer, noun: str, specs: Mapping[str, Any]) -> str:
        """Such as "the relic Lens", or "a random boss relic"."""
        names = " or ".join(writer.keyword(specs[id].name) for id in self.named)
        if names and not self.pool.tags:
            return f"the {noun} {names}{', at random' * (len(self.named) > 1)}"
        return join_words("a random", self.sort(noun), names and f"or {names}")

    def sort(self, noun: str) -> str:
        without = [f"non-{id_in_words(tag)}" for tag in self.pool.without]
        return join_words(*without, *map(id_in_words, self.pool.tags), noun)


def drawn(state: State, frame: Frame, pool: Sequence[str], count: int = 1) -> list[str]:
    """So many different ones. Where only one is left, nothing is rolled."""
    found: list[str] = []
    while pool and len(found) < count:
        found.append(pool[0 if len(set(pool)) == 1 else roll(state, frame.stream, len(pool))])
        pool = [id for id in pool if id != found[-1]]
    return found
