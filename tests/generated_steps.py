"""Random steps, drawn from the step classes' own fields. A new step needs nothing here."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin
from unittest.mock import patch

import gcs
from gcs.compiler.builder import CodeBuilder
from gcs.compiler.names import ITEM_TYPES
from gcs.compiler.scope import SymbolTable
from gcs.content.definitions.pools import IdPool
from gcs.content.expression import Expression
from gcs.content.model import Definition, types_of
from gcs.content.source import Scalar
from gcs.content.vocabulary import StepDef
from gcs.steps import BUILT_IN
from gcs.steps.selector import Selection

FAVOURED = {"attack": 6, "lose_hp": 6, "damage": 3, "delay": 5, "draw": 5, "reshuffle": 3}
FAVOURED |= {"apply": 3, "heal": 2, "armor": 2, "move_card": 2, "discard": 2, "if": 2}
FAVOURED |= {"flee": 0.3, "destroy": 0.3, "end_turn": 0.3, "extra_turn": 0.3, "fight": 0}
FIELD_CHANCE = {"to": 0.8, "then": 1, "if": 0.15, "as": 0.1, "offer": 0.1, "times": 0.15}
FIELD_CHANCE |= {"exact": 0.1, "element": 0.2, "lose_keywords": 0.1, "move": 0.2}
OWN_WORDS = {
    "resources": {"ore": {}, "zeal": {}},
    "keywords": {"sift": {"do": [], "params": {"depth": 1}}, "gust": {"do": []}},
}
"""Enough of the generated content's own definitions to make their verbs."""
STEPS = BUILT_IN.with_verbs_of(OWN_WORDS).steps


class Declared(NamedTuple):
    annotation: object
    is_required: bool


@cache
def fields_of(model):
    types = types_of(model)
    return {one.key: Declared(types[name], one.is_required) for name, one in model.fields.items()}


def bare(annotation):
    """Without `Annotated`, and the first type of a union."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(one for one in get_args(annotation) if one is not NoneType)
    return annotation


def is_definition(kind):
    return isinstance(kind, type) and issubclass(kind, Definition)


@cache
def wanted():
    """By verb and key: the types of an expression, or the domain of a name.

    Only a step's `compile` knows these, so each field is compiled with a marker in it.
    """
    markers, cards = {}, {}
    for verb, step in STEPS.items():
        written = {}
        for key, field in fields_of(step).items():
            marker = f"marker{len(markers)}"
            markers[marker] = verb, key
            kind = bare(field.annotation)
            if (
                kind in (Expression, Selection, Scalar)
                or Scalar in map(bare, get_args(kind))
                or kind is IdPool
            ):
                written[key] = marker
            elif get_origin(kind) is dict:
                written[key] = {marker: marker}
            elif field.is_required:
                written[key] = True if kind is bool else [{"draw": 1}]
        cards[f"probe_{verb}"] = {"do": [written]}
    types, domains = defaultdict(list), {}

    def spy(owner, name, note):
        real = getattr(owner, name)

        def call(self, *arguments):
            note(*arguments)
            return real(self, *arguments)

        return patch.object(owner, name, call)

    def note_types(expression, *kinds):
        types[markers.get(expression.source)] += kinds

    def note_domain(domain, id=None, *_):
        domains[markers.get(id)] = domain

    with (
        spy(CodeBuilder, "typed", note_types),
        spy(SymbolTable, "check", note_domain),
        spy(SymbolTable, "declare", note_domain),
        suppress(gcs.ContentError),
    ):
        gcs.loads(json.dumps({"cards": cards, **OWN_WORDS}), bare=True)
    return types, domains


class Steps:
    def __init__(self, random, expressions):
        self.random, self.expressions = random, expressions

    def some(self, scope, least, most, depth=0):
        steps = []
        for _ in range(self.random.randint(least, most)):
            verbs = list(STEPS)
            (verb,) = self.random.choices(verbs, [FAVOURED.get(one, 1) for one in verbs])
            steps.append(self.fill(STEPS[verb], verb, scope, depth))
            if "as" in steps[-1]:
                scope = scope.having(did="result")
        return steps + ([self.harm_by_cards(scope)] if self.random.random() < 0.3 else [])

    def harm_by_cards(self, scope):
        """A step that turns something about the cards into HP, where a forecast must show it."""
        while True:
            amount = self.expressions.of(self.random.choice(["number", "flag"]), scope, 3)
            if re.search(r"hand|pile|deck|this\b|card|power", amount or ""):
                return {"lose_hp": amount, "to": "player"}

    def fill(self, model, verb, scope, depth):
        written, names_cards, fields = {}, False, fields_of(model)
        # The verb comes first, since it may bring `it` into scope.
        for key in sorted(fields, key=lambda key: key != verb):
            if fields[key].is_required or self.random.random() < FIELD_CHANCE.get(key, 0.4):
                value, type = self.value(fields[key].annotation, verb, key, scope, depth)
                if key == verb and "do" in fields and type in ITEM_TYPES:
                    scope = scope.having(it=ITEM_TYPES[type])
                names_cards |= key == verb and type in ("card", "cards", "unit", "units")
                if value is not None and not (key == "from" and names_cards):
                    written[key] = value
        if "whom" in model.fields and written.get(verb) == 1:
            written["from"] = self.expressions.of("units", scope)
        return written

    def value(self, annotation, verb, key, scope, depth):
        """A value for the field, and its type if it is an expression."""
        kind, pick = bare(annotation), self.random.choice
        types, domains = wanted()
        if kind is Selection and self.random.random() < 0.7:
            return pick([1, 1, 1, 1, 2, "all", "any", {"up_to": 1}]), None
        if key == verb and "whom" in STEPS[verb].fields and self.random.random() < 0.3:
            return 1, None
        if key in ("add_card", "into") and self.random.random() < 0.2:
            return pick(["pool.spare", "pool.all.where(it.tag.red)"]), None
        if key == "move":
            return pick(["one", "two"]), None
        if kind in (Expression, Selection):
            type = "flag" if key == "if" else pick(types[verb, key] or ["cards"])
            return self.expressions.of(type, scope), type
        if key == "as":
            return "did", None
        if kind is IdPool:
            return pick([*self.expressions.ids[domains[verb, key]], "random"]), None
        if kind is Scalar:
            return pick(self.expressions.ids.get(domains.get((verb, key)), [None])), None
        if get_origin(kind) is Literal:
            return pick(get_args(kind)), None
        if kind in (bool, int):
            return (True if kind is bool else pick([1, 2])), None
        if get_origin(kind) is dict:
            domain = domains[verb, key]
            name = pick([*self.expressions.ids[domain], *["cost"] * (domain == "value")])
            return {name: self.expressions.of("number", scope, 1)}, None
        if get_origin(kind) is tuple:
            item = bare(get_args(kind)[0])
            if item is StepDef:
                return (self.some(scope, 1, 2, depth + 1) if depth < 2 else [{"draw": 1}]), None
            count = 2 if is_definition(item) else 1
            return [self.value(item, verb, key, scope, depth)[0] for _ in range(count)], None
        if is_definition(kind):
            return self.fill(kind, verb, scope, depth), None
        return None, None
