"""Steps that give and take statuses."""

from __future__ import annotations

import ast
from typing import Annotated, Any, Final, Literal

from gcs.compiler.builder import CodeBuilder
from gcs.compiler.step import BaseStep
from gcs.content.expression import Expression
from gcs.content.fields import Formula, Name, bounded, read_by
from gcs.content.model import written_as
from gcs.content.parse_context import ParseContext
from gcs.engine.hooks import hooked
from gcs.engine.instructions import Apply
from gcs.engine.statuses import remove_status
from gcs.model.entities import Card, Unit
from gcs.model.frames import Frame
from gcs.model.state import State
from gcs.text.described_step import ResultWords
from gcs.text.writer import Writer

_KINDS: Final = {"buffs": "buff", "debuffs": "debuff"}


def _read_turns(node: Any, context: ParseContext) -> int:
    """`turn`, `2` or `2 turns`."""
    words = node.lower().split() if isinstance(node, str) else []
    if words in (["turn"], ["battle"]):
        return int(words == ["turn"])
    return bounded(words[0] if words[1:] in (["turn"], ["turns"]) else node, context, 1)


class ApplyStep(BaseStep):
    """Add stacks of a status."""

    verb = "apply"
    battle_only = True
    result_words = ResultWords("stacks", "applied")

    status: Name = written_as("apply")
    stacks: Formula = Expression.parse("1")
    """How many. It may be negative."""
    to: Formula | None = None
    """A unit or a list of units. Defaults to `target` for a debuff, and otherwise to `self`."""
    lasts: Annotated[int, read_by(_read_turns, int | Literal["turn", "battle"] | str)] = 0
    """`turn`, or a number of turns: the stacks are taken back after that many of their holder's."""
    exact: bool = False
    """No hook changes the number."""
    fresh: bool = False
    """A status that is new to its holder does not decay before the next turn starts."""

    def is_omitted(self, writer: Writer) -> bool:
        return writer.constant_truth(self.stacks.tree) is False

    def compile(self, code: CodeBuilder) -> None:
        code.symbols.check("status", self.status)
        status = code.context.library.statuses.get(self.status)
        default = "target" if status is not None and status.kind == "debuff" else "self"
        targets, stacks = code.units(self.to, default, self), code.amount(self.stacks)
        code.emit(Apply(targets, stacks, str(self.status), self.lasts, self.exact, self.fresh))

    def after_hooks(self, state: State, card: Card, target: Unit, amount: int) -> int:
        """With several foes to go on, the number changes only if it does so for all alike."""
        hero, is_debuff = (
            state.seats[card.side].hero,
            state.content.statuses[self.status].kind == "debuff",
        )
        whom = self.to.source if self.to else "target" if is_debuff else "self"
        holders = [hero] if whom in ("self", "hero") else []
        if whom == "target" and target.alive:
            holders = [target]
        elif whom in ("foes", "enemies") or (whom, card.spec.target) == ("target", "enemy"):
            holders = [unit for unit in state.sides[1 - card.side] if unit.alive]
        sizes = {
            hooked(state, "stacks_gained", unit, amount, None, card, hero, self.status)
            for unit in holders
        }
        return sizes.pop() if len(sizes) == 1 and amount > 0 and not self.exact else amount

    def describe(self, writer: Writer) -> str:
        status = writer.content.statuses[self.status]
        name = writer.keyword(status.name)
        turns = {0: "", 1: " this turn"}.get(self.lasts, f" for {self.lasts} turns")
        default = "target" if status.kind == "debuff" else "self"
        holder = self.to or Expression.parse(default)
        is_across = writer.phrase(holder) in ("you", "all foes")
        if self.lasts == 1 and writer.perspective.speaker == "enemy" and is_across:
            turns = " until your next turn ends"
        if self.fresh and status.decay is not None:
            turns += ", which does not fade this turn"
        held = f"{holder.source}.status.{self.status}"
        match self.stacks.tree:
            case same if ast.unparse(same) == held:
                return f"{writer.verb('double')} {writer.number(same)}{turns}"
            case ast.BinOp(total, ast.Sub(), same) if ast.unparse(same) == held:
                return f"{writer.number(same)} becomes {writer.number(total)}{turns}"
        if status.definition.max_stacks == 1 and writer.is_one(self.stacks):
            stacks = name
            if status.slot is not None:
                return writer.unit_clause(holder, "enter", name) + turns
        else:
            stacks = ""
        if writer.split_sign(self.stacks)[1] or writer.is_self(holder) or status.kind != "debuff":
            gained = stacks and writer.unit_clause(holder, "gain", stacks)
            return (gained or writer.gain(holder, self.stacks, name, self.after_hooks)) + turns
        whom = writer.to(self.to, "target")
        stacks = (
            stacks + whom if stacks else writer.quantity(self.stacks, name, self.after_hooks, whom)
        )
        return f"{writer.verb('apply')} {stacks}{turns}"


class RemoveStep(BaseStep):
    """Take away every stack of a status; or of all `buffs`, or all `debuffs`."""

    verb = "remove"
    result_words = ResultWords("stacks", "removed")

    status: Name = written_as("remove")
    to: Formula | None = None
    """A unit or a list of units. Defaults to `self`."""

    def compile(self, code: CodeBuilder) -> None:
        id = str(self.status)
        kind = None if id in code.context.library.statuses else _KINDS.get(id)
        if kind is None:
            code.symbols.check("status", self.status)
        targets = code.units(self.to, "self", self)

        def run(state: State, frame: Frame) -> None:
            for unit in targets(state, frame):
                if state.log is not None:
                    state.log.mark("special")
                for held, stacks in list(unit.statuses.items()):
                    status = state.content.statuses[held]
                    if held == id or status.kind == kind:
                        remove_status(state, unit, status, frame.me.uid)
                        if frame.result is not None:
                            frame.record(abs(stacks), unit=unit.uid)

        code.emit(run)

    def describe(self, writer: Writer) -> str:
        status = writer.content.statuses.get(self.status)
        return writer.unit_clause(
            self.to, "lose", f"all {writer.keyword(status.name) if status else self.status}"
        )
