"""Cheats, as commands."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from gcs.model.entities import HAND


@dataclass(frozen=True, slots=True)
class SetHp:
    unit: int
    hp: int


@dataclass(frozen=True, slots=True)
class AddCard:
    card: str
    zone: str = HAND


@dataclass(frozen=True, slots=True)
class AddStatus:
    unit: int
    status: str
    stacks: int = 1


@dataclass(frozen=True, slots=True)
class ForceMove:
    unit: int
    move: str


@dataclass(frozen=True, slots=True)
class Win:
    pass


@dataclass(frozen=True, slots=True)
class DrawCard:
    pass


@dataclass(frozen=True, slots=True)
class DiscardCard:
    card: int


Cheat: TypeAlias = SetHp | AddCard | AddStatus | ForceMove | Win | DrawCard | DiscardCard
