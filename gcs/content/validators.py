"""Has pydantic check a value against a type, and reports what is wrong in an author's words.

It is imported when the first field is read, since pydantic is slow to import.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import CoreSchema, core_schema

from gcs.base.position import Position
from gcs.content.diagnostics import Report, suggest
from gcs.content.faults import AlreadyReported, shape_of
from gcs.content.parse_context import ParseContext
from gcs.content.source import position_of


def validated(annotation: Any, node: object, context: ParseContext) -> Any:
    validate = _adapter(annotation).validate_python
    return _reporting(lambda one: validate(one, context=context), context)(node)


def read_by_schema(read: Callable[[Any, ParseContext], Any]) -> CoreSchema:
    return core_schema.with_info_plain_validator_function(
        lambda node, info: read(node, info.context)
    )


def around_schema(read: Callable[..., Any], inner: CoreSchema) -> CoreSchema:
    return core_schema.with_info_wrap_validator_function(
        lambda node, handler, info: read(node, _reporting(handler, info.context), info.context),
        inner,
    )


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def _reporting(validate: Callable[[Any], Any], context: ParseContext) -> Callable[[Any], Any]:
    def read(node: object) -> Any:
        try:
            return validate(node)
        except ValidationError as error:
            report_invalid(error, context.what, context.report, context.trail[-1][1])
            raise AlreadyReported from None

    return read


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
