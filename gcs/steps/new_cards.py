"""A card to make, or to turn another into: its id, or a pool to draw it from at random."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder
from gcs.content.expression import Expression
from gcs.content.faults import Fault
from gcs.content.library import Library
from gcs.content.source import Scalar
from gcs.engine.instructions import CardSource
from gcs.engine.operations import constant_of
from gcs.model.frames import Frame
from gcs.model.rolls import roll
from gcs.model.state import State
from gcs.text.noun_phrases import NounPhrase
from gcs.text.writer import Writer


def is_pool(written: str) -> bool:
    return written.startswith("pool.")


def _pool(library: Library, written: Scalar) -> Expression | None:
    """An author's id wins, even if it looks like a pool."""
    if not is_pool(written) or written.partition("+")[0] in library.cards:
        return None
    return Expression.parse(written, written.position)


def card_source(code: CodeBuilder, written: Scalar) -> CardSource:
    try:
        pool = _pool(code.context.library, written)
    except Fault as fault:
        fault.report_to(code.symbols.report, written.position)
        return lambda s, f: None
    if pool is None:
        code.symbols.check("card", written)
        return constant_of(str(written))
    candidates = code.cards(code.typed(pool, "cards", "card"))

    def draw(state: State, frame: Frame) -> str | None:
        cards = candidates(state, frame)
        return cards[roll(state, frame.stream, len(cards))].spec.id if cards else None

    return draw


def card_noun(writer: Writer, written: Scalar) -> str | NounPhrase:
    """The card's name, or what its pool holds."""
    if (pool := _pool(writer.content.library, written)) is None:
        return writer.keyword(writer.content.cards[written].name)
    return writer.noun_phrase(pool).with_modifiers(before="random")
