"""Keeps track of the field being read, and reports its faults without stopping."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final

from gcs.base.position import NOWHERE, Position
from gcs.content.diagnostics import Report
from gcs.content.faults import AlreadyReported, Fault
from gcs.content.source import is_null_word, position_of
from gcs.content.yaml_hints import PROSE_KEYS

if TYPE_CHECKING:
    from gcs.content.vocabulary import Vocabulary

BROKEN: Final[Any] = object()


@dataclass
class ParseContext:
    """How the vocabulary and the report reach every field."""

    vocabulary: Vocabulary
    report: Report
    trail: list[tuple[str, Position]] = field(default_factory=lambda: [("this", NOWHERE)])
    is_null_an_id: Callable[[], bool] = bool
    """Whether the content defines anything called `null`."""

    def is_null(self, node: object, key: str) -> bool:
        """Whether this is the `null` that editors offer for "no value", and not a name."""
        if not is_null_word(node) or key == "name":
            return False
        return key in PROSE_KEYS or not self.is_null_an_id()

    @property
    def what(self) -> str:
        """The field being read, as a message names it."""
        return self.trail[-1][0]

    def attempt(self, read: Callable[[Any], Any], node: object, what: str = "") -> Any:
        """Return `read(node)`, or report why not and return `BROKEN`."""
        here = position_of(node, self.trail[-1][1])
        self.trail.append((what or self.what, here))
        try:
            return read(node)
        except Fault as fault:
            fault.report_to(self.report, here)
        except AlreadyReported:
            pass
        finally:
            self.trail.pop()
        return BROKEN
