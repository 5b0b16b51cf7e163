"""Compiles triggers and hooks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, Literal, TypeAlias, TypeVar

from gcs.compiler.builder import CodeBuilder, Owner
from gcs.compiler.conditions import compile_condition, reason_for
from gcs.compiler.context import CompileContext
from gcs.compiler.names import BETWEEN_BATTLES, EVENT, IN_HOOKS, STACKS
from gcs.compiler.options import check_lasting
from gcs.compiler.scope import Scope
from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.keywords import KeywordDef
from gcs.content.definitions.traits import HookDef, TraitsDef, TriggerDef, hooks_of
from gcs.content.diagnostics import suggest
from gcs.content.source import position_of
from gcs.engine.event_kinds import SIGNAL, SIGNAL_EVENT, EventKind
from gcs.engine.trigger_checks import TriggerCheck
from gcs.model.entities import DISCARD, DRAW, HAND, IN_PLAY, ITEMS, RESOLVING, ZONES_BY_NAME
from gcs.model.listening import BOARD, CARD_MOVES, GOOD_OR_BAD, PRICES, ZONED
from gcs.model.mechanic_specs import Carrier
from gcs.model.specs import Condition, Hook, Traits, Trigger
from gcs.text.hooks import SEAT_HOOKS
from gcs.text.writer import Writer

Bearer: TypeAlias = Carrier | Literal["item", "status", "relic", "encounter"]
"""What the traits are on. A `power` is any card that stays in play."""

_OPS: Final[tuple[Literal["add", "multiply", "at_most", "at_least", "deny"], ...]] = (
    "add",
    "multiply",
    "at_most",
    "at_least",
    "deny",
)
_NEEDS: Final = {
    "attack": BOARD,
    **dict.fromkeys(("left_play", "card_created", "card_moved"), CARD_MOVES),
    **dict.fromkeys(("buffed", "debuffed", "before buffed", "before debuffed"), GOOD_OR_BAD),
}
"""The parts of the engine that are skipped unless something names one of these."""
_NO_TRAITS: Final = Traits()
_ANY_FIELDS: Final = ("source", "target", "amount", "card", "status")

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
        bearer: Bearer,
    ) -> None:
        self.context = context
        self.report = context.report
        self.own = context.symbols.own
        self.definition = definition
        self.owner = owner
        self.scope = scope
        self.path = path
        self.bearer = bearer
        self.status = owner.ref.id if bearer == "status" else None
        self.is_card = bearer in ("card", "power", "minion", "item")
        self.is_off_unit = self.is_card or bearer == "encounter"
        self.on_minion = bearer == "minion"

    def compile(self) -> Traits:
        if not (self.definition.triggers or self.definition.hooks or self.owner.concerns):
            return _NO_TRAITS
        triggers: dict[str, list[Trigger]] = {}
        zones: set[str] = set()
        for index, written in enumerate(self.definition.triggers):
            for trigger in self._triggers(written, f"{self.path}.triggers.{index}"):
                triggers.setdefault(trigger.event, []).append(trigger)
                zones.update(trigger.zones or ())
        hooks: dict[str, list[Hook]] = {}
        auras: dict[str, list[Hook]] = {}
        for name, written_hook in hooks_of(self.definition):
            for hook in self._hooks(name, written_hook):
                is_own = hook.of == ("this" if self.is_off_unit else "self")
                index_of = hooks if is_own else auras
                index_of.setdefault(str(name), []).append(hook)
                zones.update(hook.zones or ())
        names = {*triggers, *hooks, *auras}
        self.context.content.heard |= names
        names.update([_NEEDS[name] for name in names if name in _NEEDS], [ZONED] * bool(zones))
        if any(name.endswith("_cost") for name in {*hooks, *auras} - {"card_cost", "ability_cost"}):
            names.add(PRICES)
        return Traits(
            *(_frozen(triggers), _frozen(hooks), _frozen(auras)),
            frozenset(names),
            frozenset(names if self.is_off_unit else auras),
            frozenset(zones),
            frozenset(self.owner.concerns),
        )

    def _kinds(self, written: TriggerDef) -> list[EventKind | None]:
        if written.has("when") == written.has("before") or not (written.events or written.broken):
            cause = "a trigger needs either 'when' or 'before'"
            self.report.error(written.position, cause, "write, for example, when: turn_start")
            return [self.own.events.get(name) for name in written.events]
        kinds = []
        for name in written.events:
            kind = SIGNAL_EVENT if name.startswith(SIGNAL) else self.own.events.get(name)
            place = position_of(name)
            if kind is None:
                self.report.error(place, f"unknown event '{name}'", suggest(name, self.own.events))
            elif written.before and not kind.interceptable:
                able = ", ".join(
                    event for event, one in self.own.events.items() if one.interceptable
                )
                self.report.error(place, f"'{name}' cannot be intercepted", f"use {able}")
            if name.startswith(SIGNAL):
                self.context.symbols.check("signal", name.removeprefix(SIGNAL), place)
            kinds.append(kind)
        return kinds

    def _zones(
        self, written: TriggerDef | HookDef, default: Sequence[str]
    ) -> frozenset[str] | None:
        if written.zones and (not self.is_card or self.bearer == "item"):
            self.report.error(written.position, "only a card can say 'in'", "remove it")
        if not (written.zones or default or self.bearer == "item"):
            return None
        own = tuple(map(str, self.context.library.zones))
        known = {
            **{name: (zone,) for name, zone in ZONES_BY_NAME.items()},
            **{id: (id,) for id in own},
            "deck": (DRAW, HAND, DISCARD, RESOLVING, IN_PLAY, *own),
        }
        for name in written.zones:
            if name not in known:
                self.report.error(position_of(name), f"unknown zone '{name}'", suggest(name, known))
        self.owner.concerns.update(name for name in written.zones if name in own)
        if self.bearer == "item":
            return None if written.of == "this" else frozenset({ITEMS})
        names = written.zones or default
        return frozenset(zone for name in names for zone in known.get(name, ())) or None

    def _triggers(self, written: TriggerDef, path: str) -> Iterator[Trigger]:
        kinds = self._kinds(written)
        card = self.definition if isinstance(self.definition, CardDef) else None
        is_trap = card is not None and card.type == "trap"
        has_charges = is_trap or self.bearer == "item" or (card and card.has("charges"))
        if written.spend and not (self.status or has_charges):
            cause = "only a status, an item, or a card with 'charges', can 'spend'"
            self.report.error(written.position, cause, "use 'limit'")
        elif self.bearer == "item" and (written.spend or 0) > 1:
            self.report.error(written.position, "an item has one charge", "write 'spend: 1'")
        reach = {kind.reach for kind in kinds if kind}
        if written.of == "this" and not (self.is_card or self.status or reach == {"own"}):
            self.report.error(
                written.position, "only a card or a status can use 'of: this'", "write 'of: self'"
            )
        is_lasting = bool(reach) and "battle" not in reach
        in_deck = self.is_card and reach == {"run"} and written.of != "this"
        zones = self._zones(written, ["deck"] * in_deck)

        events = [f"before {name}" if written.before else str(name) for name in written.events]
        each = [kind.fields if kind else _ANY_FIELDS for kind in kinds] or [_ANY_FIELDS]
        fields = [field for field in each[0] if all(field in others for others in each)]
        scope = self.scope.with_names(event=EVENT, **(BETWEEN_BATTLES if is_lasting else {}))
        scope = scope.with_changes(
            place="a trigger", event="".join(events[:1]), event_fields=fields, can_roll=True
        )
        perspective = self.owner.perspective
        if is_lasting:
            self.owner.perspective = perspective._replace(speaker="event")
            check_lasting(self.context, written)
        testing = scope.with_changes(place="a trigger's 'if'", can_roll=False)
        code = CodeBuilder(self.context, self.owner, testing, path)
        condition = code.condition(written.condition) if written.condition else None
        code.scope = scope
        outlives_holder = self.bearer == "encounter"
        code.emit(TriggerCheck(written, self.status, condition, outlives_holder, is_trap, zones))
        code.steps(written.do, "do")
        finished = code.finish("trigger", written.position)
        self.owner.perspective = perspective
        for event, kind in dict(zip(events, kinds, strict=True)).items():
            of = "this" if kind and kind.reach == "own" else written.of
            yield Trigger(event, of, self.status, finished, zones, self.on_minion)

    def _hooks(self, name: str, written: HookDef) -> Iterator[Hook]:
        kind = self.own.hooks.get(name)
        if kind is None:
            fix = suggest(name, self.own.hooks)
            self.report.error(position_of(name), f"unknown hook '{name}'", fix)
        in_deck = self.bearer == "card" and kind is not None and kind.between_battles
        zones = self._zones(written, ["deck"] * (in_deck and written.of != "this"))
        of: str = written.of
        if self.bearer == "card" and zones is None:
            if of not in ("self", "this") and isinstance(self.definition, KeywordDef):
                return  # It is for the units and the powers that carry the keyword.
            if of not in ("self", "this"):
                fix = "add 'in: hand', tag the card 'power', or put the hook on a status"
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
                holds = None if condition is None else condition.holds
                hook = Hook(
                    *(op, value.constant, value.get, holds, of, self.status),
                    owner=self.owner.ref,
                    origin=expression.position,
                    zones=zones,
                    on_minion=self.on_minion,
                    is_stacks=value.get is STACKS.get,
                )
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
