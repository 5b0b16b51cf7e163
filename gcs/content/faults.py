"""Turns what goes wrong during validation into diagnostics in an author's words."""

from __future__ import annotations

import re

from pydantic import ValidationError

from gcs.base.position import NOWHERE, Position
from gcs.content.diagnostics import Report, suggest
from gcs.content.source import position_of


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


def report_invalid(
    error: ValidationError, what: str, report: Report, fallback: Position, by_field: bool = False
) -> None:
    """With `by_field`, `error` is about a whole model, and each fault names its own field."""
    whole = what
    for problem in error.errors(include_url=False):
        field = problem["loc"][0] if by_field and problem["loc"] else "value"
        what = whole if field == "value" else f"'{field}'"
        found, details = problem["input"], problem.get("ctx", {})
        fix = ""
        match problem["type"]:
            case "literal_error":
                choices = re.findall(r"'([^']*)'", details["expected"])
                cause = f"{what} cannot be {shape_of(found)}"
                fix = suggest(found if isinstance(found, str) else "", choices)
            case "greater_than_equal":
                cause = f"{what} must be at least {details['ge']:,}, not {found}"
                fix = f"write {details['ge']} or more"
            case "less_than_equal":
                cause = f"{what} must be at most {details['le']:,}, not {found}"
                fix = f"write {details['le']} or less"
            case "greater_than":
                cause = f"{what} must be above {details['gt']:,}, not {found}"
            case "less_than":
                cause = f"{what} must be below {details['lt']:,}, not {found}"
            case "value_error" | "assertion_error":
                cause = f"{what} is refused: {details['error']}"
            case kind:
                wanted = _WANTED.get(kind.partition("_")[0], "something else")
                cause = f"{what} needs {wanted}, but has {shape_of(found)}"
                fix = f"write {wanted}"
        report.error(position_of(found, fallback), cause, fix)


_WANTED = {
    "bool": "true or false",
    "dict": "a mapping",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "string": "text",
    "tuple": "a list",
}
