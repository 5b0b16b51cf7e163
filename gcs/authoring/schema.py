"""A JSON Schema for content files, generated from the models that validate them.

pydantic's own generator cannot see what the validators also accept: short forms, one item without
its list, and scalars that another YAML parser would retype.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import PydanticUserError, TypeAdapter

from gcs.compiler.own_names import OwnNames
from gcs.content.definitions.campaigns import BUILT_IN_STOPS
from gcs.content.definitions.decks import Deck
from gcs.content.definitions.games import GameDef
from gcs.content.definitions.traits import Rarity
from gcs.content.diagnostics import Report
from gcs.content.fields import EACH_ITEM, Keyword, ReadBy
from gcs.content.library import FORMAT, GAME, SECTIONS, Library
from gcs.content.model import Definition, field_docs, keys_of, types_of
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.engine.targeting import TARGET_MODES
from gcs.model.entities import DISCARD, DRAW, HAND, ZONES_BY_NAME

Schema: TypeAlias = dict[str, Any]

_NOTHING: Final = {"type": "null"}
_SCALARS: Final[dict[object, Schema]] = {
    NoneType: _NOTHING,
    # To most YAML parsers, the ids `no` and `7` are not strings.
    str: {"type": ["string", "number", "boolean"]},
    int: {"type": ["integer", "string"], "pattern": r"^[-+]?[0-9][0-9_]*$"},
    float: {"type": ["number", "string"], "pattern": r"^[-+]?[0-9]*\.?[0-9]+$"},
    bool: {
        "type": ["boolean", "string"],
        "pattern": "^([Tt]rue|[Ff]alse|[Yy]es|[Nn]o|[Oo]n|[Oo]ff)$",
    },
}
_BOUNDS: Final = {
    "ge": "minimum",
    "le": "maximum",
    "gt": "exclusiveMinimum",
    "lt": "exclusiveMaximum",
}


_OWN_WORDS: Final = ("keywords", "resources", "zones", "stops")
"""The sections whose ids become steps, events, hooks, piles or kinds of stop."""
_ANY_ID: Final = {"type": "string", "pattern": "^[^A-Z\\s]+$"}


def content_schema(
    vocabulary: Vocabulary, library: Library | None = None, is_whole: bool = False
) -> Schema:
    """It knows the own words of `library`.

    Unless that is the whole content, any word is the author's own in a file that defines some.
    """
    builder = _SchemaBuilder(vocabulary, library)
    if is_whole:
        return _whole(builder.sections(), builder.definitions)
    lenient = _SchemaBuilder(vocabulary, None, is_lenient=True)
    strict, open = builder.sections(), lenient.sections()
    plain = {
        name: {"description": one["description"], "type": one["type"]}
        for name, one in strict.items()
    }
    return _whole(plain, builder.definitions | lenient.definitions) | {
        "if": {"anyOf": [{"required": [section]} for section in _OWN_WORDS]},
        "then": {"properties": open},
        "else": {"properties": strict},
    }


def _whole(sections: dict[str, Schema], definitions: dict[str, Schema]) -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "gcs content",
        "description": "Any of the sections, each a mapping from id to definition.",
        "type": ["object", "null"],
        "properties": {
            "format": {"description": "The version of the format.", "enum": [FORMAT, str(FORMAT)]},
            "$schema": {"description": "Where an editor finds this schema.", "type": "string"},
            **sections,
        },
        "patternProperties": {"^x-": {"description": "Passed over: a place for YAML anchors."}},
        "additionalProperties": False,
        "definitions": dict(sorted(definitions.items())),
    }


class _SchemaBuilder:
    def __init__(
        self, vocabulary: Vocabulary, library: Library | None, is_lenient: bool = False
    ) -> None:
        self.library = library = library or Library({}, vocabulary)
        self.vocabulary = vocabulary.with_verbs_of(library.sources)
        self.own = OwnNames(library, Report())
        self.is_lenient = is_lenient
        self.definitions: dict[str, Schema] = {}

    def sections(self) -> dict[str, Schema]:
        game = _any_of(self.shape(GameDef), _NOTHING)
        return {
            section: {
                "description": f"The {section}, by id.",
                "type": ["object", "null"],
                # A section is read by a model's `read`, or by a function of its own.
                "additionalProperties": self.shape(getattr(read, "__self__", Deck)),
            }
            for section, read in SECTIONS.items()
            if section != GAME
        } | {GAME: {"description": "The game's name and look.", "type": ["object", "null"]} | game}

    def shape(self, annotation: Any) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:])
        if origin in (Union, UnionType):
            return _any_of(*map(self.shape, arguments))
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is dict:
            keys = self.shape(arguments[0]) if get_origin(arguments[0]) is Literal else None
            entries = {"type": "object", "additionalProperties": self.shape(arguments[1])}
            return entries | ({"propertyNames": keys} if keys else {})
        if origin in (list, tuple):
            items = {"type": "array", "items": self.shape(arguments[0])}
            if origin is tuple and ... not in arguments:
                return items | {"minItems": len(arguments), "maxItems": len(arguments)}
            return items
        if annotation in _SCALARS:
            return _SCALARS[annotation]
        if isinstance(annotation, type) and issubclass(annotation, Definition):
            return self._reference(annotation)
        return _plugin_type(annotation)

    def _annotated(self, annotation: Any, marks: tuple[Any, ...]) -> Schema:
        for mark in marks:
            if isinstance(mark, ReadBy):
                return self.shape(mark.like)
        shape = self.shape(annotation)
        if EACH_ITEM in marks:
            return _any_of(shape, shape["items"])
        if Keyword in marks and "enum" in shape:
            return _in_any_case(shape["enum"])
        for mark in (inner for one in marks for inner in getattr(one, "metadata", [one])):
            shape = shape | {
                word: getattr(mark, bound)
                for bound, word in _BOUNDS.items()
                if getattr(mark, bound, None) is not None
            }
        return shape

    def _reference(self, model: type[Definition]) -> Schema:
        name = model.__name__.removesuffix("Def")
        if issubclass(model, StepDef):
            name = f"step.{model.verb}" if model.verb else "Step"
        name = "own." * self.is_lenient + name
        if name not in self.definitions:
            self.definitions[name] = {}
            if model is StepDef:
                steps = [*map(self._reference, self.vocabulary.steps.values())]
                if self.is_lenient:
                    verbs = [verb for verb in self.vocabulary.steps if verb != "if"]
                    steps.append({"type": "object", "propertyNames": {"not": {"enum": verbs}}})
                self.definitions[name] = {"description": "One verb, with its options."}
                self.definitions[name] |= _any_of(*steps)
            else:
                self.definitions[name] = self._model(model)
        return {"$ref": f"#/definitions/{name}"}

    def _model(self, model: type[Definition]) -> Schema:
        about, docs = inspect.cleandoc(model.__doc__ or ""), field_docs(model)
        shapes, required = {}, []
        for key, name in keys_of(model).items():
            shapes[key] = self._with_enums(model, key, self.shape(types_of(model)[name]))
            required += [key] * model.fields[name].is_required
        full: Schema = {"type": "object", "properties": {}, "additionalProperties": False}
        for key, name in keys_of(model).items():
            is_verb = key == getattr(model, "verb", None)
            shape = (
                shapes[key] if key in required and key != "do" else _any_of(shapes[key], _NOTHING)
            )
            full["properties"][key] = {
                "description": about if is_verb else docs[name] or about,
                **shape,
            }
        if required:
            full["required"] = required
        return {"description": about, **_any_of(full, *_short_forms(model, shapes))}

    def _with_enums(self, model: type[Definition], key: str, shape: Schema) -> Schema:
        """Add the allowed words for the fields that the compiler checks, and not their models."""
        zones = list(self.library.zones)
        match model.__name__, key:
            case "TriggerDef", "when" | "before":
                signal = {"type": "string", "pattern": r"^signal\."}
                return _one_or_many(_any_of(self._words(self.own.events), signal))
            case "CardDef" | "AbilityDef" | "ItemDef", "target":
                return _in_any_case(list(TARGET_MODES))
            case "DeckRules", "by_rarity":
                return shape | {"propertyNames": _in_any_case(list(get_args(get_args(Rarity)[0])))}
            case "FloorDef", "stops":
                return _one_or_many(self._words([*BUILT_IN_STOPS, *self.library.stops]))
            case "TriggerDef" | "HookDef", "in":
                return _one_or_many(self._words([*ZONES_BY_NAME, "deck", *zones]))
            case _, "pile" if getattr(model, "verb", "").isidentifier():
                return self._words([HAND, DRAW, DISCARD, *zones])
            case _, "hooks":
                return shape | {"propertyNames": self._words(self.own.hooks)}
        return shape

    def _words(self, words: Iterable[str]) -> Schema:
        known = _in_any_case(list(map(str, words)))
        return _any_of(known, _ANY_ID) if self.is_lenient else known


def _short_forms(model: type[Definition], shapes: dict[str, Schema]) -> list[Schema]:
    """Ask the model itself which field a lone scalar, list or mapping would be put in."""
    forms = []
    probes: list[tuple[object, Any]] = [("false", _SCALARS[str]["type"]), ([], "array")]
    for probe, types in [*probes, ({"?": None}, "object")]:
        expanded = model.expand(probe)
        for key, value in expanded.items() if isinstance(expanded, dict) else ():
            if value is probe and key in shapes:
                forms.append({"type": types, "allOf": [shapes[key]]})
    return forms


def _one_or_many(shape: Schema) -> Schema:
    return _any_of(shape, {"type": "array", "items": shape})


def _in_any_case(words: list[str]) -> Schema:
    """An editor suggests the enum's words, and the pattern accepts them in any letter case."""
    spellings = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in one) for one in words)
    return _any_of({"enum": words}, {"type": "string", "pattern": f"^({'|'.join(spellings)})$"})


def _any_of(*shapes: Schema) -> Schema:
    options: list[Schema] = []
    for shape in shapes:
        for option in shape["anyOf"] if list(shape) == ["anyOf"] else [shape]:
            options += [option] * (option not in options)
    return options[0] if len(options) == 1 else {"anyOf": options}


def _plugin_type(annotation: Any) -> Schema:
    """A type that only a plugin uses."""
    try:
        shape = TypeAdapter(annotation).json_schema()
    except PydanticUserError:
        return {}
    return {} if "$defs" in shape else shape
