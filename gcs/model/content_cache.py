"""Caches that last only as long as the content that they are about."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from gcs.model.content import Content

P = ParamSpec("P")
T = TypeVar("T")
OfContent: TypeAlias = Callable[Concatenate[Content, P], T]


def cached_in_content(size: int) -> Callable[[OfContent[P, T]], OfContent[P, T]]:
    """In place of `lru_cache`, which would keep alive every content that it has been given.

    A result must hold no `State`. A state refers to its content, and in the compiled build the
    collector cannot see that, so the content would never be freed.
    """

    def decorate(function: OfContent[P, T]) -> OfContent[P, T]:
        @wraps(function, updated=())
        def cached(content: Content, /, *arguments: Any, **named: Any) -> Any:
            if (own := content.caches.get(function)) is None:
                own = content.caches[function] = lru_cache(size)(partial(function, content))
            return own(*arguments, **named)

        return cached

    return decorate
