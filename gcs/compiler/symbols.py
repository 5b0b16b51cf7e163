"""The types of the entries in the expression language's tables."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from gcs.content.expression import Meaning
from gcs.model.specs import Getter
from gcs.model.state import State


class Symbol(NamedTuple):
    type: str
    get: Getter
    doc: str
    domain: str = ""
    """For text: the name of the set of values that it can have."""
    meaning: Meaning | None = None
    """For rules text, if it has no wording of its own for the name."""

    @property
    def is_built_in(self) -> bool:
        """Content's own values, results and resources have no `doc`."""
        return bool(self.doc)


class Member(NamedTuple):
    type: str
    get: Callable[[State, Any], Any]
    doc: str
    domain: str = ""


class KeyedMember(NamedTuple):
    """A lookup whose key is written as a field, as in `self.status.poison`."""

    type: str
    get: Callable[[State, Any, str], Any]
    doc: str
    domain: str
