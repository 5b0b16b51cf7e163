"""Steps for minions, and for the cards that sit in play."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula
from gcs.content.model import written_as
from gcs.engine.board import change_charges, grow, put_minion_in_play, silence
from gcs.model.entities import Card
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.steps.cards import CardEffect
from gcs.steps.selector import CardStep, Selected
from gcs.steps.unit_selector import UnitEffectStep
from gcs.text.grammar import join_list
from gcs.text.writer import Writer

_NONE = Expression.parse("0")


class FieldStep(CardStep):
    """Put minion cards into play without playing them, as far as there is room."""

    verb = "field"
    intent = "summon"

    selection: Selected = written_as("field")
    hp: Formula | None = None
    """Their HP and their maximum, in place of their own."""

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        hp = code.amount(self.hp) if self.hp else None

        def put_in_play(state: State, frame: Frame, card: Card) -> None:
            put_minion_in_play(state, frame, card, max(hp(state, frame), 1) if hp else 0)

        return put_in_play

    def describe(self, writer: Writer) -> str:
        health = f" with {writer.quantity(self.hp, 'HP')}" if self.hp else ""
        return f"put {self.cards(writer)} into play{health}"


class ChargeStep(CardStep):
    """Give charges to cards in play, or with a negative amount take some."""

    verb = "charge"
    card_use = "move"

    selection: Selected = written_as("charge")
    amount: Formula = Expression.parse("1")
    """How many."""

    def card_effect(self, code: CodeBuilder) -> CardEffect:
        amount = code.amount(self.amount)
        return lambda state, frame, card: change_charges(state, card, amount(state, frame))

    def describe(self, writer: Writer) -> str:
        size, negative = writer.split_sign(self.amount)
        charges = writer.quantity(size, "charge", many="charges")
        return f"{'take' if negative else 'add'} {charges} {'from' if negative else 'to'} " + (
            self.cards(writer)
        )


class GrowStep(BaseStep):
    """Change units' own attack and HP until they leave play. Enchantments apply on top."""

    verb = "grow"

    whom: Formula = written_as("grow")
    attack: Formula = _NONE
    """Added to their attack. It may be negative."""
    hp: Formula = _NONE
    """Added to their HP and their maximum. It may be negative, and can kill."""

    def compile(self, code: CodeBuilder) -> None:
        targets = code.units(self.whom, "", self)
        attack, hp = code.amount(self.attack), code.amount(self.hp)

        def run(state: State, frame: Frame) -> None:
            if units := targets(state, frame):
                gains = attack(state, frame), hp(state, frame)
                for unit in units:
                    grow(state, frame, unit, *gains)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        attack, hp = writer.constant_value(self.attack.tree), writer.constant_value(self.hp.tree)
        if attack is not None and hp is not None:
            return writer.unit_clause(self.whom, "get", f"{int(attack):+}/{int(hp):+}")
        stats = ((self.attack, "attack", attack), (self.hp, "HP", hp))
        gains = [writer.quantity(amount, noun) for amount, noun, known in stats if known != 0]
        return writer.unit_clause(self.whom, "gain", join_list(gains))


class SilenceStep(UnitEffectStep):
    """Strip units of their own triggers, hooks and ability, and of all that has changed them."""

    verb = "silence"
    effect = silence

    whom: Formula = written_as("silence")

    def describe(self, writer: Writer) -> str:
        return f"{writer.keyword('silence')} {self.units(writer)}"
