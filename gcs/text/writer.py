"""`Writer`, which a step's `describe` uses to word amounts, targets and inner steps."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import Any, Final, TypeAlias

from gcs.base.value_classes import value_class
from gcs.content.definitions.traits import title_of
from gcs.content.expression import Expression, meaning_of
from gcs.content.vocabulary import StepDef
from gcs.model.content import Content
from gcs.model.entities import Card, Unit
from gcs.model.specs import Rational
from gcs.model.state import State
from gcs.text import amounts, conditions, nouns
from gcs.text.chances import chance_in_words
from gcs.text.clauses import Clause, joined
from gcs.text.described_step import DescribedStep, NamedResult
from gcs.text.grammar import conjugate, join_words, plural, possessive, times_in_words, with_article
from gcs.text.noun_phrases import NounPhrase, noun_phrase_of
from gcs.text.perspective import Perspective
from gcs.text.spans import Mark, capitalised, marked, plain
from gcs.text.syntax import (
    constant_truth,
    constant_value,
    is_entity,
    is_list,
    method_of,
    without_sign,
)
from gcs.text.targets import TARGET

Adjust: TypeAlias = Callable[[State, Card, Unit, int], int]
"""Gives what an amount would become, after hooks, if this card were played at this target.

Live text is cached by it, so pass a step's method and not a new lambda.
"""
Live: TypeAlias = Callable[[Expression, Adjust | None], tuple[int, Mark] | None]
"""Gives an amount's value in the current battle, or `None` if that cannot be known yet."""

_IN_HP: Final = re.compile(r" equal to (the HP lost|half (your|its) (max |missing )?HP)( \(.*\))?")


@value_class
class Writer:
    content: Content
    perspective: Perspective
    live: Live | None = None
    event: str = ""
    """The event or hook that the text is about."""
    is_before: bool = False
    needs_subject: bool = False
    """A clause comes before, so "it" cannot be left out of "it gains"."""
    subject: str = ""
    """Whom that event or hook concerns."""
    card_is_it: bool = False
    """The event's card has just been named, so it can be called "it"."""
    it: str = "it"
    it_is_card: bool = False
    results: Mapping[str, NamedResult] = field(default_factory=dict)
    latest: str = ""
    """The `as` name of the previous step."""
    is_first: bool = True
    """No step has run before, so the battle is still as the player sees it."""
    steps: Sequence[StepDef] = ()
    """The card's own steps, which tell what its values are for."""
    names_target: bool = False
    """The text must mention the target, since it might not be an enemy."""
    changing: frozenset[str] = frozenset({"stacks"})
    """The named numbers that change during a battle, so a condition on them is not constant."""
    # Patterns may word one subexpression many times, which would be exponential when nested.
    _cache: dict[tuple[object, ...], str] = field(default_factory=dict, init=False)

    def with_changes(self, **changes: Any) -> Writer:
        return replace(self, **changes)

    def for_item(self, phrase: NounPhrase, it: str = "") -> Writer:
        """A writer for text in which `it` is an item of this list."""
        it = it or ("it" if self.perspective.is_yours else f"that {phrase.head}")
        is_card = phrase.head not in ("enemy", "foe", "ally", "unit", "minion")
        return replace(self, it=it, it_is_card=is_card, latest="", card_is_it=False)

    # Steps

    def sentence(self, clause: str) -> str:
        return f"{capitalised(self.content.game.words(clause))}." if clause else ""

    def sentences(self, steps: Sequence[StepDef]) -> str:
        return " ".join(self.sentence(clause.leading) for clause in self._clauses(steps))

    def clauses(self, steps: Sequence[StepDef]) -> str:
        described = (step for step in steps if isinstance(step, DescribedStep))
        ordered = sorted(described, key=lambda step: not step.leads_sentence)
        return joined(self._clauses(ordered)) or self.verb("do nothing")

    def _clauses(self, steps: Sequence[StepDef]) -> list[Clause]:
        clauses, writer = [], self
        for step in steps:
            if not isinstance(step, DescribedStep):
                continue
            guard = step.guard if step.is_guarded else None
            runs = True if guard is None else writer.constant_truth(guard.tree)
            if (
                runs is not False
                and not step.is_omitted(writer)
                and (text := step.describe(writer))
            ):
                test = writer.lead(guard) if guard and not runs else ""
                clauses.append(Clause(text, test, step.headline(writer) != text))
            writer = writer._after(step)
        return clauses

    def _after(self, step: DescribedStep) -> Writer:
        results, name = self.results, str(step.result or "")
        if name:
            results = {**results, name: step.named_result(self)}
        return replace(self, results=results, latest=name, is_first=False, card_is_it=False)

    # Expression trees

    def constant_value(self, node: ast.expr) -> Rational | None:
        return constant_value(node, self.perspective.numbers)

    def noun(self, node: ast.expr) -> str:
        return self._cached(nouns.noun, node)

    def number(self, node: ast.expr) -> str:
        return self._cached(amounts.number, node)

    def holds(self, node: ast.expr, negated: bool = False) -> str:
        return self._without_changing()._cached(conditions.holds, node, negated)

    def constant_truth(self, node: ast.expr) -> bool | None:
        return constant_truth(node, self._without_changing().perspective.numbers)

    def _without_changing(self) -> Writer:
        numbers = self.perspective.numbers
        if self.changing.isdisjoint(numbers):
            return self
        kept = {name: number for name, number in numbers.items() if name not in self.changing}
        return replace(self, perspective=self.perspective._replace(numbers=kept))

    def _cached(self, write: Callable[..., str], *arguments: object) -> str:
        key = (write, *arguments)
        if key not in self._cache:
            self._cache[key] = write(self, *arguments)
        return self._cache[key]

    def subject_verb(self, node: ast.expr, verb: str) -> str:
        """Such as "you have", or "the target has"."""
        return f"{self.noun(node)} {conjugate(verb, nouns.is_plural(self, node))}"

    def is_card(self, node: ast.expr) -> bool:
        if (method := method_of(node)) is not None:
            return self.for_item(noun_phrase_of(self, method[0])).it_is_card
        text = ast.unparse(node)
        if text == "it":
            return self.it_is_card
        if meaning := meaning_of(node):
            return meaning.sort == "card"
        return text in ("this", "ritual", "equipment") or text.endswith(("card", ".item"))

    # Words

    def keyword(self, name: str) -> str:
        return marked(name, "keyword")

    def name_of(self, id: str, sort: str = "") -> str:
        content = self.content
        tables: dict[str, Mapping[str, Any]] = {"status": content.statuses, "relic": content.relics}
        tables |= {"card": content.cards, "item": content.items, "": content.units}
        tables |= {"keyword": content.keywords, "resource": content.resources}
        tables |= {"encounter": content.encounters, "stop": content.stops}
        for table in (tables.get(sort, {}), content.units, content.cards):
            if id in table:
                return self.keyword(table[id].name)
        return self.keyword(title_of(id))

    def resource(self, id: str, is_one: bool = False) -> str:
        if (own := self.content.resources.get(id)) is None:
            return {"energy": self.perspective.energy, "hp": "HP"}.get(id, id)
        return self.keyword((is_one and own.definition.singular) or own.name)

    def verb(self, verb: str) -> str:
        """What the performer does: "deal" on a card, and "deals" for an enemy."""
        if self.perspective.is_player or self.perspective.is_in_play:
            return verb
        return "it " * self.needs_subject + conjugate(verb, False)

    def seat_clause(self, clause: str) -> str:
        """A clause about the player's cards or energy. An enemy's text puts "you" before it."""
        if self.perspective.speaker == "enchantment":
            return f"its owner {conjugate(clause, False)}".replace("your ", "their ")
        return clause if self.perspective.is_yours else f"you {clause}"

    # Expressions

    def phrase(self, expression: Expression) -> str:
        return self.noun(expression.tree)

    def condition(self, expression: Expression) -> str:
        return self.holds(expression.tree)

    def lead(self, test: Expression) -> str:
        """What comes before the steps that it governs: "if ...", or "half of the time"."""
        return chance_in_words(test.tree, self.perspective.numbers) or f"if {self.condition(test)}"

    def figure(self, amount: Expression, adjust: Adjust | None = None) -> str:
        """An amount as a bare number or a letter; or nothing, if it needs words."""
        if self.constant_value(amount.tree) is None:
            return amounts.figure(self, amount.tree)
        return self.quantity(amount, "", adjust)

    def number_now(self, amount: Expression) -> str:
        """An amount in words, with its value if that is known."""
        now = self.live(amount, None) if self.live and self.is_first else None
        return self.number(amount.tree) + (f" ({marked(str(now[0]), now[1])})" if now else "")

    def noun_phrase(self, expression: Expression) -> NounPhrase:
        return noun_phrase_of(self, expression.tree)

    def is_number(self, expression: Expression) -> bool:
        return self.constant_value(expression.tree) is not None or not is_entity(expression.tree)

    def is_one(self, expression: Expression) -> bool:
        """Whether it is the number 1, or a single card or unit."""
        if self.is_number(expression):
            return self.constant_value(expression.tree) == 1
        return not is_list(expression.tree) or self.noun_phrase(expression).is_single

    def split_sign(self, amount: Expression) -> tuple[Expression, bool]:
        """An amount without its minus, and whether it had one."""
        tree, negative = without_sign(amount.tree, self.perspective.numbers)
        return (amount if tree is amount.tree else Expression("", tree, amount.position)), negative

    def quantity(
        self,
        amount: Expression,
        noun: str,
        adjust: Adjust | None = None,
        then: str = "",
        many: str = "",
    ) -> str:
        """Such as "6 damage", or "damage equal to your armor". `then` goes right after the noun."""
        figure, tail = amounts.quantity(self, amount.tree)
        is_fixed = self.constant_value(amount.tree) is not None
        now = self.live(amount, adjust) if self.live and (is_fixed or self.is_first) else None
        if now and is_fixed:
            figure = marked(str(now[0]), now[1])
        elif now:
            tail += f" ({marked(str(now[0]), now[1])})"
        if many and plain(figure) == "1":
            return (with_article(noun) if figure == "1" else f"{figure} {noun}") + then + tail
        if noun == "HP" and not figure and _IN_HP.fullmatch(tail) and not then:
            return tail.removeprefix(" equal to ")
        return join_words(figure, many or noun) + then + tail

    def counted(self, amount: Expression, noun: str) -> str:
        return self.quantity(amount, noun, many=plural(noun))

    def times(self, count: Expression | None) -> str:
        if count is None or self.constant_value(count.tree) == 1:
            return ""
        figure, tail = amounts.quantity(self, count.tree)
        if tail.startswith(", plus 1 for"):
            tail = tail.replace("plus 1", "and once more", 1)
        elif tail.startswith(","):
            figure, tail = "", f" equal to {self.number(count.tree)}"
        return f" {times_in_words(figure)}{tail}" if figure else f" a number of times{tail}"

    def is_self(self, whom: Expression | None, default: str = "self") -> bool:
        name = whom.source if whom else default
        return name == "self" or (self.perspective.is_player and name in ("hero", "player"))

    def to(self, whom: Expression | None, default: str) -> str:
        if whom is None or whom.source == default:
            return f" to {TARGET}" * (default == "target" and self.names_target)
        if self.is_self(whom):
            return " to yourself" if self.perspective.is_player else " to itself"
        return f" to {self.phrase(whom)}"

    def unit_clause(self, whom: Expression | None, verb: str, rest: str = "") -> str:
        """Such as "gain 5 armor", or "all allies gain 5 armor"."""
        if whom is None or self.is_self(whom):
            if self.perspective.is_in_play:
                return join_words(
                    "it" if self.subject == self.perspective.me else self.perspective.me,
                    conjugate(verb, False),
                    rest,
                )
            return join_words(self.verb(verb), rest)
        return join_words(self.subject_verb(whom.tree, verb).replace("them ", "they ", 1), rest)

    def gain(
        self, whom: Expression | None, amount: Expression, noun: str, adjust: Adjust | None = None
    ) -> str:
        size, negative = self.split_sign(amount)
        if negative and size.tree is not amount.tree:
            holder = whom.tree if whom else ast.Name("self")
            if self.number(size.tree) == f"{possessive(self.noun(holder))} {noun}":
                return self.unit_clause(whom, "lose", f"all {noun}")
        adjust = adjust if self.is_self(whom) else None
        return self.unit_clause(
            whom, "lose" if negative else "gain", self.quantity(size, noun, adjust)
        )
