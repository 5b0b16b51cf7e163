"""Card text with the numbers that playing the card now would use."""

from __future__ import annotations

from math import floor
from typing import Final

from gcs.battle.frames import Frame
from gcs.battle.hooks import hooked
from gcs.battle.pieces import NOBODY, Card, Unit
from gcs.battle.state import State
from gcs.battle.text.rules import card_text
from gcs.battle.text.spans import Mark
from gcs.battle.vitals import Harm, hit_size
from gcs.content.expression import Expression

# What an amount cannot be worked out from before the card is played, or must not give away.
_UNKNOWN: Final = frozenset(
    {"roll", "random", "event", "it", "intent", "hand", "energy", "amount", "hp_lost", "killed"}
    | {"units", "cards", "first", "last", "take", "lowest", "highest"}
)
_HITS: Final[dict[str, Harm]] = {"attack": "attack", "damage": "damage"}
_OWN_HOOKS: Final = {"armor": "armor_gained", "heal": "healing"}


def live_text(state: State, card: Card, target: Unit = NOBODY) -> str:
    seat = state.seats[card.side]
    frame = Frame(card.spec.code, seat.hero, target, card)
    frame.x = seat.energy

    def live(amount: Expression, effect: str) -> tuple[int, Mark] | None:
        if amount not in card.spec.amounts:
            return None
        get, uses = card.spec.amounts[amount]
        if uses & _UNKNOWN or ("target" in uses and target is NOBODY):
            return None
        number = base = floor(get(state, frame))
        kind, _, elsewhere = effect.partition(" ")
        if kind in _HITS:
            victim = NOBODY if elsewhere else target
            number = hit_size(state, _HITS[kind], seat.hero, victim, base, card, None)
        elif kind in _OWN_HOOKS and base >= 0:
            number = hooked(state, _OWN_HOOKS[kind], seat.hero, base, None, card, seat.hero)
        printed = floor(card.spec.values.get(amount.source, base))
        return number, "better" if number > printed else "worse" if number < printed else ""

    return card_text(state.content, card.spec, card.values, card.tags, live)
