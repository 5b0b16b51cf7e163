"""Whose rules text is being written, which decides between "you" and "it"."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from gcs.model.specs import Rational

Speaker: TypeAlias = Literal[
    "card",
    "item",
    "relic",
    "encounter",
    "event",
    "hero",
    "status",
    "unit",
    "enemy",
    "minion",
    "enchantment",
]
_SELVES: Final = {"minion": "this minion", "enchantment": "the enchanted minion"}


class Perspective(NamedTuple):
    """The kind of definition that the text belongs to, and the values of its named numbers."""

    speaker: Speaker
    numbers: Mapping[str, Rational] = {}
    on_board: bool = False
    """It belongs to a game with minions, so a unit that is summoned or dies is "a minion"."""
    energy: str = "energy"
    """What its rule set calls energy."""

    @property
    def is_event(self) -> bool:
        """Between battles there are no piles, and whatever happens lasts for the run."""
        return self.speaker == "event"

    @property
    def is_player(self) -> bool:
        """Whether `self` is "you". Otherwise it is "it"."""
        return self.speaker in ("card", "item", "relic", "encounter", "event", "hero")

    @property
    def is_yours(self) -> bool:
        """Whether `self` is on the reader's side."""
        return self.is_player or self.speaker == "minion"

    @property
    def is_in_play(self) -> bool:
        """Whether it is a card whose `self` is a minion. Its verbs are still imperative."""
        return self.speaker in _SELVES

    @property
    def me(self) -> str:
        return "you" if self.is_player else _SELVES.get(self.speaker, "it")
