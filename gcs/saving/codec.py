"""Turns typed values into JSON values and back, by their annotations and a table of stored names.

A dataclass is an object, and a named tuple an array. Values at their defaults are left out, and
unknown fields are ignored. An event or a command has its stored name under `is`. Reading builds
only the classes that the annotations name, and strips control characters from every string.

pydantic has no place for the table of file names, nor for leaving out a tuple's defaults, and
those two halve a record.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeVar, Union, get_args, get_origin
from typing import get_type_hints as type_hints

from gcs import events
from gcs.base.position import Position
from gcs.content.safe_text import without_controls

T = TypeVar("T")
Convert = Callable[[Any], Any]

_LARGEST: Final = 2**63
_KEPT: Final = 1024
"""How many written values of one kind are kept. Records repeat the same few hundreds of times."""


class Malformed(ValueError):
    """A JSON value that is not what the format says."""


class Pair(NamedTuple):
    write: Convert | None
    """`None` where the value is its own JSON."""
    read: Convert


class StoredAs(NamedTuple):
    """How one class is stored."""

    name: str
    fields: str = ""
    """Its keys, in the stored order. `key:attribute` is for an attribute with another name."""
    repeats: bool = False
    """For a named tuple that can be hashed: equal ones are many, so each is converted once."""


class StoredField(NamedTuple):
    key: str
    attribute: str
    hint: Any
    default: Any
    """`MISSING` if it has none."""


@cache
def stored_fields(kind: Any, stored: StoredAs) -> tuple[StoredField, ...]:
    """The fields of a dataclass or a named tuple, in the stored order."""
    hints = type_hints(kind, include_extras=True)
    if is_dataclass(kind):
        defaults = {
            one.name: one.default if one.default_factory is MISSING else one.default_factory()
            for one in fields(kind)
        }
    else:
        defaults = dict.fromkeys(kind._fields, MISSING) | kind._field_defaults
    keys = {word.rpartition(":")[2]: word.partition(":")[0] for word in stored.fields.split()}
    if differing := keys.keys() ^ defaults.keys():
        raise TypeError(f"the stored names of {kind} do not match its fields: {sorted(differing)}")
    return tuple(StoredField(key, name, hints[name], defaults[name]) for name, key in keys.items())


class Codec:
    def __init__(self, classes: Mapping[type, StoredAs], files: Iterable[str] = ()) -> None:
        self.classes = classes
        self.files = list(files)
        """A position names its file by its place here."""
        self._places = {file: place for place, file in enumerate(self.files)}
        self._pairs: dict[Any, Pair] = {}

    def fields_of(self, kind: Any) -> tuple[StoredField, ...]:
        return stored_fields(kind, self.classes[kind])

    def write(self, kind: Any, value: object) -> Any:
        return _writer(self._pair(kind))(value)

    def read(self, kind: type[T], data: object) -> T:
        """Raises `Malformed`."""
        value: T = self._pair(kind).read(data)
        return value

    def _pair(self, hint: Any) -> Pair:
        if hint not in self._pairs:
            self._pairs[hint] = self._derive(hint)
        return self._pairs[hint]

    def _derive(self, hint: Any) -> Pair:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is Any:
            return Pair(None, lambda data: data)
        if hint is str:
            return Pair(None, lambda data: without_controls(_checked(data, str)))
        if hint is bool:
            return Pair(None, lambda data: _checked(data, bool))
        if hint in (int, float):
            return Pair(None, lambda data: _number(data, hint))
        if origin is Annotated:
            return Pair(str, _wide) if parts[1:] == ("wide",) else self._pair(parts[0])
        if origin is Literal:
            return Pair(None, lambda data: _among(data, parts))
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin is tuple:
            return self._tuple(parts)
        if origin is Mapping:
            return self._mapping(*parts)
        if hint is Position:
            return Pair(lru_cache(_KEPT)(self._write_position), self._read_position)
        if hint is events.Event:
            kinds = [kind for kind in self.classes if issubclass(kind, events.Event)]
            return self._tagged(kinds, events.Event)
        if hint in self.classes:
            return self._object(hint, {}) if is_dataclass(hint) else self._array(hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            values = [member.value for member in hint]
            return Pair(lambda member: member.value, lambda data: hint(_among(data, values)))
        raise TypeError(f"{hint} has no stored name")

    def _union(self, parts: tuple[Any, ...]) -> Pair:
        kinds = tuple(part for part in parts if part is not NoneType)
        if len(kinds) < len(parts):
            write, read = self._pair(kinds[0]) if len(kinds) == 1 else self._union(kinds)
            return Pair(
                write and (lambda value: None if value is None else write(value)),
                lambda data: None if data is None else read(data),
            )
        if all(map(is_dataclass, kinds)):
            return self._tagged(kinds, None)
        pairs = [self._pair(kind) for kind in kinds]
        writers = {get_origin(kind) or kind: _writer(self._pair(kind)) for kind in kinds}

        def read_any(data: object) -> object:
            for pair in pairs[:-1]:
                try:
                    return pair.read(data)
                except Malformed:
                    continue
            return pairs[-1].read(data)

        return Pair(lambda value: writers.get(type(value), _same)(value), read_any)

    def _tagged(self, kinds: Iterable[Any], other: Any) -> Pair:
        """`other` stands in for a class that is not among `kinds`, such as a plugin's event."""
        classes = {self.classes[kind].name: kind for kind in kinds}

        @cache
        def objects(kind: Any) -> Any:
            stored = kind if kind in self.classes else other
            return self._object(stored, {"is": self.classes[stored].name})

        def write(value: Any) -> object:
            return objects(value.__class__).write(value)

        def read(data: Any) -> object:
            kind = classes.get(_checked(_checked(data, dict).get("is"), str), other)
            if kind is None:
                raise Malformed(f"{data['is']!r:.40} is not a command that this gcs knows")
            return objects(kind).read(data)

        return Pair(write, read)

    def _object(self, kind: Any, tag: dict[str, str]) -> Pair:
        table = [
            (key, name, default, *self._pair(hint))
            for key, name, hint, default in self.fields_of(kind)
        ]

        def write(value: object) -> object:
            data: dict[str, object] = {**tag}
            for key, name, default, convert, _ in table:
                item = getattr(value, name)
                if default is MISSING or item != default:
                    data[key] = item if convert is None else convert(item)
            return data

        def read(data: Any) -> object:
            _checked(data, dict)
            values = {}
            for key, name, default, _, convert in table:
                if key in data:
                    try:
                        values[name] = convert(data[key])
                    except Malformed as fault:
                        raise Malformed(f"{key}: {fault}") from None
                elif default is MISSING:
                    raise Malformed(f"{key} is missing")
            return kind(**values)

        return Pair(write, read)

    def _array(self, kind: Any) -> Pair:
        stored = self.fields_of(kind)
        names, defaults = [one.attribute for one in stored], [one.default for one in stored]
        pairs = [self._pair(one.hint) for one in stored]
        writers, least = [pair.write for pair in pairs], defaults.count(MISSING)
        in_stored_order = attrgetter(*names)

        def write(value: object) -> object:
            values, size = in_stored_order(value), len(names)
            while size > least and values[size - 1] == defaults[size - 1]:
                size -= 1
            items = zip(writers, values[:size], strict=False)
            return [item if convert is None else convert(item) for convert, item in items]

        def read(data: Any) -> object:
            if len(_checked(data, list)) < least:
                raise Malformed(f"a {self.classes[kind].name} has at least {least} items")
            items = zip(names, pairs, data, strict=False)
            return kind(**{name: pair.read(item) for name, pair, item in items})

        return Pair(lru_cache(_KEPT)(write) if self.classes[kind].repeats else write, read)

    def _tuple(self, parts: tuple[Any, ...]) -> Pair:
        if parts[-1] is ...:
            write, read = self._pair(parts[0])
            return Pair(
                list if write is None else lambda value: list(map(write, value)),
                lambda data: tuple(map(read, _checked(data, list))),
            )
        pairs = [self._pair(part) for part in parts]
        writers = list(map(_writer, pairs))

        def read_each(data: Any) -> object:
            if len(_checked(data, list)) != len(pairs):
                raise Malformed(f"expected {len(pairs)} items")
            return tuple(pair.read(item) for pair, item in zip(pairs, data, strict=True))

        return Pair(
            lambda value: [write(item) for write, item in zip(writers, value, strict=True)],
            read_each,
        )

    def _mapping(self, key: Any, item: Any) -> Pair:
        write, read = _writer(self._pair(item)), self._pair(item).read
        read_key: Convert = _wide if key is int else without_controls
        return Pair(
            lambda value: {str(name): write(one) for name, one in value.items()},
            lambda data: {read_key(name): read(one) for name, one in _checked(data, dict).items()},
        )

    def _write_position(self, position: Position) -> object:
        return [self._places.get(position.file, position.file), position.line, position.column]

    def _read_position(self, data: Any) -> Position:
        match data:
            case [int(place), int(line), int(column)] if 0 <= place < len(self.files):
                return Position(self.files[place], line, column)
            case [str(file), int(line), int(column)]:
                return Position(without_controls(file), line, column)
        raise Malformed("expected a position")


def _same(value: T) -> T:
    return value


def _writer(pair: Pair) -> Convert:
    return pair.write or _same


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
