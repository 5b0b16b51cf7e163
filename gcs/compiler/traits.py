"""Compiles triggers and hooks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, Literal, TypeVar

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.conditions import compile_condition, reason_for
from gcs.compiler.context import CompileContext
from gcs.compiler.names import EVENT, IN_HOOKS
from gcs.compiler.scope import Scope
from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.traits import HookDef, StatusDef, TraitsDef, TriggerDef, hooks_of
from gcs.content.diagnostics import suggest
from gcs.content.source import position_of
from gcs.engine.board import BOARD
from gcs.engine.hooks import HOOKS
from gcs.engine.trigger_checks import trigger_check
from gcs.engine.triggers import EVENTS, SIGNAL, SIGNAL_EVENT
from gcs.model.specs import Condition, Hook, Traits, Trigger
from gcs.text.hooks import SEAT_HOOKS
from gcs.text.writer import Writer

_OPS: Final[tuple[Literal["add", "multiply", "at_most", "at_least", "deny"], ...]] = (
    "add",
    "multiply",
    "at_most",
    "at_least",
    "deny",
)


T = TypeVar("T")


def _frozen(lists: dict[str, list[T]]) -> dict[str, tuple[T, ...]]:
    return {name: tuple(items) for name, items in lists.items()}


class TraitsCompiler:
    def __init__(
        self,
        context: CompileContext,
        definition: TraitsDef,
        owner: Owner,
        scope: Scope,
        path: str,
        is_power: bool = False,
    ) -> None:
        self.context = context
        self.report = context.report
        self.definition = definition
        self.owner = owner
        self.scope = scope
        self.path = path
        self.status = owner.ref.id if isinstance(definition, StatusDef) else None
        self.is_card = isinstance(definition, CardDef)
        self.is_power = is_power
        self.is_off_unit = self.is_card or isinstance(definition, EncounterDef)

    def compile(self) -> Traits:
        triggers: dict[str, list[Trigger]] = {}
        for index, written in enumerate(self.definition.triggers):
            trigger = self._trigger(written, f"{self.path}.triggers.{index}")
            triggers.setdefault(trigger.event, []).append(trigger)
        hooks: dict[str, list[Hook]] = {}
        auras: dict[str, list[Hook]] = {}
        for name, written_hook in hooks_of(self.definition):
            for hook in self._hooks(name, written_hook):
                is_own = hook.of == ("this" if self.is_off_unit else "self")
                index_of = hooks if is_own else auras
                index_of.setdefault(str(name), []).append(hook)
        names = frozenset([*triggers, *hooks, *auras])
        if "attack" in names:
            names |= {BOARD}
        off_unit = names if self.is_off_unit else frozenset(auras)
        return Traits(_frozen(triggers), _frozen(hooks), _frozen(auras), names, off_unit)

    def _trigger(self, written: TriggerDef, path: str) -> Trigger:
        name = written.before or written.when or ""
        kind = SIGNAL_EVENT if name.startswith(SIGNAL) else EVENTS.get(name)
        if written.has("when") == written.has("before"):
            cause = "a trigger needs either 'when' or 'before'"
            self.report.error(written.position, cause, "write, for example, when: turn_start")
        elif name and kind is None:
            self.report.error(position_of(name), f"unknown event '{name}'", suggest(name, EVENTS))
        elif kind is not None and written.before and not kind.interceptable:
            able = ", ".join(event for event, one in EVENTS.items() if one.interceptable)
            self.report.error(position_of(name), f"'{name}' cannot be intercepted", f"use {able}")
        if kind is SIGNAL_EVENT:
            self.context.symbols.check("signal", name.removeprefix(SIGNAL), position_of(name))
        card = self.definition if isinstance(self.definition, CardDef) else None
        is_trap = card is not None and card.type == "trap"
        if written.spend and not (self.status or is_trap or (card and card.has("charges"))):
            self.report.error(
                written.position,
                "only a status, or a card with 'charges', can 'spend'",
                "use 'limit'",
            )
        if written.of == "this" and not (self.is_card or self.status):
            self.report.error(
                written.position, "only a card or a status can use 'of: this'", "write 'of: self'"
            )

        event = f"before {name}" if written.before else str(name)
        fields = kind.fields if kind else ("source", "target", "amount", "card", "status")
        scope = self.scope.with_names(event=EVENT).with_changes(event=event, event_fields=fields)
        code = CodeBuilder(
            self.context, self.owner, scope.with_changes(place="a trigger's 'if'"), path
        )
        condition = code.condition(written.condition) if written.condition else None
        outlives_holder = isinstance(self.definition, EncounterDef)
        code.emit(trigger_check(written, self.status, condition, outlives_holder, is_trap))
        code.scope = scope.with_changes(place="a trigger", can_roll=True)
        code.steps(written.do, "do")
        return Trigger(event, written.of, self.status, code.finish("trigger", written.position))

    def _hooks(self, name: str, written: HookDef) -> Iterator[Hook]:
        kind = HOOKS.get(name)
        if kind is None:
            self.report.error(position_of(name), f"unknown hook '{name}'", suggest(name, HOOKS))
        of: str = written.of
        if self.is_card and not self.is_power:
            if of not in ("self", "this"):
                fix = "tag the card 'power', or put the hook on a status"
                self.report.error(written.position, "a card's hooks are for that card alone", fix)
            of = "this"
        elif of == "this" and not self.is_card:
            self.report.error(
                written.position, "only a card's hook can use 'of: this'", "write 'of: self'"
            )

        scope = self.scope.with_changes(place="a hook", names={**IN_HOOKS, **self.scope.names})
        code = CodeBuilder(self.context, self.owner, scope, self.path)
        condition = code.condition(written.condition) if written.condition else None
        ops = [op for op in _OPS if written.has(op)]
        fitting = "'deny'" if kind and kind.denies else "'add', 'multiply', 'at_most' or 'at_least'"
        lacks_op = not ops and not written.has_errors
        if kind is not None and (lacks_op or any((op == "deny") != kind.denies for op in ops)):
            fix = f"write, for example, {name}: {{{'deny: true' if kind.denies else 'add: 1'}}}"
            self.report.error(written.position, f"the hook '{name}' takes {fitting}", fix)
        for op in ops:
            if expression := getattr(written, op):
                value = code.typed(expression, "flag" if op == "deny" else "number")
                owner, origin = self.owner.ref, expression.position
                holds = condition and condition.holds
                hook = Hook(op, value.constant, value.get, holds, of, self.status, owner, origin)
                if op == "deny":
                    tests = [condition] if condition else []
                    if value.constant is None:
                        tests.append(compile_condition(value.get, expression, scope, code.symbols))
                    hook = self._with_reasons(hook, name, tests, scope)
                yield hook

    def _with_reasons(self, hook: Hook, name: str, tests: list[Condition], scope: Scope) -> Hook:
        """A refusal is read by the player who is refused, so it speaks to that player."""
        content, perspective = self.context.content, self.owner.perspective
        if hook.of == "self" and name in SEAT_HOOKS:
            perspective = perspective._replace(speaker="hero")
        elif hook.of == "self" and name in ("can_use", "can_attack"):
            perspective = perspective._replace(speaker="minion")

        def writer(subject: str, energy: str) -> Writer:
            return Writer(content, perspective._replace(energy=energy), event=name, subject=subject)

        symbols = self.context.symbols
        reasons = tuple(reason_for(test.expression, scope, symbols, writer) for test in tests)
        return replace(hook, tests=tuple(tests), reasons=reasons)
