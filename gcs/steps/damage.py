"""Steps that change HP and armor."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from typing import ClassVar

from pydantic import Field

from gcs.compiler.builder import Builder
from gcs.content.fields import Formula
from gcs.engine.damage import DamageKind, change_max_hp, deal_damage, gain_armor, heal
from gcs.model.entities import Unit
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.step import Step
from gcs.text.writer import Writer


class AmountToUnits(Step):
    """Works out one amount, and gives it to each unit that it reaches."""

    effect: ClassVar[Callable[[State, Frame, Unit, int], None]]

    amount: Formula
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def compile(self, code: Builder) -> None:
        targets, amount = code.units(self.to, "self", self), code.amount(self.amount)
        effect = type(self).effect

        def run(state: State, frame: Frame) -> None:
            if units := targets(state, frame):
                size = amount(state, frame)
                for unit in units:
                    effect(state, frame, unit, size)

        code.emit(run)


class Hit(Step):
    kind: ClassVar[DamageKind]
    default_target: ClassVar[str] = "target"

    amount: Formula
    to: Formula | None = None
    """A unit or a list of units. Defaults to `target`."""
    times: Formula | None = None
    """How many hits. Each picks its targets and works out its amount again."""

    def compile(self, code: Builder) -> None:
        targets = code.units(self.to, self.default_target, self)
        amount, kind = code.amount(self.amount), self.kind

        def run(state: State, frame: Frame) -> None:
            if units := targets(state, frame):
                size = amount(state, frame)
                for unit in units:
                    deal_damage(state, frame, kind, unit, size)

        with code.repeated(code.amount(self.times), hits=True) if self.times else nullcontext():
            code.emit(run)

    def describe(self, words: Writer) -> str:
        whom, times = words.to(self.to, "target"), words.times(self.times)
        effect = f"{self.kind} elsewhere" if self.to and self.to.source != "target" else self.kind
        damage = words.quantity(self.amount, "damage", effect, whom)
        is_plain = damage.endswith(f"damage{whom}")
        return f"{words.verb('deal')} {damage}{',' * bool(times and not is_plain)}{times}"


class Attack(Hit):
    """Hit, through every attack and damage hook. Armor absorbs it, and it raises `attacked`."""

    verb = "attack"
    kind = "attack"
    amount: Formula = Field(alias="attack")


class Damage(Hit):
    """Deal damage that is not an attack. Armor absorbs it."""

    verb = "damage"
    kind = "damage"
    amount: Formula = Field(alias="damage")


class LoseHp(Hit):
    """Take HP directly, past armor."""

    verb = "lose_hp"
    kind = "lose_hp"
    default_target = "self"
    amount: Formula = Field(alias="lose_hp")
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def describe(self, words: Writer) -> str:
        loss = words.act(self.to, "lose", words.quantity(self.amount, "HP"))
        return loss + words.times(self.times)


class Heal(AmountToUnits):
    """Restore HP, up to the maximum. In a dying unit's own trigger, this revives it."""

    verb = "heal"
    effect = heal
    amount: Formula = Field(alias="heal")

    def describe(self, words: Writer) -> str:
        whose = self.to.source if self.to else "self"
        if self.amount.source in (f"{whose}.max_hp", f"{whose}.missing_hp"):
            return words.act(self.to, "heal", "to full HP")
        if self.to is None or words.is_self(self.to):
            return words.act(None, "heal", words.quantity(self.amount, "HP", "heal"))
        health = words.quantity(self.amount, "HP", then=words.to(self.to, "self"))
        return f"{words.verb('restore')} {health}"


class Armor(AmountToUnits):
    """Give armor, or with a negative amount take it away."""

    verb = "armor"
    effect = gain_armor
    amount: Formula = Field(alias="armor")

    def describe(self, words: Writer) -> str:
        return words.gain(self.to, self.amount, "armor", "armor")


class MaxHp(AmountToUnits):
    """Raise maximum HP, and HP with it, or lower it. A hero's lasts for the run."""

    verb = "max_hp"
    effect = change_max_hp
    amount: Formula = Field(alias="max_hp")

    def describe(self, words: Writer) -> str:
        is_hero = words.voice.is_player and words.is_self(self.to)
        return words.gain(self.to, self.amount, "max HP") + " for the run" * (
            is_hero and not words.voice.is_event
        )


STEPS = (Attack, Damage, LoseHp, Heal, Armor, MaxHp)
