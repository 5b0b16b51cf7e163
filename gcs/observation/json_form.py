"""The public JSON form of observed values, events and commands, and its JSON Schema.

Both come from one walk over a type's annotations, so they cannot differ. It writes text, and not
data for `json` to write, since most cards are as they were a moment ago and their text is kept.
pydantic would write a named tuple as an array.
"""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from json.encoder import encode_basestring_ascii as _string
from operator import attrgetter, call
from types import NoneType, UnionType
from typing import Any, Final, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from gcs import events
from gcs.base.looks import Picture
from gcs.base.position import Position, path_within
from gcs.content.docstrings import attribute_docs
from gcs.model.commands import RunCommand
from gcs.model.forecasts import Intent

Schema = dict[str, Any]

_EVENTS: Final = [
    kind
    for name in events.__all__
    if isinstance(kind := getattr(events, name), type) and issubclass(kind, events.Event)
]
_NAMED_BY_TYPE: Final = (events.Event, *get_args(RunCommand))
_PROPERTIES: Final = {"ObservedCard": "text", "ObservedBattle": "other"}
_LEFT_OUT: Final = {"ObservedBattle": "seats"}
"""`own` and `other` say the same, and a second copy would be a quarter of the text."""
_WORTH_KEEPING: Final = {
    "ActMap",
    "Badge",
    "LegalAction",
    "ObservedCard",
    "Ref",
    "Term",
}
_KEPT: Final = 512
_compact: Final = json.JSONEncoder(separators=(",", ":")).encode


class Form(NamedTuple):
    write: Callable[[Any], str]
    describe: Callable[[dict[str, Schema]], Schema]
    """It adds each class that it refers to, by name, to the table that it is given."""


def json_text(kind: Any, value: object) -> str:
    return _form(kind).write(value)


def json_schema(kind: Any, named: dict[str, Schema]) -> Schema:
    return _form(kind).describe(named)


def _simple(write: Callable[[Any], str], **schema: Any) -> Form:
    return Form(write, lambda named: dict(schema))


def _place(position: Position) -> str:
    return _string(f"{path_within(position.file)}:{position.line}:{position.column}")


_SIMPLE: Final[Mapping[Any, Form]] = {
    Any: _simple(lambda value: "{}" if value == {} else _compact(value)),
    bool: _simple(lambda value: "true" if value else "false", type="boolean"),
    float: _simple(lambda value: str(value).removesuffix(".0"), type="number"),
    int: _simple("%d".__mod__, type="integer"),
    str: _simple(_string, type="string"),
    Picture: _simple(lambda one: _string(one.id), type="string", description="The picture's id."),
    Position: _simple(_place, type="string", description="FILE:LINE:COLUMN"),
}


@cache
def _form(hint: Any) -> Form:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if origin is Literal:
        return _simple(_string, type="string", enum=list(parts))
    if origin in (Union, UnionType):
        return _union(parts)
    if origin is Mapping:
        return _mapping(_form(parts[1]), lambda value: value.items())
    if origin is tuple:
        return _tuple(parts)
    if hint is events.Event:
        return _any_of(_EVENTS)
    if issubclass(hint, Enum):
        values = [member.value for member in hint]
        return _simple(lambda member: _string(member.value), type="string", enum=values)
    return _object(hint)


def _union(parts: Sequence[Any]) -> Form:
    kinds = [part for part in parts if part is not NoneType]
    form = _SIMPLE[str] if str in kinds else _any_of(kinds) if kinds[1:] else _form(kinds[0])
    return _or_null(form) if NoneType in parts else form


def _or_null(form: Form) -> Form:
    write, describe = form
    return Form(
        lambda value: "null" if value is None else write(value),
        lambda named: {"anyOf": [describe(named), {"type": "null"}]},
    )


def _any_of(kinds: Sequence[type]) -> Form:
    """Events or commands, each with the name of its class under `type`."""

    def describe(named: dict[str, Schema]) -> Schema:
        # With `if`, a validator tries one class and not all, and its message is about that one.
        cases = [
            {
                "if": {"properties": {"type": {"const": kind.__name__}}},
                "then": _object(kind).describe(named),
            }
            for kind in kinds
        ]
        name = "AnyEvent" if events.Event in kinds else "AnyCommand"
        named[name] = {
            "type": "object",
            "required": ["type"],
            "properties": {"type": {"enum": [kind.__name__ for kind in kinds]}},
            "allOf": cases,
        }
        return _reference(name)

    return Form(lambda value: _object(value.__class__).write(value), describe)


def _mapping(item: Form, pairs: Callable[[Any], Any]) -> Form:
    write = item.write

    def write_all(value: Any) -> str:
        if not value:
            return "{}"
        entries = [f"{_string(str(key))}:{write(one)}" for key, one in pairs(value)]
        return f"{{{','.join(entries)}}}"

    return Form(
        write_all, lambda named: {"type": "object", "additionalProperties": item.describe(named)}
    )


def _tuple(parts: Sequence[Any]) -> Form:
    """Pairs of a name and a value become an object. Any other tuple has items of one type."""
    if get_origin(parts[0]) is tuple and get_args(parts[0])[0] is str:
        return _mapping(_form(get_args(parts[0])[1]), iter)
    write, describe = _form(parts[0])
    size = {} if parts[-1] is ... else {"minItems": len(parts), "maxItems": len(parts)}
    return Form(
        lambda value: f"[{','.join(map(write, value))}]" if value else "[]",
        lambda named: {"type": "array", "items": describe(named), **size},
    )


@cache
def _object(kind: Any, without: str = "") -> Form:
    name, hints = kind.__name__, get_type_hints(kind)
    keys = [one.name for one in fields(kind)] if is_dataclass(kind) else [*kind._fields]
    if name in _PROPERTIES:
        keys.append(_PROPERTIES[name])
        hints[keys[-1]] = get_type_hints(getattr(kind, keys[-1]).fget)["return"]
    keys = [key for key in keys if key not in (without, _LEFT_OUT.get(name))]
    forms = {key: _form(hints[key]) for key in keys}
    if name == "ObservedUnit":
        # The forecast has each intent's effects, and two more copies would be a third of the text.
        forms["intent"] = _or_null(_object(Intent, without="effects"))
    has_type = issubclass(kind, _NAMED_BY_TYPE)
    entries = [f'"type":"{name}"'] * has_type + [f'"{key}":%s' for key in keys]
    template, writers = f"{{{','.join(entries)}}}", [form.write for form in forms.values()]
    # With fewer than two names, `attrgetter` would not give a tuple.
    values = attrgetter(*keys, "__class__", "__class__")

    def write(value: object) -> str:
        return template % tuple(map(call, writers, values(value)))

    def describe(named: dict[str, Schema]) -> Schema:
        title = name.removeprefix("Observed") + f"Without{without.title()}" * bool(without)
        if title not in named:
            named[title] = {}
            properties = {"type": {"const": name}} if has_type else {}
            docs = attribute_docs(kind)
            for key, form in forms.items():
                properties[key] = _described(form.describe(named), docs.get(key, ""))
            shape = {"type": "object", "properties": properties, "required": [*properties]}
            about = inspect.cleandoc(kind.__doc__ or "")
            named[title] = _described(shape, "" if about.startswith(f"{name}(") else about)
        return _reference(title)

    return Form(lru_cache(_KEPT)(write) if name in _WORTH_KEEPING else write, describe)


def _described(schema: Schema, text: str) -> Schema:
    return {"description": text, **schema} if text else schema


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}
