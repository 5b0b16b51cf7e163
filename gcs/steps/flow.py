"""Steps that decide whether, how often and when other steps run."""

from __future__ import annotations

from typing import Annotated, Literal

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.definitions.traits import title_of
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Keyword, Many, Name, Text
from gcs.content.model import Definition, written_as
from gcs.content.vocabulary import Steps
from gcs.engine.choices import ask
from gcs.engine.delays import postpone
from gcs.engine.event_kinds import SIGNAL
from gcs.engine.selecting import in_order
from gcs.engine.triggers import cancel, raise_event
from gcs.engine.zones import create_card
from gcs.model.entities import NO_CARD, NO_UNIT
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State
from gcs.model.step_values import OpenChoice
from gcs.text.writer import Writer


class IfStep(BaseStep):
    """Run one list of steps or the other."""

    verb = "if"
    is_guarded = False

    guard: Formula = written_as("if")
    then: Steps = ()
    """The steps for when it holds."""
    otherwise: Steps = written_as("else", ())
    """The steps for when it does not."""

    def compile(self, code: CodeBuilder) -> None:
        holds, test = code.condition(self.guard), code.reserve()
        code.steps(self.then, "then")
        skip = code.reserve()
        code.jump_here(test, unless=holds)
        code.steps(self.otherwise, "else")
        code.jump_here(skip)

    def headline(self, writer: Writer) -> str:
        return writer.lead(self.guard)

    def describe(self, writer: Writer) -> str:
        if (verdict := writer.constant_truth(self.guard.tree)) is not None:
            taken = self.then if verdict else self.otherwise
            return writer.clauses(taken) if taken else ""
        if self.otherwise and not self.then:
            return f"unless {writer.condition(self.guard)}, {writer.clauses(self.otherwise)}"
        text = f"{self.headline(writer)}, {writer.clauses(self.then)}"
        return f"{text}; otherwise, {writer.clauses(self.otherwise)}" if self.otherwise else text


class RepeatStep(BaseStep):
    """Run steps several times."""

    verb = "repeat"

    amount: Formula = written_as("repeat")
    do: Steps
    """The steps to repeat."""

    def compile(self, code: CodeBuilder) -> None:
        with code.repeat(code.amount(self.amount)):
            code.steps(self.do, "do")

    def headline(self, writer: Writer) -> str:
        times = writer.times(self.amount)
        return f"repeat{times}" if times else self.describe(writer)

    def describe(self, writer: Writer) -> str:
        times, steps = writer.times(self.amount).strip(), writer.clauses(self.do)
        return f"{times}: {steps}" if times else steps


class ForEachStep(BaseStep):
    """Run steps once for each unit or card of a list, which they name as `it`."""

    verb = "for_each"

    items: Formula = written_as("for_each")
    do: Steps
    """The steps to run."""

    def compile(self, code: CodeBuilder) -> None:
        items = code.typed(self.items, "units", "cards")

        def uids(state: State, frame: Frame) -> tuple[int, ...]:
            seat = state.seats[frame.me.side]
            listed = in_order(state, items.get(state, frame))
            real = [item for item in listed if item not in (NO_UNIT, NO_CARD)]
            return tuple(item.uid or create_card(state, seat, item.spec).uid for item in real)

        if items.type == "faulty":
            code.scope = code.scope.with_changes(lenient=True)
            return
        with code.for_each(uids, items.type.removesuffix("s")):
            code.steps(self.do, "do")

    def headline(self, writer: Writer) -> str:
        return f"for each {writer.noun_phrase(self.items).named()}"

    def describe(self, writer: Writer) -> str:
        body = writer.for_item(writer.noun_phrase(self.items)).clauses(self.do)
        return f"{self.headline(writer)}, {body}"


class DelayStep(BaseStep):
    """Run steps in a later PlayerTurnEnd, even if the performer has gone by then.

    In a duel, the turns of both seats count.
    """

    verb = "delay"
    intent = "special"
    battle_only = True

    amount: Formula = written_as("delay")
    at: Annotated[Literal["turn_end", "turn_start"], Keyword] = "turn_end"
    """The phase to count, and to run in."""
    do: Steps
    """The steps to run. They keep their `self`, `target`, `x`, `stacks` and `event`."""

    def compile(self, code: CodeBuilder) -> None:
        turns = code.amount(self.amount)
        inner = code.branch(
            "do", can_read_intent=False, event=code.scope.event.removeprefix("before ")
        )
        inner.steps(self.do)
        later = inner.finish("delay", self.position)
        code.emit(lambda s, f: postpone(s, f.delayed_successor(later), turns(s, f), self.at))

    def headline(self, writer: Writer) -> str:
        turns = writer.constant_value(self.amount.tree)
        is_next = turns is not None and turns < 2
        if self.at == "turn_start":
            return "next turn" if is_next else f"in {writer.counted(self.amount, 'turn')}"
        if is_next and (writer.perspective.speaker == "enemy" or writer.event == "turn_end"):
            return "at the end of your next turn"
        if is_next:
            return "when you next end your turn" if writer.event else "at the end of this turn"
        return f"after you end {writer.counted(self.amount, 'turn')}"

    def describe(self, writer: Writer) -> str:
        return f"{self.headline(writer)}, {writer.with_changes(live=None).clauses(self.do)}"


class Mode(Definition):
    """One option of `choose_one`: its steps alone, or with a name."""

    name: Text | None = None
    """What the player picks it by. Defaults to its number."""
    do: Steps
    """The steps to run if it is picked."""

    @classmethod
    def expand(cls, node: object) -> object:
        return node if isinstance(node, dict) and node.keys() <= {"name", "do"} else {"do": node}

    def describe(self, writer: Writer) -> str:
        return writer.sentences(self.do)


class ChooseOneStep(BaseStep):
    """Let the player pick one of several lists of steps."""

    verb = "choose_one"

    modes: Many[Mode] = written_as("choose_one")

    def compile(self, code: CodeBuilder) -> None:
        if not self.modes and not self.has_errors:
            code.error(self.position, "'choose_one' has nothing to choose from", "list its options")
        numbers = tuple(range(1, len(self.modes) + 1))
        texts = [code.lazy_text(mode.describe) for mode in self.modes]

        def offer(state: State, frame: Frame) -> None:
            labels = tuple(
                (mode.name or f"Option {number}", text(state))
                for number, mode, text in zip(numbers, self.modes, texts, strict=True)
            )
            ask(
                state,
                OpenChoice(state.seats[frame.me.side].side, "Choose one.", numbers, 1, 1, labels),
            )

        code.emit(offer)
        switch, starts, exits = code.reserve(), [], []
        for index, mode in enumerate(self.modes):
            starts.append(code.here)
            code.steps(mode.do, f"choose_one.{index}")
            exits.append(code.reserve())
        for address in exits:
            code.jump_here(address)
        code.fill(switch, lambda state, frame: setattr(frame, "pc", starts[state.picked[0] - 1]))

    def headline(self, writer: Writer) -> str:
        return "choose one"

    def describe(self, writer: Writer) -> str:
        return "choose one: " + ", or ".join(writer.clauses(mode.do) for mode in self.modes)


_CANCELS = {"card_played": "cancel that", "attacks": "cancel that attack"}


class CancelStep(BaseStep):
    """In a `before` trigger: stop what was about to happen. A cancelled death leaves 1 HP."""

    verb = "cancel"

    enabled: bool = written_as("cancel")

    @property
    def leads_sentence(self) -> bool:
        # "Prevent that" must stand next to what it prevents.
        return self.guard is None

    def compile(self, code: CodeBuilder) -> None:
        if not code.scope.event.startswith("before "):
            fix = "use it in a trigger with 'before: EVENT'"
            code.error(self.position, "there is nothing to cancel here", fix)
        if self.enabled:
            code.emit(cancel)

    def describe(self, writer: Writer) -> str:
        if not self.enabled:
            return ""
        if writer.event == "died":
            return (
                f"{writer.subject} {'survive' if writer.subject == 'you' else 'survives'} with 1 HP"
            )
        return writer.verb(_CANCELS.get(writer.event, "prevent that"))


class SignalStep(BaseStep):
    """Raise an event of your own, which fires the triggers with `when: signal.NAME`."""

    verb = "signal"
    intent = "special"

    name: Name = written_as("signal")
    amount: Formula = Expression.parse("0")
    """What `event.amount` will be."""
    to: Formula | None = None
    """Whom it is about: a unit or a list of units. Defaults to `self`."""

    def compile(self, code: CodeBuilder) -> None:
        code.symbols.declare("signal", self.name)
        targets, amount = code.units(self.to, "self", self), code.amount(self.amount)
        name = SIGNAL + self.name

        def run(state: State, frame: Frame) -> None:
            for unit in targets(state, frame):
                event = TriggerEvent(
                    name, frame.me.uid, unit.uid, amount(state, frame), frame.this.uid
                )
                raise_event(state, event, unit)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        name = writer.keyword(title_of(self.name))
        if writer.constant_value(self.amount.tree) != 0:
            name = writer.quantity(self.amount, name)
        whom = (
            "" if self.to is None or writer.is_self(self.to) else f" for {writer.phrase(self.to)}"
        )
        return f"{writer.verb('signal')} {name}{whom}"
