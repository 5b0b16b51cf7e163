"""Checks an expression's names and types, and turns it into closures. Nothing is `eval`ed."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Final, NamedTuple

from gcs.compiler.functions import EMPTY_ITEMS, FUNCTIONS, LIST_FUNCTIONS, METHODS
from gcs.compiler.list_work import counted, metered
from gcs.compiler.names import COMMON, ITEM_TYPES, MEMBERS, nth_arrival
from gcs.compiler.run_names import POOL
from gcs.compiler.scope import Scope, SymbolTable
from gcs.compiler.symbols import KeyedMember, Symbol
from gcs.content.diagnostics import suggest
from gcs.content.expression import Expression, Meaning
from gcs.content.faults import AlreadyReported, Fault
from gcs.content.fields import LARGEST
from gcs.content.operators import ARITHMETIC, COMPARISONS, ORDERINGS, within_bounds
from gcs.engine import operations
from gcs.model.specs import Getter


class TypedExpression(NamedTuple):
    type: str
    get: Getter
    domain: str = ""
    constant: Any = None
    whole: bool = True
    """False if it might be a fraction."""
    quotient: tuple[Getter, int] | None = None
    """If it is `a / 3`: `a` and 3. Comparing or rounding it then needs no slow fraction."""


def constant(type: str, value: Any) -> TypedExpression:
    get = operations.constant_of(value)
    return TypedExpression(type, get, "", value, not isinstance(value, Fraction))


FAULTY: Final = TypedExpression("faulty", lambda s, f: 0)

_TYPE_NAMES: Final = {
    "flag": "a condition",
    "text": "text",
    "units": "a list of units",
    "cards": "a list of cards",
    "texts": "a list of words",
    "numbers": "a list of numbers",
    "event": "an event",
    "intent": "an intent",
    "encounter": "an encounter",
    "pools": "the start of 'pool.ID'",
}
_EXAMPLES: Final = {
    "number": "3, or self.armor",
    "flag": "self.hp < 10",
    "text": "'a word in quotes'",
    "unit": "self, or foes",
    "units": "foes, or hand",
    "card": "hand.first",
    "cards": "hand",
}
_OUT_OF_SCOPE_HINTS: Final = {
    "target": "only a card with a 'target' mode and an enemy's move have one",
    "event": "only a trigger has one",
    "stacks": "only a status has them",
    "n": "only a keyword has it",
    "x": "only a card with 'cost: x' has it",
    "this": "only a card can name itself",
    "card": "only a hook has it; in a trigger write event.card",
    "it": "it stands inside .where(...) and the like, and in for_each",
    "last_move": "only a FlowGraph has it",
    "repeats": "only a FlowGraph has it",
}
_SCALARS: Final = frozenset({"flag", "number"})
"""Each converts to the other: a flag counts as 0 or 1, and any number but 0 is true."""
_MAX_NESTING: Final = 2


def type_name(type: str) -> str:
    return _TYPE_NAMES.get(type, f"a {type}")


class ExpressionCompiler:
    """Compiles one expression. `uses` ends up with the names and methods that it reads."""

    def __init__(self, expression: Expression, scope: Scope, symbols: SymbolTable) -> None:
        self.expression = expression
        self.scope = scope
        self.symbols = symbols
        self.uses: set[str] = set()
        self.meanings: dict[str, Meaning] = {}
        self._loops = 0
        self._walks_a_list = False

    def compile(self, *wanted: str) -> TypedExpression:
        """Returns `FAULTY` after reporting a fault. With nothing `wanted`, any type will do."""
        try:
            typed = self._expect(self.expression.tree, *wanted)
            if self.meanings:
                self.expression.bind(self.meanings)
            if self._walks_a_list:
                return typed._replace(get=metered(typed.get), quotient=None)
            return typed
        except Fault as fault:
            fault.report_to(self.symbols.report, self.expression.position)
        except AlreadyReported:
            pass
        return FAULTY

    def _expect(self, node: ast.expr, *wanted: str) -> TypedExpression:
        visit = getattr(self, f"_visit_{type(node).__name__.lower()}", None)
        if visit is None:
            raise Fault(f"'{ast.unparse(node)}' is not part of the expression language")
        typed: TypedExpression = visit(node)
        takes_scalar = not _SCALARS.isdisjoint(wanted)
        if wanted and typed.type not in wanted and not (takes_scalar and typed.type in _SCALARS):
            text = ast.unparse(node)
            counted = typed.type in ITEM_TYPES and takes_scalar
            members = ", ".join(list(MEMBERS.get(typed.type, ()))[:6])
            example = _EXAMPLES.get(wanted[0], _EXAMPLES["number"])
            fix = f"add a field: {members}" if members else f"write something like {example}"
            raise Fault(
                f"'{text}' is {type_name(typed.type)}, but {type_name(wanted[0])} is needed",
                f"write count({text})" if counted else fix,
            )
        return typed

    def _counted(self, get: Getter) -> Getter:
        self._walks_a_list = True
        return counted(get)

    def _visit_constant(self, node: ast.Constant) -> TypedExpression:
        value = node.value
        if isinstance(value, bool):
            return constant("flag", value)
        if isinstance(value, str):
            return constant("text", value)
        if not isinstance(value, int | float):
            raise Fault(f"'{ast.unparse(node)}' is not part of the expression language")
        if not abs(value) <= LARGEST:
            return constant("number", LARGEST)
        if isinstance(value, int):
            return constant("number", value)
        exact = Fraction(repr(value)).limit_denominator(10**12)
        return constant("number", exact.numerator if exact.denominator == 1 else exact)

    def _visit_name(self, node: ast.Name) -> TypedExpression:
        name, scope = node.id, self.scope
        symbol = scope.names.get(name)
        if symbol is None or symbol.is_built_in:
            symbol = self.symbols.own.names.get(name, symbol)
        if symbol is None and name.lower() in ("true", "false"):
            return constant("flag", name.lower() == "true")
        numbered = "phases" in scope.names and re.fullmatch(r"(ally|enemy)([1-9]\d{0,5})", name)
        if numbered:
            symbol = nth_arrival(numbered[1] == "enemy", int(numbered[2]))
        if symbol is None:
            if scope.lenient:
                raise AlreadyReported
            if name in _OUT_OF_SCOPE_HINTS:
                raise Fault(f"there is no '{name}' in {scope.place}", _OUT_OF_SCOPE_HINTS[name])
            known = [*scope.names, *self.symbols.own.names]
            raise Fault(f"unknown name '{name}'", self.symbols.report.suggest(name, known))
        self.uses.add(name)
        if symbol.meaning is not None:
            self.meanings[name] = symbol.meaning
        get = self._counted(symbol.get) if symbol is COMMON["deck"] else symbol.get
        return TypedExpression(symbol.type, get, symbol.domain, whole=False)

    def _visit_attribute(self, node: ast.Attribute) -> TypedExpression:
        if isinstance(node.value, ast.Attribute):
            # `self.status.poison` is one lookup, so its middle is not a value of its own.
            outer = self._expect(node.value.value)
            keyed = MEMBERS.get(outer.type, {}).get(node.value.attr)
            if isinstance(keyed, KeyedMember):
                return self._look_up(outer, keyed, node.attr)
            owner = self._member(outer, node.value)
        else:
            owner = self._expect(node.value)
        return self._member(owner, node)

    def _look_up(self, owner: TypedExpression, keyed: KeyedMember, key: str) -> TypedExpression:
        if keyed.domain:
            self.symbols.check(keyed.domain, key, self.expression.position)
        self.uses.add(key)
        get, read = owner.get, keyed.get
        if owner.type == "card":
            look_up = operations.card_member(
                get, (keyed.domain, key), operations.with_key(read, key)
            )
            return TypedExpression(keyed.type, look_up, whole=False)
        return TypedExpression(keyed.type, operations.keyed_member(get, read, key), whole=False)

    def _member(self, owner: TypedExpression, node: ast.Attribute) -> TypedExpression:
        name = node.attr
        if owner.type == "pools":
            pool = self._look_up(owner, POOL, name)
            return pool._replace(get=self._counted(pool.get))
        if owner.type in ITEM_TYPES:
            return self._method(owner, name, [])
        members = MEMBERS.get(owner.type, {})
        member = members.get(name)
        if member is None:
            raise Fault(
                f"'{ast.unparse(node.value)}' is {type_name(owner.type)}, which has no '{name}'",
                suggest(name, members),
            )
        if isinstance(member, KeyedMember):
            text = ast.unparse(node)
            raise Fault(f"'{text}' needs a name after it", f"write {text}.NAME")
        if owner.type == "event" and name not in self.scope.event_fields:
            fields = ", ".join(self.scope.event_fields)
            raise Fault(f"the event '{self.scope.event}' has no '{name}'", f"it has {fields}")
        if name == "played" and ast.unparse(node.value).endswith("this_battle"):
            raise Fault("only this_turn lists the cards played", "use this_battle.cards_played")
        if name == "intent" and not self.scope.can_read_intent:
            raise Fault(
                f"an intent cannot be read in {self.scope.place}",
                "it is a forecast from the player's turn, so only a card's 'do' can read it",
            )
        self.uses.add(name)
        get, read = owner.get, member.get
        if owner.type == "card":
            return TypedExpression(
                member.type, operations.card_member(get, name, read), member.domain
            )
        return TypedExpression(member.type, operations.member(get, read), member.domain)

    def _visit_call(self, node: ast.Call) -> TypedExpression:
        if node.keywords:
            raise Fault("'=' does not compare", "write '=='")
        if isinstance(node.func, ast.Attribute):
            return self._method(
                self._expect(node.func.value, *ITEM_TYPES), node.func.attr, node.args
            )
        name = ast.unparse(node.func)
        if name in LIST_FUNCTIONS:
            if len(node.args) != 1:
                fix = "for a number in a range write roll(low, high)" if name == "random" else ""
                raise Fault(f"'{name}' takes one list", fix)
            return self._method(self._expect(node.args[0], *ITEM_TYPES), name, [])
        function = FUNCTIONS.get(name)
        if function is None:
            fix = suggest("count" if name == "len" else name, [*FUNCTIONS, *LIST_FUNCTIONS])
            raise Fault(f"unknown function '{name}'", fix)
        if not function.least <= len(node.args) <= function.most:
            more = " or more" if function.most > function.least else ""
            raise Fault(f"'{name}' takes {function.least}{more} numbers, not {len(node.args)}")
        self._use(name)
        getters = [self._expect(argument, "number").get for argument in node.args]
        call = operations.function_call(function.run, getters)
        return TypedExpression("number", call, whole=False)

    def _use(self, name: str) -> None:
        if name in ("roll", "random") and not self.scope.can_roll:
            raise Fault(
                f"'{name}' is not allowed in {self.scope.place}, where looking must change nothing",
                "roll in a step, or in a FlowGraph's 'random' node",
            )
        self.uses.add(name)

    def _method(
        self, owner: TypedExpression, name: str, arguments: list[ast.expr]
    ) -> TypedExpression:
        method = METHODS.get(name)
        if method is None:
            raise Fault(f"a list has no '{name}'", suggest(name, METHODS))
        if len(arguments) != bool(method.takes):
            example = "(it.hp > 0)" if method.takes == "it flag" else "(it.hp)"
            example = example if method.takes.startswith("it") else "(3)" if method.takes else ""
            raise Fault(
                f"'{name}' takes {int(bool(method.takes))} arguments", f"write .{name}{example}"
            )
        self._use(name)
        item = ITEM_TYPES[owner.type]
        argument = FAULTY.get
        if method.takes.startswith("it"):
            argument = self._per_item(arguments[0], item, method.takes.removeprefix("it "))
        elif arguments:
            argument = self._expect(arguments[0], method.takes).get
        get, run = owner.get, method.run
        if method.takes.startswith("it") or (owner.type == "cards" and name != "count"):
            get = self._counted(get)
        if method.gives == "item":
            call = operations.item_call(run, get, argument, EMPTY_ITEMS[item])
            return TypedExpression(item, call, owner.domain)
        gives = owner.type if method.gives == "list" else method.gives
        return TypedExpression(
            gives, operations.method_call(run, get, argument), whole=name != "sum"
        )

    def _per_item(self, node: ast.expr, item: str, wanted: str) -> Getter:
        if self._loops == _MAX_NESTING:
            raise Fault(f"list methods nest to a limit of {_MAX_NESTING} deep")
        outer = self.scope
        self.scope = outer.with_names(it=Symbol(item, operations.the_item, ""))
        self._loops += 1
        get = self._expect(node, wanted).get
        self._loops -= 1
        self.scope = outer
        return get

    def _visit_list(self, node: ast.List | ast.Tuple) -> TypedExpression:
        first = self._expect(node.elts[0], *EMPTY_ITEMS) if node.elts else constant("text", "")
        item = "number" if first.type == "flag" else first.type
        parts = [self._expect(element, item) for element in node.elts]
        values = [part.constant for part in parts]
        getters = [part.get for part in parts]
        known = values if None not in values else None
        return TypedExpression(f"{item}s", operations.list_of(getters), "", known, False)

    _visit_tuple = _visit_list

    def _visit_unaryop(self, node: ast.UnaryOp) -> TypedExpression:
        if isinstance(node.op, ast.Not):
            operand = self._expect(node.operand, "flag")
            if operand.constant is not None:
                return constant("flag", not operand.constant)
            return TypedExpression("flag", operations.negated(operand.get))
        if isinstance(node.op, ast.Invert):
            raise Fault("'~' is not an operator here", "write 'not'")
        sign = ast.Sub() if isinstance(node.op, ast.USub) else ast.Add()
        return self._visit_binop(ast.BinOp(ast.Constant(0), sign, node.operand))

    def _visit_binop(self, node: ast.BinOp) -> TypedExpression:
        combine = ARITHMETIC.get(type(node.op))
        if combine is None:
            raise Fault(f"the operator in '{ast.unparse(node)}' is not allowed", "use + - * / // %")
        left, right = self._expect(node.left, "number"), self._expect(node.right, "number")
        if left.constant is not None and right.constant is not None:
            return constant("number", within_bounds(combine(left.constant, right.constant)))
        first, second = left.get, right.get
        whole = left.whole and right.whole and not isinstance(node.op, ast.Div)
        by = right.constant if isinstance(node.op, ast.Div) and type(right.constant) is int else 0
        return TypedExpression(
            "number",
            operations.combined(combine, first, second),
            whole=whole,
            quotient=(first, by) if by > 0 else None,
        )

    def _visit_boolop(self, node: ast.BoolOp) -> TypedExpression:
        tests = [self._expect(value, "flag").get for value in node.values]
        return TypedExpression(
            "flag", operations.first_deciding(tests, isinstance(node.op, ast.Or))
        )

    def _visit_ifexp(self, node: ast.IfExp) -> TypedExpression:
        test, yes = self._expect(node.test, "flag").get, self._expect(node.body)
        no = self._expect(node.orelse, yes.type)
        return TypedExpression(yes.type, operations.either(test, yes.get, no.get), whole=False)

    def _visit_compare(self, node: ast.Compare) -> TypedExpression:
        if len(node.ops) > 1:
            sides = [node.left, *node.comparators]
            pairs = zip(sides, node.ops, node.comparators, strict=False)
            links: list[ast.expr] = [ast.Compare(a, [op], [b]) for a, op, b in pairs]
            return self._visit_boolop(ast.BoolOp(ast.And(), links))
        op, other = type(node.ops[0]), node.comparators[0]
        compare: Callable[[Any, Any], Any]
        if op in ORDERINGS:
            left, right = self._expect(node.left, "number"), self._expect(other, "number")
            compare = ORDERINGS[op]
        elif op in (ast.In, ast.NotIn):
            right = self._expect(other, *ITEM_TYPES)
            left = self._expect(node.left, ITEM_TYPES[right.type])
            if right.type == "cards":
                right = right._replace(get=self._counted(right.get))
            compare = (lambda a, b: a in b) if op is ast.In else (lambda a, b: a not in b)
        elif op in (ast.Eq, ast.NotEq):
            left = self._expect(node.left)
            right = self._comparable(other, left)
            compare = COMPARISONS[op]
        else:
            raise Fault("'is' does not compare here", "write '==' or '!='")
        self._check_literals(left, right)
        self._check_literals(right, left)
        first, second, fixed = left.get, right.get, right.constant
        if fixed is not None and left.constant is not None:
            return constant("flag", compare(left.constant, fixed))
        if fixed is not None:
            return TypedExpression("flag", operations.compared_with(compare, first, fixed))
        if right.quotient is not None:
            second, by = right.quotient
            first = operations.scaled(first, by)
        return TypedExpression("flag", operations.compared(compare, first, second))

    def _comparable(self, node: ast.expr, left: TypedExpression) -> TypedExpression:
        symbol = self.scope.names.get(node.id) if isinstance(node, ast.Name) else None
        is_word = symbol is None or (symbol.type != "text" and symbol.meaning is not None)
        if left.type == "text" and isinstance(node, ast.Name) and is_word:
            raise Fault(f"unknown name '{node.id}'", f"if it is a word, quote it: '{node.id}'")
        return self._expect(node, left.type)

    def _check_literals(self, subject: TypedExpression, literal: TypedExpression) -> None:
        """Report a comparison with a text that the other side can never be: it is a typo."""
        if not subject.domain or not literal.constant:
            return
        for text in literal.constant if isinstance(literal.constant, list) else [literal.constant]:
            if subject.domain != "move":
                self.symbols.check(subject.domain, text, self.expression.position)
            elif text not in self.scope.moves:
                raise Fault(
                    f"unknown move '{text}'", self.symbols.report.suggest(text, self.scope.moves)
                )
