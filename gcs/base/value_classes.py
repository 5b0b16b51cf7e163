"""Frozen dataclasses that are quicker to declare and to make.

A game's start declares a hundred and uses a few, and `dataclass` would compile six methods for
each. These share their `__eq__`, `__hash__` and `__repr__`, and get the rest when first wanted.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from operator import attrgetter
from threading import RLock
from typing import Any, Final, TypeVar, dataclass_transform

T = TypeVar("T")
_FROM_DATACLASS: Final = ("__dataclass_fields__", "__dataclass_params__", "__match_args__")
_finishing: Final = RLock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value_class(kind: type[T]) -> type[T]:
    """In place of `@dataclass(frozen=True)`. A compiled module cannot use it."""
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _repr)):
        if name not in vars(kind):
            setattr(kind, name, method)
    # For a class with no docstring, `dataclass` would work out a signature to serve as one.
    kind.__doc__ = kind.__doc__ or f"{kind.__name__}(...)"
    for name in ("__init__", *_FROM_DATACLASS):
        setattr(kind, name, _WhenWanted(kind, name))
    return kind


class _WhenWanted:
    def __init__(self, kind: Any, name: str) -> None:
        self._kind, self._name = kind, name

    def __get__(self, instance: object, owner: type) -> Any:
        kind, name = self._kind, self._name
        with _finishing:
            if vars(kind).get(name) is self:
                _finish(kind, name)
        found = vars(kind)[name]
        return found.__get__(instance, owner) if name == "__init__" else found


def _finish(kind: Any, wanted: str) -> None:
    if wanted == "__init__":
        kind.__init__ = _init_for(kind)
    else:
        del kind.__match_args__  # `dataclass` would leave it as it is.
        dataclass(frozen=True, init=False, eq=False, repr=False)(kind)


def _init_for(kind: Any) -> Any:
    """It fills the instance's dictionary, which is quicker than `object.__setattr__`."""
    own = sorted(fields(kind), key=lambda one: bool(one.kw_only))
    names: dict[str, Any] = {"MISSING": MISSING}
    parameters, lines = ["self"], ["_held = self.__dict__"]
    for one in own:
        name, has_factory = one.name, one.default_factory is not MISSING
        names[f"usual_{name}"] = one.default_factory if has_factory else one.default
        if one.kw_only and "*" not in parameters:
            parameters.append("*")
        default = "=MISSING" if has_factory else f"=usual_{name}" * (one.default is not MISSING)
        parameters.append(name + default)
        value = f"usual_{name}() if {name} is MISSING else {name}" if has_factory else name
        lines.append(f"_held[{name!r}] = {value}")
    exec("\n ".join([f"def __init__({', '.join(parameters)}):", *lines]), names)
    init = names["__init__"]
    init.__qualname__ = f"{kind.__qualname__}.__init__"
    init.__annotations__ = {one.name: one.type for one in own} | {"return": None}
    return init


@cache
def _reader(kind: Any, hashed: bool) -> Callable[[object], object]:
    """It gives a tuple of the fields that are compared, or of those that are hashed."""
    compared = [one for one in fields(kind) if one.compare]
    names = [one.name for one in compared if not hashed or one.hash is not False]
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: tuple(getattr(value, name) for name in names)


def _equal(self: Any, other: object) -> Any:
    if type(other) is not type(self):
        return NotImplemented
    kind: Any = type(self)
    read = _reader(kind, False)
    return read(self) == read(other)


def _hash(self: Any) -> int:
    return hash(_reader(self.__class__, True)(self))


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
