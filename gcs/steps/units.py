"""Steps that summon units, move and remove them, and change their plans."""

from __future__ import annotations

from typing import Annotated, Literal

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.units import UnitRef
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Name
from gcs.content.library import Library
from gcs.content.model import written_as
from gcs.engine.board import put_minion_in_play
from gcs.engine.lineup import destroy, flee, room_on, summon
from gcs.engine.places import move_unit
from gcs.engine.planning import plan_if_player_can_react, replan
from gcs.engine.zones import create_card
from gcs.model.entities import PlanState
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.steps.unit_selector import UnitEffect, UnitEffectStep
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

    unit: UnitRef = written_as("summon")
    amount: Formula = written_as("count", Expression.parse("1"))
    """How many."""
    hp: Formula | None = None
    """Their HP and their maximum, in place of their own."""
    side: Annotated[Literal["team", "foes"], Keyword] = "team"
    """Whose side they join, as `self` sees it."""
    place: Formula | None = None
    """With lanes, the one to take if it is free. Otherwise they take the first that is."""

    def compile(self, code: CodeBuilder) -> None:
        card = self._card(code.context.library)
        key = card or code.context.unit(self.unit, f"{code.path}.summon", "minion")
        count, hp = code.amount(self.amount), self.hp and code.amount(self.hp)
        across, place = self.side == "foes", self.place and code.amount(self.place)

        def run(state: State, frame: Frame) -> None:
            side, health = frame.me.side ^ across, max(hp(state, frame), 1) if hp else 0
            seat, lane = state.seats[side], place(state, frame) if place else 0
            for _ in range(min(count(state, frame), room_on(state, side))):
                spec = state.content.cards[card].minion if card else key
                if card and seat.side == side:
                    new_card = create_card(state, seat, state.content.cards[card])
                    put_minion_in_play(state, frame, new_card, health, lane)
                else:
                    summon(state, frame, state.content.units[spec or key], side, health, None, lane)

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
        lane = f" in {_place(writer, self.place, 'lane')}" if self.place else ""
        return f"{writer.verb('summon')} {units}{health}{lane}"


def _place(writer: Writer, place: Expression, noun: str) -> str:
    figure = writer.figure(place)
    return f"{noun} {figure}" if figure else writer.number(place.tree)


class ChooseUnitStep(UnitEffectStep):
    """Select units and do nothing to them, so that later steps can read them through `as`."""

    verb = "choose_unit"
    result_words = ResultWords("unit", "chosen")

    whom: Formula = written_as("choose_unit")

    def unit_effect(self, code: CodeBuilder) -> UnitEffect:
        return lambda s, f, unit: None if f.result is None else f.record(1, unit=unit.uid)

    def describe(self, writer: Writer) -> str:
        return writer.seat_clause(f"choose {self.units(writer)}")


class MoveUnitStep(UnitEffectStep):
    """Put units in a place. In a row the others close up; in a full lane the two swap."""

    verb = "move_unit"
    result_words = ResultWords("unit", "moved")

    whom: Formula = written_as("move_unit")
    place: Formula
    """From 1. A number past either end means that end."""

    def unit_effect(self, code: CodeBuilder) -> UnitEffect:
        place = code.amount(self.place)
        return lambda state, frame, unit: move_unit(state, frame, unit, place(state, frame))

    def describe(self, writer: Writer) -> str:
        where = f"to {_place(writer, self.place, 'place')}"
        for sign, way in (("-", "left"), ("+", "right")):
            if self.place.source == f"{self.whom}.place {sign} 1":
                where = f"one place to the {way}"
        if self.source is None and writer.is_self(self.whom):
            return writer.unit_clause(None, "move", where)
        return f"{writer.verb('move')} {self.units(writer)} {where}"


class DestroyStep(UnitEffectStep):
    """Kill units at the next deaths, with no `damaged` and no revive."""

    verb = "destroy"
    effect = destroy
    removes = True
    result_words = ResultWords("unit", "destroyed")

    whom: Formula = written_as("destroy")

    def describe(self, writer: Writer) -> str:
        if writer.is_self(self.whom):
            return writer.unit_clause(None, "die")
        return f"{writer.verb('destroy')} {self.units(writer)}"


class FleeStep(UnitEffectStep):
    """Send units out of the battle without their dying."""

    verb = "flee"
    effect = flee
    removes = True

    whom: Formula = written_as("flee")

    def describe(self, writer: Writer) -> str:
        if self.source is not None:
            return f"{writer.verb('make')} {self.units(writer)} flee"
        return writer.unit_clause(self.whom, "flee")


class ReplanStep(UnitEffectStep):
    """Have units plan their moves again. It does nothing once the player's turn is over."""

    verb = "replan"
    intent = "special"

    whom: Formula = written_as("replan")
    move: Name | None = None
    """The node of their graph to walk from. A unit whose graph lacks it keeps its plan."""

    def unit_effect(self, code: CodeBuilder) -> UnitEffect:
        if self.move is not None:
            code.context.nodes_named.append(self.move)
        return lambda state, frame, unit: replan(state, frame, unit, str(self.move or ""))

    def describe(self, writer: Writer) -> str:
        change = ("switch", f"to {title_of(self.move)}") if self.move else ("choose", "a new move")
        if self.source is not None:
            return f"{writer.verb('make')} {self.units(writer)} {' '.join(change)}"
        return writer.unit_clause(self.whom, *change)


class FollowStep(BaseStep):
    """Give enemies or autonomous allies another FlowGraph. They replan when the player can see."""

    verb = "follow"
    intent = "special"

    graph: Name = written_as("follow")
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def compile(self, code: CodeBuilder) -> None:
        code.symbols.check("flowgraph", self.graph)
        targets, key = code.units(self.to, "self", self), str(self.graph)

        def run(state: State, frame: Frame) -> None:
            graph = state.content.flowgraphs[key]
            for unit in targets(state, frame):
                if unit.side == 1 or unit.spec.definition.autonomous:
                    unit.plan_state = PlanState(graph, graph.start)
                    plan_if_player_can_react(state, unit)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        return writer.unit_clause(self.to, "change", "tactics")
