"""A JSON Schema for content files, generated from the models that validate them.

pydantic's own generator cannot see what the validators also accept: short forms, one item without
its list, and scalars that another YAML parser would retype.
"""

from __future__ import annotations

import inspect
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import PydanticUserError, TypeAdapter

from gcs.content.definitions.decks import Deck
from gcs.content.definitions.traits import Rarity
from gcs.content.docstrings import field_docs
from gcs.content.fields import EACH_ITEM, Keyword, ReadBy
from gcs.content.library import FORMAT, SECTIONS
from gcs.content.model import Definition, keys_of
from gcs.content.vocabulary import StepDef, Vocabulary
from gcs.engine.hooks import HOOKS
from gcs.engine.targeting import TARGET_MODES
from gcs.engine.triggers import EVENTS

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


def content_schema(vocabulary: Vocabulary) -> Schema:
    builder = _SchemaBuilder(vocabulary)
    sections = {
        section: {
            "description": f"The {section}, by id.",
            "type": ["object", "null"],
            # A section is read by a model's `read`, or by a function of its own.
            "additionalProperties": builder.shape(getattr(read, "__self__", Deck)),
        }
        for section, read in SECTIONS.items()
    }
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
        "definitions": dict(sorted(builder.definitions.items())),
    }


class _SchemaBuilder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.definitions: dict[str, Schema] = {}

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
                if hasattr(mark, bound)
            }
        return shape

    def _reference(self, model: type[Definition]) -> Schema:
        name = model.__name__.removesuffix("Def")
        if issubclass(model, StepDef):
            name = f"step.{model.verb}" if model.verb else "Step"
        if name not in self.definitions:
            self.definitions[name] = {}
            if model is StepDef:
                steps = map(self._reference, self.vocabulary.steps.values())
                self.definitions[name] = {"description": "One verb, with its options."}
                self.definitions[name] |= _any_of(*steps)
            else:
                self.definitions[name] = self._model(model)
        return {"$ref": f"#/definitions/{name}"}

    def _model(self, model: type[Definition]) -> Schema:
        model.model_rebuild()
        about, docs = inspect.cleandoc(model.__doc__ or ""), field_docs(model)
        shapes, required = {}, []
        for key, name in keys_of(model).items():
            field = model.model_fields[name]
            shapes[key] = _with_enums(model, key, self.shape(field.rebuild_annotation()))
            required += [key] * field.is_required()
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


def _with_enums(model: type[Definition], key: str, shape: Schema) -> Schema:
    """Add the allowed words for the fields that the compiler checks, and not their models."""
    match model.__name__, key:
        case "TriggerDef", "when" | "before":
            return _any_of(_in_any_case(list(EVENTS)), {"type": "string", "pattern": r"^signal\."})
        case "CardDef" | "AbilityDef", "target":
            return _in_any_case(list(TARGET_MODES))
        case "DeckRules", "by_rarity":
            return shape | {"propertyNames": _in_any_case(list(get_args(get_args(Rarity)[0])))}
        case _, "hooks":
            return shape | {"propertyNames": _in_any_case(list(HOOKS))}
    return shape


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
