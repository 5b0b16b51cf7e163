"""Reads JSON values into typed ones, from the form that `gcs.saving.codec` describes.

It builds only the classes that the annotations name, and strips control characters from strings.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, TypeAlias, Union, get_args, get_origin

from gcs.base.position import Position
from gcs.content.safe_text import without_controls
from gcs.events import Event
from gcs.saving.layouts import StoredAs, stored_fields

Read: TypeAlias = Callable[[Any], Any]

_LARGEST: Final = 2**63


class Malformed(ValueError):
    """A JSON value that is not what the format says."""


class Decoder:
    def __init__(self, classes: Mapping[type, StoredAs], files: Sequence[str]) -> None:
        self._classes = classes
        self._files = files
        self._readers: dict[Any, Read] = {}

    def reader(self, hint: Any) -> Read:
        if hint not in self._readers:
            self._readers[hint] = self._derive(hint)
        return self._readers[hint]

    def _derive(self, hint: Any) -> Read:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is Any:
            return lambda data: data
        if hint is str:
            return lambda data: without_controls(_checked(data, str))
        if hint is bool:
            return lambda data: _checked(data, bool)
        if hint in (int, float):
            return lambda data: _number(data, hint)
        if origin is Annotated:
            return _wide if parts[1:] == ("wide",) else self.reader(parts[0])
        if origin is Literal:
            return lambda data: _among(data, parts)
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin is tuple:
            return self._tuple(parts)
        if origin is Mapping:
            return self._mapping(*parts)
        if hint is Position:
            return self._position
        if hint is Event:
            return self._tagged([kind for kind in self._classes if issubclass(kind, Event)], Event)
        if hint in self._classes:
            return self._object(hint) if is_dataclass(hint) else self._array(hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            values = [member.value for member in hint]
            return lambda data: hint(_among(data, values))
        raise TypeError(f"{hint} has no stored name")

    def _union(self, parts: tuple[Any, ...]) -> Read:
        kinds = tuple(part for part in parts if part is not NoneType)
        if len(kinds) < len(parts):
            read = self.reader(kinds[0]) if len(kinds) == 1 else self._union(kinds)
            return lambda data: None if data is None else read(data)
        if all(map(is_dataclass, kinds)):
            return self._tagged(kinds, None)
        *firsts, last = map(self.reader, kinds)

        def read_any(data: object) -> object:
            for read in firsts:
                with suppress(Malformed):
                    return read(data)
            return last(data)

        return read_any

    def _tagged(self, kinds: Iterable[Any], other: Any) -> Read:
        """`other` stands in for a class that is not among `kinds`, such as a later gcs's event."""
        classes, objects = {self._classes[kind].name: kind for kind in kinds}, cache(self._object)

        def read(data: Any) -> object:
            kind = classes.get(_checked(_checked(data, dict).get("is"), str), other)
            if kind is None:
                raise Malformed(f"{data['is']!r:.40} is not a command that this gcs knows")
            return objects(kind)(data)

        return read

    def _object(self, kind: Any) -> Read:
        table = [
            (key, name, default, self.reader(hint))
            for key, name, hint, default in stored_fields(kind, self._classes[kind])
        ]

        def read(data: Any) -> object:
            _checked(data, dict)
            values = {}
            for key, name, default, convert in table:
                if key in data:
                    try:
                        values[name] = convert(data[key])
                    except Malformed as fault:
                        raise Malformed(f"{key}: {fault}") from None
                elif default is MISSING:
                    raise Malformed(f"{key} is missing")
            return kind(**values)

        return read

    def _array(self, kind: Any) -> Read:
        stored = stored_fields(kind, self._classes[kind])
        readers = [(one.attribute, self.reader(one.hint)) for one in stored]
        least = sum(one.default is MISSING for one in stored)

        def read(data: Any) -> object:
            if len(_checked(data, list)) < least:
                raise Malformed(f"a {self._classes[kind].name} has at least {least} items")
            items = zip(readers, data, strict=False)
            return kind(**{name: convert(item) for (name, convert), item in items})

        return read

    def _tuple(self, parts: tuple[Any, ...]) -> Read:
        if parts[-1] is ...:
            read = self.reader(parts[0])
            return lambda data: tuple(map(read, _checked(data, list)))
        readers = list(map(self.reader, parts))

        def read_each(data: Any) -> object:
            if len(_checked(data, list)) != len(readers):
                raise Malformed(f"expected {len(readers)} items")
            return tuple(convert(item) for convert, item in zip(readers, data, strict=True))

        return read_each

    def _mapping(self, key: Any, item: Any) -> Read:
        read = self.reader(item)
        read_key: Read = _wide if key is int else without_controls
        return lambda data: {
            read_key(name): read(one) for name, one in _checked(data, dict).items()
        }

    def _position(self, data: Any) -> Position:
        match data:
            case [int(place), int(line), int(column)] if 0 <= place < len(self._files):
                return Position(self._files[place], line, column)
            case [str(file), int(line), int(column)]:
                return Position(without_controls(file), line, column)
        raise Malformed("expected a position")


def _checked(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise Malformed(f"expected {kinds[-1].__name__}, not {data!r:.40}")
    return data


def _number(data: Any, kind: type) -> object:
    if type(data) is not int:
        _checked(data, kind)
    if abs(data) > _LARGEST:
        raise Malformed("a number is larger than any game could make it")
    return data


def _among(data: object, values: Iterable[object]) -> object:
    if data not in values:
        raise Malformed(f"{data!r:.40} is not allowed here")
    return data


def _wide(data: object) -> int:
    try:
        return int(_checked(data, str))
    except ValueError:
        raise Malformed(f"expected a number in a string, not {data!r:.40}") from None
