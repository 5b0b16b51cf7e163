"""Steps that change HP and armor."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import ClassVar

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.fields import Formula, Name
from gcs.content.model import written_as
from gcs.engine.damage import DamageKind, gain_armor, heal, hit_size
from gcs.engine.hooks import hooked
from gcs.engine.instructions import Affect, Effect, Hit
from gcs.engine.max_hp import change_max_hp
from gcs.model.entities import NO_UNIT, Card, Unit
from gcs.model.state import State
from gcs.text.described_step import ResultWords, ValueWords
from gcs.text.grammar import id_in_words, join_words
from gcs.text.writer import Adjust, Writer


class UnitAmountStep(BaseStep):
    """The base of steps that work out one amount, and apply `effect` with it to each target."""

    effect: ClassVar[Callable[..., None]]

    amount: Formula
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def compile(self, code: CodeBuilder) -> None:
        targets, amount = code.units(self.to, "self", self), code.amount(self.amount)
        code.emit(Affect(targets, amount, self.bound_effect()))

    def bound_effect(self) -> Effect:
        return type(self).effect


class HookedGainStep(UnitAmountStep):
    """The base of those whose amount passes through a hook."""

    hook: ClassVar[str]

    exact: bool = False
    """No hook changes the amount."""

    def bound_effect(self) -> Effect:
        return partial(type(self).effect, exact=True) if self.exact else type(self).effect

    def after_hooks(self, state: State, card: Card, target: Unit, amount: int) -> int:
        """What the card would give its own hero. A loss passes through no hook."""
        hero = state.seats[card.side].hero
        return hooked(state, self.hook, hero, amount, None, card, hero) if amount >= 0 else amount

    @property
    def adjust(self) -> Adjust | None:
        return None if self.exact else self.after_hooks


class HitStep(BaseStep):
    """The base of steps that take HP."""

    kind: ClassVar[DamageKind]
    default_target: ClassVar[str] = "target"

    amount: Formula
    to: Formula | None = None
    """A unit or a list of units. Defaults to `target`."""
    times: Formula | None = None
    """How many hits. Each picks its targets and works out its amount again."""
    element: Name | None = None
    """A word of your own, such as fire. Hooks read it as `element`, and triggers in `event`."""
    exact: bool = False
    """No hook changes the size of the hit."""

    def compile(self, code: CodeBuilder) -> None:
        targets = code.units(self.to, self.default_target, self)
        amount, element = code.amount(self.amount), str(self.element or "")
        code.symbols.declare("element", element)
        with code.repeat(code.amount(self.times), hits=True) if self.times else nullcontext():
            code.emit(Hit(targets, amount, self.kind, element, self.exact))

    def after_hooks(self, state: State, card: Card, target: Unit, amount: int) -> int:
        victim = target if self.to is None or self.to.source == "target" else NO_UNIT
        hero, element = state.seats[card.side].hero, self.element or ""
        return hit_size(state, self.kind, hero, victim, amount, card, None, element)

    def describe(self, writer: Writer) -> str:
        whom, times = writer.to(self.to, "target"), writer.times(self.times)
        noun = join_words(id_in_words(self.element or ""), "damage")
        damage = writer.quantity(self.amount, noun, None if self.exact else self.after_hooks, whom)
        is_plain = damage.endswith(f"damage{whom}")
        return f"{writer.verb('deal')} {damage}{',' * bool(times and not is_plain)}{times}"


class AttackStep(HitStep):
    """Hit, through every attack and damage hook. Armor absorbs it, and it raises `attacked`."""

    verb = "attack"
    kind = "attack"
    synonyms = ("deal", "hit")
    result_words = ResultWords("damage", "dealt")
    value_words = ValueWords("deal", "damage")

    amount: Formula = written_as("attack")


class DamageStep(HitStep):
    """Deal damage that is not an attack. Armor absorbs it."""

    verb = "damage"
    kind = "damage"
    result_words = ResultWords("damage", "dealt")
    value_words = ValueWords("deal", "damage")

    amount: Formula = written_as("damage")


class LoseHpStep(HitStep):
    """Take HP directly, past armor."""

    verb = "lose_hp"
    kind = "lose_hp"
    default_target = "self"
    result_words = ResultWords("HP", "lost")

    amount: Formula = written_as("lose_hp")
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def describe(self, writer: Writer) -> str:
        loss = writer.unit_clause(self.to, "lose", writer.quantity(self.amount, "HP"))
        return loss + writer.times(self.times)


class HealStep(HookedGainStep):
    """Restore HP, up to the maximum. In a dying unit's own trigger, this revives it."""

    verb = "heal"
    effect = heal
    hook = "healing"
    result_words = ResultWords("HP", "healed")
    value_words = ValueWords("heal", "HP")

    amount: Formula = written_as("heal")

    def describe(self, writer: Writer) -> str:
        whose = self.to.source if self.to else "self"
        if self.amount.source in (f"{whose}.max_hp", f"{whose}.missing_hp"):
            return writer.unit_clause(self.to, "heal", "to full HP")
        if self.to is None or writer.is_self(self.to):
            return writer.unit_clause(None, "heal", writer.quantity(self.amount, "HP", self.adjust))
        health = writer.quantity(self.amount, "HP", then=writer.to(self.to, "self"))
        return f"{writer.verb('restore')} {health}"


class ArmorStep(HookedGainStep):
    """Give armor, or with a negative amount take it away."""

    verb = "armor"
    effect = gain_armor
    hook = "armor_gained"
    synonyms = ("block", "defend")
    battle_only = True
    result_words = ResultWords("armor", "gained", "lost")
    value_words = ValueWords("give", "armor")

    amount: Formula = written_as("armor")

    def describe(self, writer: Writer) -> str:
        if self.exact and self.amount.source == f"{self.to or 'self'}.armor":
            return f"{writer.verb('double')} {writer.number(self.amount.tree)}"
        return writer.gain(self.to, self.amount, "armor", self.adjust)


class MaxHpStep(UnitAmountStep):
    """Move maximum HP, and HP with it. A hero's lasts for the run, and a fall only caps its HP."""

    verb = "max_hp"
    effect = change_max_hp
    result_words = ResultWords("max HP", "gained", "lost")

    amount: Formula = written_as("max_hp")

    def describe(self, writer: Writer) -> str:
        is_hero = writer.perspective.is_player and writer.is_self(self.to)
        return writer.gain(self.to, self.amount, "max HP") + " for the run" * (
            is_hero and not writer.perspective.is_event
        )
