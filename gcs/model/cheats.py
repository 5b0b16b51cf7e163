"""Cheats, as commands."""

from typing import TypeAlias

from gcs.base.value_classes import value_class
from gcs.model.entities import HAND


@value_class
class SetHp:
    unit: int
    hp: int


@value_class
class AddCard:
    card: str
    zone: str = HAND


@value_class
class AddStatus:
    unit: int
    status: str
    stacks: int = 1


@value_class
class ForceMove:
    unit: int
    move: str


@value_class
class Win:
    pass


@value_class
class DrawCard:
    pass


@value_class
class DiscardCard:
    card: int


Cheat: TypeAlias = SetHp | AddCard | AddStatus | ForceMove | Win | DrawCard | DiscardCard
