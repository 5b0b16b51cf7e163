"""The types of the entries in the expression language's tables."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from gcs.model.entities import UNKNOWN_CARD, Card
from gcs.model.specs import Getter
from gcs.model.state import State


class Symbol(NamedTuple):
    type: str
    get: Getter
    doc: str
    domain: str = ""
    """For text: the name of the set of values that it can have."""


class Member(NamedTuple):
    type: str
    get: Callable[[State, Any], Any]
    doc: str
    domain: str = ""


class KeyedMember(NamedTuple):
    """A lookup whose key is written as a field, as in `self.status.poison`."""

    type: str
    get: Callable[[State, Any, str], Any]
    doc: str
    domain: str


def revealed(state: State, card: Card) -> Card:
    """Call this before reading a card's face. It notes when a forecast reads an unknown draw."""
    if card.spec is UNKNOWN_CARD and state.log is not None:
        state.log.reveal("draw")
    return card
