"""Writes typed values as JSON text, in the form that `gcs.saving.codec` describes.

A player waits while each record is written. So the text is made directly, by a function that is
generated for each dataclass, and the text of a value that repeats is made once.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, is_dataclass
from enum import Enum
from functools import cache, cached_property, lru_cache
from json.encoder import encode_basestring_ascii as quoted
from operator import attrgetter, call
from types import CodeType, NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeAlias, Union, get_args, get_origin

from gcs.base.position import Position
from gcs.events import Event
from gcs.saving.layouts import StoredAs, stored_fields

Write: TypeAlias = Callable[[Any], str]

# `default` is for the integers of numpy, which a program may have put in a command.
plain_json: Final[Write] = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, default=int
).encode
_KEPT: Final = 1024
"""How many written values of one kind are kept. Records repeat the same few hundreds of times."""
_INLINE: Final[Mapping[Any, str]] = {int: "item_# + 0", bool: '"true" if item_# else "false"'}
"""The text of the commonest fields is made without a call. `#` is the field's number."""


class JsonObject(Mapping[str, Any]):
    """A mapping that has its JSON text at hand, and reads it only if it is looked into."""

    def text(self) -> str:
        raise NotImplementedError

    @cached_property
    def _entries(self) -> dict[str, Any]:
        entries: dict[str, Any] = json.loads(self.text())
        return entries

    def __getitem__(self, key: str) -> Any:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __bool__(self) -> bool:
        """It is never empty, and asking should not read it."""
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self._entries,)


class Encoder:
    def __init__(self, classes: Mapping[type, StoredAs], files: Sequence[str]) -> None:
        self._classes = classes
        self._places = {file: place for place, file in enumerate(files)}
        self._writers: dict[Any, Write] = {}
        self._fields: Callable[[Any], list[Any]] = cache(self._writers_of_fields)
        self._by_class: Callable[[Any], Write] = cache(self._with_tag)

    def writer(self, hint: Any) -> Write:
        if hint not in self._writers:
            self._writers[hint] = self._derive(hint)
        return self._writers[hint]

    def parts(self, value: Any, split: str) -> dict[str, Any]:
        """The text of each field of a dataclass, by key. The field `split` is in parts too."""
        found: dict[str, Any] = {}
        for key, attribute, write, default in self._fields(type(value)):
            item = getattr(value, attribute)
            if key == split:
                found[key] = self.parts(item, "")
            elif item != default:
                found[key] = write(item)
        return found

    def _writers_of_fields(self, kind: Any) -> list[tuple[str, str, Write, Any]]:
        stored = stored_fields(kind, self._classes[kind])
        return [(one.key, one.attribute, self.writer(one.hint), one.default) for one in stored]

    def position(self, position: Position) -> list[object]:
        return [self._places.get(position.file, position.file), position.line, position.column]

    def _derive(self, hint: Any) -> Write:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is str:
            return quoted
        if hint is int:
            return "{:d}".format
        if hint is bool:
            return lambda value: "true" if value else "false"
        if hint in (Any, float):
            return plain_json
        if origin is Literal:
            return quoted if all(isinstance(part, str) for part in parts) else plain_json
        if origin is Annotated:
            return '"{}"'.format if parts[1:] == ("wide",) else self.writer(parts[0])
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin is tuple:
            return self._tuple(parts)
        if origin is Mapping:
            return self._mapping(parts[1])
        if hint is Position:
            return lru_cache(_KEPT)(lambda position: plain_json(self.position(position)))
        if hint is Event:
            return self._tagged()
        if hint in self._classes:
            return self._object(hint) if is_dataclass(hint) else self._array(hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return {member: plain_json(member.value) for member in hint}.__getitem__
        raise TypeError(f"{hint} has no stored name")

    def _union(self, parts: tuple[Any, ...]) -> Write:
        kinds = tuple(part for part in parts if part is not NoneType)
        if len(kinds) < len(parts):
            write = self.writer(kinds[0]) if len(kinds) == 1 else self._union(kinds)
            return lambda value: "null" if value is None else write(value)
        if all(map(is_dataclass, kinds)):
            return self._tagged()
        writers = {get_origin(kind) or kind: self.writer(kind) for kind in kinds}
        return lambda value: writers.get(type(value), plain_json)(value)

    def _tagged(self) -> Write:
        by_class = self._by_class
        return lambda value: by_class(type(value))(value)

    def _with_tag(self, kind: type) -> Write:
        """A class with no stored name, such as a plugin's event, is written as a plain `Event`."""
        return self._object(kind if kind in self._classes else Event, tagged=True)

    def _object(self, kind: Any, tagged: bool = False) -> Write:
        """Each field's text is a local variable, and one f-string joins them."""
        stored = self._classes[kind]
        names: dict[str, Any] = {}
        lines, parts = ["def write(value):"], f',"is":{quoted(stored.name)}' * tagged
        for n, (key, attribute, hint, default) in enumerate(stored_fields(kind, stored)):
            hint = _without_none(hint) if default is None else hint
            names |= {f"write_{n}": self.writer(hint), f"default_{n}": default}
            lines.append(f"item_{n} = value.{attribute}")
            item = _INLINE.get(hint, "write_#(item_#)").replace("#", str(n))
            part = f",{quoted(key)}:{{{item}}}"
            if default is not MISSING:
                is_usual = _test_for_default(hint, default).replace("#", str(n))
                lines.append(f"text_{n} = '' if {is_usual} else f'{part}'")
                part = f"{{text_{n}}}"
            parts += part
        if parts.startswith(","):
            lines.append("return f'{{" + parts[1:] + "}}'")
        else:
            lines += [f"text = f'{parts}'", "return f'{{{text[1:]}}}'"]
        exec(_compiled("\n ".join(lines)), names)
        write: Write = names["write"]
        return write

    def _array(self, kind: Any) -> Write:
        stored = stored_fields(kind, self._classes[kind])
        defaults = [one.default for one in stored]
        writers, least = [self.writer(one.hint) for one in stored], defaults.count(MISSING)
        in_stored_order = attrgetter(*(one.attribute for one in stored))

        def write(value: object) -> str:
            values, size = in_stored_order(value), len(stored)
            while size > least and values[size - 1] == defaults[size - 1]:
                size -= 1
            return f"[{','.join(map(call, writers, values[:size]))}]"

        return lru_cache(_KEPT)(write) if self._classes[kind].repeats else write

    def _tuple(self, parts: tuple[Any, ...]) -> Write:
        if parts[-1] is ...:
            write, item = self.writer(parts[0]), self._classes.get(parts[0])

            def write_each(value: Sequence[object]) -> str:
                return f"[{','.join(map(write, value))}]"

            def write_events(value: Sequence[object]) -> str:
                writers = map(self._by_class, map(type, value))
                return f"[{','.join(map(call, writers, value))}]"

            if parts[0] is Event:
                return write_events
            if item is not None and item.repeats and is_dataclass(parts[0]):
                return _keeping_the_last(write_each)
            repeats = parts[0] == tuple[str, int] or (item is not None and item.repeats)
            return lru_cache(_KEPT)(write_each) if repeats else write_each
        writers = list(map(self.writer, parts))
        return lambda value: f"[{','.join(map(call, writers, value))}]"

    def _mapping(self, item: Any) -> Write:
        if item is Any:
            return lambda value: (
                value.text() if isinstance(value, JsonObject) else plain_json(dict(value))
            )
        write, entry = self.writer(item), "{}:{}".format

        def write_each(value: Mapping[object, object]) -> str:
            entries = map(entry, map(quoted, map(str, value)), map(write, value.values()))
            return f"{{{','.join(entries)}}}"

        return write_each


def _test_for_default(hint: Any, default: object) -> str:
    if default is None:
        return "item_# is None"
    is_empty = get_origin(hint) in (tuple, Mapping) and not default
    return "not item_#" if is_empty else "item_# == default_#"


@cache
def _compiled(source: str) -> CodeType:
    """Each journal has an encoder of its own, and they all have the same source."""
    return compile(source, "<encoder>", "exec")


def _keeping_the_last(write: Write) -> Write:
    """For a tuple that is slow to hash, and is mostly the very same as the one before."""
    last: tuple[object, str] = (None, "")

    def write_if_new(value: object) -> str:
        nonlocal last
        if (known := last)[0] is not value:
            known = last = value, write(value)
        return known[1]

    return write_if_new


def _without_none(hint: Any) -> Any:
    kinds = [part for part in get_args(hint) if part is not NoneType]
    return kinds[0] if len(kinds) == 1 and get_origin(hint) in (Union, UnionType) else hint
