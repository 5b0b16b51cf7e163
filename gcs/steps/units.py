"""Steps that summon units, remove them, and change their FlowGraphs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.units import UnitRef
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Name
from gcs.content.library import Library
from gcs.engine.board import put_minion_in_play
from gcs.engine.lineup import destroy, flee, room_on, summon
from gcs.engine.planning import plan_if_player_can_react
from gcs.engine.zones import create_card
from gcs.model.entities import PlanState, Unit
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.described_step import ResultWords
from gcs.text.grammar import join_words, plural
from gcs.text.writer import Writer


class SummonStep(BaseStep):
    """Add units, or new minion cards, to the end of a side, as far as it has room."""

    verb = "summon"
    intent = "summon"
    battle_only = True
    result_words = ResultWords("unit", "summoned")
    omitted_at_zero = True

    unit: UnitRef = Field(alias="summon")
    amount: Formula = Field(Expression.parse("1"), alias="count")
    """How many."""
    hp: Formula | None = None
    """Their HP and their maximum, in place of their own."""
    side: Annotated[Literal["team", "foes"], Keyword] = "team"
    """Whose side they join, as `self` sees it."""

    def compile(self, code: CodeBuilder) -> None:
        card = self._card(code.context.library)
        key = card or code.context.unit(self.unit, f"{code.path}.summon", "minion")
        count, hp = code.amount(self.amount), self.hp and code.amount(self.hp)
        across = self.side == "foes"

        def run(state: State, frame: Frame) -> None:
            side, health = frame.me.side ^ across, max(hp(state, frame), 1) if hp else 0
            seat = state.seats[side]
            for _ in range(min(count(state, frame), room_on(state, side))):
                spec = state.content.cards[card].minion if card else key
                if card and seat.side == side:
                    put_minion_in_play(
                        state, frame, create_card(state, seat, state.content.cards[card]), health
                    )
                else:
                    summon(state, frame, state.content.units[spec or key], side, health)

        code.emit(run)

    def _card(self, library: Library) -> str | None:
        """The minion card that it names, if it names no unit."""
        if not isinstance(self.unit, str) or self.unit in library.units:
            return None
        card = library.cards.get(self.unit)
        return str(self.unit) if card is not None and card.has("minion") else None

    def describe(self, writer: Writer) -> str:
        if card := self._card(writer.content.library):
            name = writer.content.cards[card].name
        elif isinstance(self.unit, str):
            name = writer.content.units[self.unit].name
        else:
            name = self.unit.name or title_of(self.unit.unit or "minion")
        health = f" with {writer.quantity(self.hp, 'HP')}" if self.hp else ""
        side = "enemy" if writer.perspective.is_yours else "opposing"
        one, many = (
            join_words(side * (self.side == "foes"), writer.keyword(noun))
            for noun in (name, plural(name))
        )
        units = writer.quantity(self.amount, one, many=many)
        return f"{writer.verb('summon')} {units}{health}"


class UnitEffectStep(BaseStep):
    """The base of steps that apply `effect`, with no amount, to each unit."""

    effect: ClassVar[Callable[[State, Frame, Unit], None]]

    whom: Formula

    def compile(self, code: CodeBuilder) -> None:
        targets, effect = code.units(self.whom, "", self), type(self).effect

        def run(state: State, frame: Frame) -> None:
            for unit in targets(state, frame):
                effect(state, frame, unit)

        code.emit(run)


class DestroyStep(UnitEffectStep):
    """Kill units at the next deaths, with no `damaged` and no revive."""

    verb = "destroy"
    effect = destroy
    result_words = ResultWords("unit", "destroyed")

    whom: Formula = Field(alias="destroy")

    def describe(self, writer: Writer) -> str:
        if writer.is_self(self.whom):
            return writer.unit_clause(None, "die")
        return f"{writer.verb('destroy')} {writer.phrase(self.whom)}"


class FleeStep(UnitEffectStep):
    """Send units out of the battle without their dying."""

    verb = "flee"
    effect = flee

    whom: Formula = Field(alias="flee")

    def describe(self, writer: Writer) -> str:
        return writer.unit_clause(self.whom, "flee")


class FollowStep(BaseStep):
    """Give enemies another FlowGraph. They plan anew as soon as the player can see it."""

    verb = "follow"
    intent = "special"

    graph: Name = Field(alias="follow")
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def compile(self, code: CodeBuilder) -> None:
        code.symbols.check("flowgraph", self.graph)
        targets, key = code.units(self.to, "self", self), str(self.graph)

        def run(state: State, frame: Frame) -> None:
            graph = state.content.flowgraphs[key]
            for unit in targets(state, frame):
                if unit.side == 1:
                    unit.plan_state = PlanState(graph, graph.start)
                    plan_if_player_can_react(state, unit)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.unit_clause(self.to, "change", "tactics")
