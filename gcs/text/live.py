"""Card text with the numbers that playing the card now would use."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import starmap
from math import floor
from typing import Final, TypeAlias

from gcs.content.expression import Expression
from gcs.engine.checklist import is_unplayable
from gcs.engine.payment import prices_of, spendable
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.entities import NO_UNIT, Card, Unit
from gcs.model.frames import Frame
from gcs.model.mechanic_specs import ALL_THERE_IS
from gcs.model.state import State
from gcs.text.rules import card_text
from gcs.text.spans import Mark
from gcs.text.writer import Adjust

# An amount that reads one of these is unknown until the card is played, or is a secret.
_UNKNOWN: Final = frozenset(
    {"roll", "random", "event", "it", "intent", "hand", "energy", "amount", "hp_lost", "killed"}
    | {"units", "cards", "first", "last", "take", "lowest", "highest"}
)
_READ_AS: Final = {"hp": ("hp", "missing_hp", "hp_lost", "times_hurt")}
_MOST_TEXTS: Final = 64

_Call: TypeAlias = tuple[Expression, Adjust | None]
_Result: TypeAlias = tuple[int, Mark] | None
_Texts: TypeAlias = dict[tuple[_Result, ...], str]


def live_text(state: State, card: Card, target: Unit = NO_UNIT) -> str:
    seat = state.seats[card.side]
    frame = Frame(card.spec.code, seat.hero, target, card)
    frame.x, prices, unknown = seat.energy, None, _UNKNOWN
    if state.hears.prices and card.spec.type != "item":
        prices = prices_of(state, card)
        frame.x = next((spendable(seat, r) for r, n in prices if n == ALL_THERE_IS), seat.energy)
        # Its steps read what is left after paying.
        unknown |= {name for one, _ in prices for name in _READ_AS.get(one.id, (one.id,))}
    tags, amounts = card.tags, card.spec.amounts
    if "unplayable" in tags and not is_unplayable(state, card):
        tags -= {"unplayable"}

    def live(amount: Expression, adjust: Adjust | None) -> tuple[int, Mark] | None:
        if amount not in amounts:
            return None
        get, uses = amounts[amount]
        if not unknown.isdisjoint(uses) or ("target" in uses and target is NO_UNIT):
            return None
        number = base = floor(get(state, frame))
        if adjust is not None:
            number = adjust(state, card, target, base)
        printed = floor(card.spec.values.get(amount.source, base))
        return number, "better" if number > printed else "worse" if number < printed else ""

    # Text is slow to write, and depends on the battle only through `live`, so it is cached by that.
    energy = state.encounter.energy_name
    cache = _cache(state.content, card.spec, tuple(card.values.items()), tags, energy, prices)
    for calls, texts in tuple(cache.items()):
        if (text := texts.get(tuple(starmap(live, calls)))) is not None:
            return text
    results: dict[_Call, _Result] = {}

    def recorded(amount: Expression, adjust: Adjust | None) -> _Result:
        if amount not in amounts:
            return None
        return results.setdefault((amount, adjust), live(amount, adjust))

    text = card_text(state.content, card.spec, card.values, tags, recorded, energy, prices)
    texts = cache.setdefault(tuple(results), {})
    if len(texts) >= _MOST_TEXTS:
        texts.clear()
    texts[tuple(results.values())] = text
    return text


@cached_in_content(256)
def _cache(content: Content, *card: Hashable) -> dict[tuple[_Call, ...], _Texts]:
    """One card's cache of texts, keyed by the calls made to `live` and then by their results."""
    return {}
