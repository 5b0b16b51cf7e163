"""Makes frozen dataclasses quickly, for the values that a battle makes by the hundred.

A frozen class cannot set its fields as plain attributes, which is the quickest way to set them.
So a value starts as a draft, of a plain class with the same fields, and then changes its class.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field, fields, make_dataclass
from typing import Any, Final, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_draft_classes: Final[dict[object, Any]] = {}


def make(kind: Callable[P, T], /, *values: P.args, **named: P.kwargs) -> T:
    """The same as `kind(*values, **named)`, for a class with no keyword-only field."""
    draft = draft_class(kind)(*values, **named)
    draft.__class__ = kind
    made: T = draft
    return made


def draft_class(kind: Any) -> Any:
    """It leaves out the keyword-only fields, for the caller to set."""
    found = _draft_classes.get(kind)
    if found is None:
        own = [
            (one.name, Any, field(default=one.default)) for one in fields(kind) if not one.kw_only
        ]
        found = _draft_classes[kind] = make_dataclass(kind.__name__, own, eq=False, repr=False)
    return found
