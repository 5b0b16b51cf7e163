"""The field types of definitions. Each accepts the short forms that authors type."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Final, TypeAlias, TypeVar

from gcs.base.meta import FrozenDict, FrozenList, Meta
from gcs.content.expression import Expression, refuse_odd_number
from gcs.content.faults import Fault, shape_of
from gcs.content.model import Definition
from gcs.content.parse_context import BROKEN, ParseContext
from gcs.content.safe_text import composed
from gcs.content.source import Scalar, position_of
from gcs.content.yaml_hints import rejoined

LARGEST: Final = 1_000_000_000
T = TypeVar("T")
Reader: TypeAlias = Callable[[Any], Any]
_DOTTED_THOUSANDS: Final = re.compile(r"(?<![\w.*/])[1-9][0-9]{0,2}\.[0-9]{3}(?![\w.*/])")

_JSON_WORD: Final = re.compile(
    r"(?ai:true|false|null)|-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?"
)


class ReadBy:
    def __init__(self, read: Callable[[Any, ParseContext], Any], like: Any) -> None:
        self.read = read
        self.like = like

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from gcs.content.validators import read_by_schema

        return read_by_schema(self.read)


class Around:
    """Marks a type with a function that is given the node, the type's reader and the context."""

    def __init__(self, read: Callable[[Any, Reader, ParseContext], Any]) -> None:
        self.read = read

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from gcs.content.validators import around_schema

        return around_schema(self.read, handler(source))


class Whole:
    """Marks an `int`, with its bounds if it has any."""

    def __init__(self, ge: int | None = None, le: int | None = None) -> None:
        self.ge, self.le = ge, le

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core.core_schema import int_schema

        from gcs.content.validators import around_schema

        within = int_schema(ge=self.ge, le=self.le)
        return around_schema(lambda node, read, context: read(whole(node, context)), within)


def read_by(read: Callable[[Any, ParseContext], Any], like: Any) -> ReadBy:
    """Mark a field as read by our own function. Its JSON Schema is that of the type `like`."""
    return ReadBy(read, like)


def id_or(model: type[Definition]) -> ReadBy:
    """Mark a field that takes an id or an inline definition."""
    return read_by(
        lambda node, context: node if isinstance(node, Scalar) else model.read(node, context),
        str | model,
    )


def word(node: object, context: ParseContext, wanted: str = "a name") -> Scalar:
    if not isinstance(node, str):
        raise Fault(f"{context.what} needs {wanted}, but has {shape_of(node)}", f"write {wanted}")
    return node if isinstance(node, Scalar) else Scalar(node, context.trail[-1][1])


def in_lower_case(name: str) -> Scalar:
    """Lower the case up to the first dot. The rest is the author's own id."""
    known, dot, own = name.partition(".")
    return Scalar(known.lower() + dot + own, position_of(name))


def normalized_name(name: str) -> str:
    """The form in which card names are compared: without case, spaces, `_` or `-`."""
    return re.sub(r"[\s_-]", "", composed(name)).casefold()


def whole(node: object, context: ParseContext) -> int:
    text = word(node, context, "a whole number").strip()
    if not re.fullmatch(r"[-+]?[0-9][0-9_]{0,30}(\.0*)?", text):
        refuse_odd_number(text, "[{}, {}] (where a range is allowed)")
        raise Fault(
            f"{context.what} needs a whole number, but has '{text}'", "write one, such as 3"
        )
    _warn_of_thousands(text, context)
    return int(text.partition(".")[0].replace("_", ""))


def bounded(node: object, context: ParseContext, low: int, high: int = LARGEST) -> int:
    number = whole(node, context)
    if not low <= number <= high:
        raise Fault(
            f"{context.what} must be from {low:,} to {high:,}, not {number:,}",
            f"write {min(max(number, low), high)}, for example",
        )
    return number


def decimal(node: object, context: ParseContext) -> int | Fraction:
    text = word(node, context, "a number").strip()
    if not re.fullmatch(r"[-+]?([0-9]{1,10}(\.[0-9]{0,12})?|\.[0-9]{1,12})", text):
        refuse_odd_number(text, "'roll({}, {})' in a step")
        raise Fault(
            f"{context.what} needs a number, but has '{text}'", "write one, such as 3 or 1.5"
        )
    _warn_of_thousands(text, context)
    number = Fraction(text)
    return number.numerator if number.denominator == 1 else number


def expression(node: object, context: ParseContext) -> Expression:
    if isinstance(node, list) and len(node) == 2 and all(isinstance(end, str) for end in node):
        raise Fault(
            f"{context.what} needs an expression, but has a list",
            f"for a range write 'roll({node[0]}, {node[1]})'",
        )
    text = word(node, context, "a number or an expression")
    parsed = Expression.parse(text, text.position)
    _warn_of_thousands(parsed.source, context)
    return parsed


def _warn_of_thousands(text: str, context: ParseContext) -> None:
    """Many languages write a thousand as 1.000. A factor such as 1.125 is plainly a decimal."""
    if "." not in text or context.what == "'multiply'":
        return
    for number in _DOTTED_THOUSANDS.findall(re.sub(r" ?([*/]) ?", r"\1", text)):
        thousands, short = number.replace(".", ""), number.rstrip("0").rstrip(".")
        context.report.warn(
            context.trail[-1][1],
            f"'{number}' is read as a decimal, and not as {thousands}",
            f"write {thousands}, or else {number + '0' if short == number else short}",
        )


def free_data(node: object) -> Meta:
    """A word that JSON would read as a number, a flag or null is one. Any other is text."""
    if isinstance(node, dict):
        return FrozenDict({str(key): free_data(value) for key, value in node.items()})
    if isinstance(node, list):
        return FrozenList(map(free_data, node))
    if not isinstance(node, Scalar):
        return node
    return json.loads(node.lower()) if _JSON_WORD.fullmatch(node) and not node.quoted else str(node)


def listed(node: object) -> list[Any]:
    """As a list: a single item may be written without one."""
    return [] if node is None else node if isinstance(node, list) else [node]


def _each_item(node: object, read: Reader, context: ParseContext) -> Any:
    items = (context.attempt(lambda one: read([one])[0], item) for item in listed(node))
    return tuple(item for item in items if item is not BROKEN)


def _each_entry(node: object, read: Reader, context: ParseContext) -> Any:
    if not isinstance(node, dict):
        raise Fault(
            f"{context.what} needs a mapping, but has {shape_of(node)}",
            "write 'name: value' for each entry, with no '-' before it",
        )
    entries = {}
    for key, value in rejoined(node, context.report).items():
        context.trail.append((f"'{key}'", position_of(key)))
        typed = None if context.is_null(value, key) else value
        entry = context.attempt(lambda one: read({"": one})[""], typed)
        context.trail.pop()
        entries[key] = None if entry is BROKEN else entry
    return entries


def _in_any_case(node: object, read: Reader, context: ParseContext) -> Any:
    return read(node.strip().lower() if isinstance(node, str) else node)


def _keys_in_any_case(node: object, read: Reader, context: ParseContext) -> Any:
    return {in_lower_case(key): value for key, value in read(node).items()}


CASELESS_KEYS: Final = Around(_keys_in_any_case)
Keyword = Around(_in_any_case)
"""Marks a `Literal` that may be typed in any letter case."""

Name: TypeAlias = Annotated[Scalar, read_by(word, str)]
Term: TypeAlias = Annotated[
    Scalar, read_by(lambda node, context: in_lower_case(word(node, context)), str)
]
"""An engine keyword, in any letter case. The compiler checks that it exists."""
Text: TypeAlias = Annotated[
    str, read_by(lambda node, context: str(word(node, context, "text")), str | float)
]
Count: TypeAlias = Annotated[int, Whole(0, LARGEST)]
WholeNumber: TypeAlias = Annotated[int, Whole(-LARGEST, LARGEST)]
Positive: TypeAlias = Annotated[int, Whole(1, LARGEST)]
Number: TypeAlias = Annotated[int | Fraction, read_by(decimal, float)]
Formula: TypeAlias = Annotated[Expression, read_by(expression, str | float | bool)]
FreeData: TypeAlias = Annotated[Meta, read_by(lambda node, _: free_data(node), Any)]

EACH_ITEM: Final = Around(_each_item)
Many: TypeAlias = Annotated[tuple[T, ...], EACH_ITEM]
"""A list whose faulty items are reported and left out."""
ById: TypeAlias = Annotated[dict[str, T | None], Around(_each_entry)]
"""A mapping whose faulty values are reported and left as `None`, so that their ids stay known."""
