"""Frozen dataclasses that are quicker to declare, since a game's start declares a hundred.

`dataclass` compiles an `__eq__`, a `__hash__` and a `__repr__` for each class. These share them.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value_class(kind: type[T]) -> type[T]:
    """In place of `@dataclass(frozen=True)`. A compiled module cannot use it."""
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _repr)):
        if name not in vars(kind):
            setattr(kind, name, method)
    # For a class with no docstring, `dataclass` would work out a signature to serve as one.
    kind.__doc__ = kind.__doc__ or f"{kind.__name__}(...)"
    return dataclass(frozen=True, eq=False, repr=False)(kind)


@cache
def _names(kind: Any, hashed: bool) -> tuple[str, ...]:
    compared = [one for one in fields(kind) if one.compare]
    return tuple(one.name for one in compared if not hashed or one.hash is not False)


def _values(value: Any, hashed: bool = False) -> list[object]:
    return [getattr(value, name) for name in _names(value.__class__, hashed)]


def _equal(self: object, other: object) -> Any:
    return _values(self) == _values(other) if type(other) is type(self) else NotImplemented


def _hash(self: object) -> int:
    return hash(tuple(_values(self, True)))


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
