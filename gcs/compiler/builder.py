"""Assembles a list of steps into flat `Code`. A step's `compile` is given one builder."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import floor
from typing import Final, Literal

from gcs.base.position import Position
from gcs.compiler.conditions import compile_condition
from gcs.compiler.context import CompileContext
from gcs.compiler.expressions import ExpressionCompiler, TypedExpression
from gcs.compiler.scope import Scope
from gcs.compiler.step import BaseStep
from gcs.compiler.symbols import Symbol
from gcs.content.expression import Expression
from gcs.content.reserved import NOT_FOR_RESULTS
from gcs.content.source import position_of
from gcs.content.vocabulary import StepDef
from gcs.engine import instructions, operations
from gcs.engine.instructions import AmountGetter, UnitsGetter
from gcs.engine.selecting import CardsGetter, cards_of
from gcs.engine.triggers import pop_frame
from gcs.events import Ref
from gcs.model.frames import Frame
from gcs.model.specs import Code, Condition, Getter, Op, StepInfo
from gcs.model.state import State
from gcs.text import amounts
from gcs.text.perspective import Perspective
from gcs.text.spans import plain
from gcs.text.writer import Writer

CodeKind = Literal["card", "move", "trigger", "delay", "keyword"]

_BY_CHANCE: Final = frozenset({"roll", "random", "intent"})
_BY_ORDER: Final = frozenset({"first", "last", "take", "lowest", "highest"})


class Owner:
    """The definition being compiled. It collects the names and amounts that its steps read."""

    def __init__(self, ref: Ref, perspective: Perspective) -> None:
        self.ref = ref
        self.perspective = perspective
        self.uses: set[str] = set()
        self.amounts: dict[Expression, tuple[Getter, frozenset[str]]] = {}
        self.concerns: set[str] = set()
        """The resources, zones and keywords that it reads or changes."""
        self.numbers: dict[str, Getter] = {}
        """A keyword's numbers, which differ with each use. Its steps' text shows them."""


class CodeBuilder:
    def __init__(self, context: CompileContext, owner: Owner, scope: Scope, path: str) -> None:
        self.context = context
        self.symbols = context.symbols
        self.owner = owner
        self.scope = scope
        self.root = self.path = path
        self._ops: list[tuple[Op, StepInfo | None]] = []
        self._labels: list[str] = []
        self._info: StepInfo | None = None
        self._parts: dict[str, int] = {}
        self.requirements: list[Getter] = []
        """Each gives what its step lacks if it cannot be done in full, and otherwise nothing."""
        self._is_sure = True
        """The step being compiled always runs, and a look at its expressions changes nothing."""
        self._depth = 0

    # Expressions

    def typed(self, expression: Expression, *wanted: str) -> TypedExpression:
        compiler = ExpressionCompiler(expression, self.scope, self.symbols)
        typed = compiler.compile(*wanted)
        uses = compiler.uses
        self.owner.uses |= uses
        self.owner.concerns |= compiler.meanings.keys() & self.symbols.own.names.keys()
        if uses & _BY_CHANCE or ("draw_pile" in uses and uses & _BY_ORDER):
            self._is_sure = False
        if typed.type == "number":
            self.owner.amounts[expression] = typed.get, frozenset(compiler.uses)
        return typed

    def amount(self, expression: Expression) -> AmountGetter:
        """A whole number, rounded down."""
        typed = self.typed(expression, "number")
        if typed.constant is not None:
            return instructions.FixedAmount(floor(typed.constant))
        if typed.quotient is not None:
            return instructions.whole_amount(operations.floor_divided(*typed.quotient))
        return instructions.whole_amount(typed.get)

    def condition(self, expression: Expression) -> Condition:
        typed = self.typed(expression, "flag")
        if typed.constant is not None:
            self.context.constant_conditions[expression] = bool(typed.constant)
        return compile_condition(typed.get, expression, self.scope, self.symbols)

    def units(self, expression: Expression | None, default: str, step: BaseStep) -> UnitsGetter:
        """The living units that a step targets. With no `expression`, those of `default`."""
        if expression is None:
            if default not in self.scope.names and not self.scope.lenient:
                self.error(
                    step.position,
                    f"'{step.verb}' needs 'to': there is no target in {self.scope.place}",
                    "add 'to: foes' or the like"
                    + (", or give the card 'target: enemy'" if "this" in self.scope.names else ""),
                )
            name = default
            self.owner.uses.add(default)
        else:
            name = expression.tree.id if isinstance(expression.tree, ast.Name) else ""
        if name == "self":
            return instructions.the_performer
        if expression is None:
            return instructions.the_target
        typed = self.typed(expression, "unit", "units")
        return instructions.living_of(typed.get, typed.type == "unit")

    def cards(self, typed: TypedExpression) -> CardsGetter:
        return cards_of(typed.get, typed.type == "card")

    def require(self, lacking: Getter) -> None:
        """Say what the step needs if it is a cost. Call it once its expressions are compiled."""
        if self._is_sure:
            self.requirements.append(lacking)

    def error(self, position: Position, cause: str, fix: str = "") -> None:
        self.symbols.report.error(position, cause, fix)

    def lazy_text(self, write: Callable[[Writer], str]) -> Callable[[State], str]:
        """Text that is written on demand, since it may name content that is not compiled yet."""
        perspective, getters = self.owner.perspective, dict(self.owner.numbers)
        written: dict[tuple[object, ...], str] = {}

        def text(state: State) -> str:
            if not getters and (known := written.get((state.encounter.energy_name,))):
                return known
            energy, frames = state.encounter.energy_name, state.stack[-1:] if getters else ()
            numbers = {name: get(state, one) for one in frames for name, get in getters.items()}
            if (key := (energy, *numbers.values())) not in written:
                here = perspective._replace(energy=energy, numbers=numbers or perspective.numbers)
                written[key] = plain(write(Writer(state.content, here)))
            return written[key]

        return text

    def _lazy_amount(self, amount: Expression | None) -> Callable[[], str]:
        content, perspective = self.context.content, self.owner.perspective
        changing = self.symbols.values_named

        def words() -> str:
            if amount is None or isinstance(amount.tree, ast.Constant):
                return ""
            if isinstance(amount.tree, ast.Name):
                return amount.source
            fixed = {name: n for name, n in perspective.numbers.items() if name not in changing}
            writer = Writer(content, perspective._replace(numbers=fixed))
            figure, tail = amounts.quantity(writer, amount.tree)
            return plain(figure + tail).removeprefix(" equal to ")

        return words

    # Instructions

    def emit(self, op: Op) -> int:
        """Add an instruction, and return its address."""
        part = self._parts[self.path] = self._parts.get(self.path, -1) + 1
        self._labels.append(f"{self.path.removeprefix(self.root)}#{part}")
        self._ops.append((op, self._info))
        self._info = None
        return len(self._ops) - 1

    @property
    def here(self) -> int:
        """The address of the next instruction."""
        return len(self._ops)

    def reserve(self) -> int:
        """Emit a placeholder, to be filled in once a later address is known."""
        return self.emit(pop_frame)

    def fill(self, address: int, op: Op) -> None:
        self._ops[address] = op, self._ops[address][1]

    def jump_here(self, address: int, unless: Condition | None = None) -> None:
        """Fill a placeholder with a jump to the next instruction."""
        if unless is None:
            self.fill(address, instructions.jump(self.here))
            return
        owner, starts_step = self.owner.ref, self._ops[address][1] is not None
        self.fill(address, instructions.jump_unless(unless, self.here, owner, starts_step))

    @contextmanager
    def _setup(self) -> Iterator[None]:
        """Emit setup instructions, keeping the step's `StepInfo` for the instruction after them."""
        info, self._info = self._info, None
        yield
        self._info = info

    @contextmanager
    def repeat(self, count: AmountGetter, hits: bool = False) -> Iterator[None]:
        """Loop over what is emitted inside. With `hits`, each pass is logged as the step."""
        if hits:
            with self._setup():
                entry = self.reserve()
        else:
            entry = self.reserve()
        start = self.here
        yield
        cost = 0 if hits else 1
        self.emit(instructions.repeat_from(start, cost))
        self.fill(entry, instructions.begin_repeat(count, self.here, cost))

    @contextmanager
    def for_each(
        self, uids: Callable[[State, Frame], tuple[int, ...]], item: str
    ) -> Iterator[None]:
        """Loop over what is emitted inside, with each of these units or cards as `it`."""
        self.emit(instructions.begin_each(uids))
        test = self.reserve()
        outer = self.scope
        self.scope = outer.with_names(it=Symbol(item, operations.the_item, ""))
        yield
        self.scope = outer
        self.emit(instructions.jump(test))
        self.fill(test, instructions.take_next(self.here))

    # Steps

    def steps(self, steps: Sequence[StepDef], field: str = "") -> None:
        outer = self.path
        self._depth += 1
        for index, step in enumerate(steps):
            self.path = f"{outer}.{field}.{index}" if field else f"{outer}.{index}"
            if isinstance(step, BaseStep):
                self._step(step)
            if step.result is not None:
                self._name_result(step.result)
        self.path = outer
        self._depth -= 1

    def _step(self, step: BaseStep) -> None:
        name = step.result and str(step.result)
        if name:
            self.emit(instructions.open_result(name))
        guard = None
        if step.guard is not None and step.is_guarded:
            guard = self.condition(step.guard), self.reserve()
        self._info = StepInfo(
            step.verb,
            step.position,
            step.intent,
            self._lazy_amount(step.main_amount),
            self.lazy_text(lambda writer: writer.sentence(step.headline(writer))),
        )
        if step.named_cards or step.named_relics:
            self.context.content.giving_steps.append(step)
        self._is_sure = self._depth == 1 and guard is None
        step.compile(self)
        self._info = None
        if guard:
            self.jump_here(guard[1], unless=guard[0])
        if name:
            self.emit(instructions.close_result)

    def _name_result(self, name: str) -> None:
        taken = self.scope.names.get(name)
        is_taken = taken is not None and taken.type != "result"
        if not name.isidentifier() or (
            taken and is_taken and (name in NOT_FOR_RESULTS or not taken.is_built_in)
        ):
            position = position_of(name)
            self.error(position, f"'{name}' cannot name a result", "use a new word, such as 'hit'")
            return
        key = str(name)
        symbol = Symbol("result", operations.named_result(key), "")
        self.scope = self.scope.with_names(**{key: symbol})

    def branch(self, field: str, **changes: object) -> CodeBuilder:
        """A builder for steps that run in a frame of their own."""
        return CodeBuilder(
            self.context, self.owner, self.scope.with_changes(**changes), f"{self.path}.{field}"
        )

    def finish(self, kind: CodeKind, origin: Position, *cleanup: Op) -> Code:
        """Build and register the `Code`. The last of `cleanup` must pop the frame."""
        exit = self.here
        self.path = f"{self.root}.end"
        for op in cleanup or (pop_frame,):
            self.emit(op)
        ops, labels = tuple(self._ops), tuple(self._labels)
        code = Code(self.root, kind, ops, labels, exit, self.owner.ref, origin)
        self.context.content.codes[code.path] = code
        return code
