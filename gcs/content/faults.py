"""The exceptions that stop the reading of one value."""

from __future__ import annotations

from gcs.base.position import NOWHERE, Position
from gcs.content.diagnostics import Report


class Fault(Exception):
    """One mistake in content. Not a `ValueError`, so that pydantic lets it through as it is."""

    def __init__(self, cause: str, fix: str = "", position: Position = NOWHERE) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix
        self.position = position

    def report_to(self, report: Report, fallback: Position) -> None:
        report.error(self.position if self.position.line else fallback, self.cause, self.fix)


class AlreadyReported(Exception):
    """Stops reading a value whose error is already in the report."""


def shape_of(node: object) -> str:
    if isinstance(node, dict):
        return "a mapping"
    if isinstance(node, list):
        return "a list"
    return "nothing" if node is None else f"'{node}'"
