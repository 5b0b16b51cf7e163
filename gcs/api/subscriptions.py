"""A program's wish to hear of one kind of event."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Self, get_args

from gcs.api.arguments import require
from gcs.events import Event


class Subscription:
    """Ends on `dispose()`, at the end of its `with` block, or when the battle is closed."""

    def __init__(
        self, among: list[Subscription], kind: type[Event], handler: Callable[[Any], object]
    ) -> None:
        require("The kind", "a class of gcs.events", kind, _is_kind(kind))
        require("The handler", "callable", handler, callable(handler))
        self._among = among
        self._kind = kind
        self._handler = handler
        among.append(self)

    def dispose(self) -> None:
        if self in self._among:
            self._among.remove(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()


def _is_kind(kind: object) -> bool:
    """A class of events, or a tuple or a union of them, as `isinstance` takes."""
    if isinstance(kind, type):
        return kind is object or issubclass(kind, Event)
    several = kind if isinstance(kind, tuple) else get_args(kind)
    return bool(several) and all(map(_is_kind, several))
