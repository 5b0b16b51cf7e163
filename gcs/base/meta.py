"""An author's free data. It is shared by every game, so it cannot be changed, and it hashes."""

from __future__ import annotations

from typing import Any, Final, NoReturn, TypeAlias

Meta: TypeAlias = Any
"""Anything that JSON can hold."""


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("meta cannot be changed: copy it first")


class FrozenDict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    # Quick, and enough: meta is hashed only as a part of a value that has an id too.
    __hash__ = dict.__len__  # type: ignore[assignment]

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


class FrozenList(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    __hash__ = list.__len__  # type: ignore[assignment]

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenList, (list(self),)


NO_META: Final = FrozenDict()
