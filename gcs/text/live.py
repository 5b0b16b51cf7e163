"""Card text with the numbers that playing the card now would use."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from itertools import starmap
from math import floor
from typing import Final, TypeAlias

from gcs.content.expression import Expression
from gcs.model.entities import NO_UNIT, Card, Unit
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.rules import card_text
from gcs.text.spans import Mark
from gcs.text.writer import Adjust

# What an amount cannot be worked out from before the card is played, or must not give away.
_UNKNOWN: Final = frozenset(
    {"roll", "random", "event", "it", "intent", "hand", "energy", "amount", "hp_lost", "killed"}
    | {"units", "cards", "first", "last", "take", "lowest", "highest"}
)
_MOST_TEXTS: Final = 64

_Question: TypeAlias = tuple[Expression, Adjust | None]
_Answer: TypeAlias = tuple[int, Mark] | None


def live_text(state: State, card: Card, target: Unit = NO_UNIT) -> str:
    seat = state.seats[card.side]
    frame = Frame(card.spec.code, seat.hero, target, card)
    frame.x = seat.energy

    def live(amount: Expression, adjust: Adjust | None) -> tuple[int, Mark] | None:
        if amount not in card.spec.amounts:
            return None
        get, uses = card.spec.amounts[amount]
        if uses & _UNKNOWN or ("target" in uses and target is NO_UNIT):
            return None
        number = base = floor(get(state, frame))
        if adjust is not None:
            number = adjust(state, card, target, base)
        printed = floor(card.spec.values.get(amount.source, base))
        return number, "better" if number > printed else "worse" if number < printed else ""

    # The words are slow to write, and depend on the battle only through the answers of `live`.
    written = _written(state.content, card.spec, tuple(card.values.items()), card.tags)
    for questions, texts in tuple(written.items()):
        if (text := texts.get(tuple(starmap(live, questions)))) is not None:
            return text
    asked: dict[_Question, _Answer] = {}

    def noted(amount: Expression, adjust: Adjust | None) -> _Answer:
        if amount not in card.spec.amounts:
            return None
        return asked.setdefault((amount, adjust), live(amount, adjust))

    text = card_text(state.content, card.spec, card.values, card.tags, noted)
    texts = written.setdefault(tuple(asked), {})
    if len(texts) >= _MOST_TEXTS:
        texts.clear()
    texts[tuple(asked.values())] = text
    return text


@lru_cache(256)
def _written(*card: Hashable) -> dict[tuple[_Question, ...], dict[tuple[_Answer, ...], str]]:
    """The texts that a card has had, by what was asked in writing them and what was answered."""
    return {}
