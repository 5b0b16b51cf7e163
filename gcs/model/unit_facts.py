"""The read-only facts of a unit, shared by its public handle and by a plugin's view of it."""

from __future__ import annotations

from collections.abc import Mapping

from gcs.model.entities import Unit


class UnitFacts:
    """What a unit can tell without its battle. A plugin's step sees just this."""

    __slots__ = ("_unit",)
    _unit: Unit

    @property
    def id(self) -> str:
        return self._unit.spec.id

    @property
    def hp(self) -> int:
        return self._unit.hp

    @property
    def max_hp(self) -> int:
        return self._unit.max_hp

    @property
    def armor(self) -> int:
        return self._unit.armor

    @property
    def alive(self) -> bool:
        return self._unit.alive

    @property
    def status(self) -> Mapping[str, int]:
        """Its stacks, by status id."""
        return dict(self._unit.statuses)
