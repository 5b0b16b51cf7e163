"""Steps that change what a seat holds of a resource."""

from __future__ import annotations

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.fields import Formula
from gcs.content.model import written_as
from gcs.engine.hooks import hooked
from gcs.engine.instructions import gaining
from gcs.engine.payment import lack_of
from gcs.engine.resources import resource_named
from gcs.model.entities import Card, Unit
from gcs.model.mechanic_specs import BUILT_IN_RESOURCES
from gcs.model.state import State
from gcs.text.described_step import NamedResult, ResultWords, ValueWords
from gcs.text.spans import plain
from gcs.text.writer import Writer


class ResourceStep(BaseStep):
    """The base of steps whose verb is the id of a resource."""

    intent = "special"
    result_words = ResultWords("", "gained", "lost")
    omitted_at_zero = True

    amount: Formula
    exact: bool = False
    """No hook changes the amount."""

    def compile(self, code: CodeBuilder) -> None:
        amount, exact = code.amount(self.amount), self.exact
        resource = BUILT_IN_RESOURCES.get(self.verb) or code.context.content.resources.get(
            self.verb
        )
        if resource is None:
            return  # Its definition is faulty.
        code.owner.concerns.add(resource.id)
        code.require(lambda s, f: lack_of(s.seats[f.me.side], ((resource, max(-amount(s, f), 0)),)))
        code.emit(gaining(resource, amount, exact))

    def after_hooks(self, state: State, card: Card, target: Unit, amount: int) -> int:
        hero, hook = state.seats[card.side].hero, resource_named(state, self.verb).gained
        return hooked(state, hook, hero, amount, None, card, hero) if amount > 0 else amount

    def named_result(self, writer: Writer) -> NamedResult:
        return super().named_result(writer)._replace(noun=plain(writer.resource(self.verb)))

    def describe(self, writer: Writer) -> str:
        size, negative = writer.split_sign(self.amount)
        if negative and writer.number(size.tree) == f"your {writer.resource(self.verb)}":
            return writer.seat_clause(f"lose all your {writer.resource(self.verb)}")
        noun = writer.resource(self.verb, writer.constant_value(size.tree) == 1)
        is_hooked = not (negative or self.exact or self.verb == "energy")
        some = writer.quantity(size, noun, self.after_hooks if is_hooked else None)
        return writer.seat_clause(f"{'lose' if negative else 'gain'} {some}")


class EnergyStep(ResourceStep):
    """Gain energy, or with a negative amount lose it."""

    verb = "energy"
    synonyms = ("mana",)
    battle_only = True
    value_words = ValueWords("give", "energy")

    amount: Formula = written_as("energy")


class GoldStep(ResourceStep):
    """Gain gold, or with a negative amount lose it. Gold lasts for the run."""

    verb = "gold"

    amount: Formula = written_as("gold")
