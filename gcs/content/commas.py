"""Inside brackets YAML ends a value at a comma. This reports that, and joins the value again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gcs.content.diagnostics import Report
from gcs.content.source import Map, Scalar, position_of
from gcs.content.yaml_hints import PROSE_KEYS, quoting_fix


def rejoined(node: dict[str, Any], report: Report) -> dict[str, Any]:
    """`{attack: roll(5, 8)}` has a second key, `8)`, with no value."""
    if None not in node.values():
        return node
    whole = Map.at(position_of(node), {})
    last = ""
    for key, value in node.items():
        if value is None and (joined := _join(last, whole.get(last), key)) is not None:
            whole[last] = joined
        else:
            whole[last := key] = value
    for key, value in whole.items():
        if value is not node[key] and isinstance(value, Scalar):
            whole[key] = _tell(key, value, report)
    return whole


def rejoined_items(items: Sequence[Any], report: Report) -> list[Any]:
    """`[attack: roll(5, 8)]` has a second item, `8)`."""
    groups: list[list[Any]] = []
    for item in items:
        if groups and isinstance(groups[-1][0], Map) and _is_tail(item, groups[-1][0]):
            groups[-1].append(item)
        else:
            groups.append([item])
    whole = []
    for first, *tail in groups:
        if tail:
            joined = rejoined(first | dict.fromkeys(tail), report)
            whole += [Map.at(first.position, {key: joined[key] for key in first})]
            whole += [piece for piece in tail if piece in joined and piece not in first]
        else:
            whole.append(first)
    return whole


def _is_tail(item: object, first: Map) -> bool:
    return isinstance(item, Scalar) and item.position.line == first.position.line


def _join(key: str, value: object, rest: str) -> Scalar | None:
    if not isinstance(value, Scalar) or value.quoted:
        return None
    if value.position.line != position_of(rest).line:
        return None
    if value.count("(") > value.count(")") or key in PROSE_KEYS:
        return Scalar(f"{value}, {rest}", value.position)
    if value[-1:].isdigit() and rest.isdigit():
        return Scalar(f"{value},{rest}", value.position)
    return None


def _tell(key: str, value: Scalar, report: Report) -> Scalar:
    if key in PROSE_KEYS or "(" in value:
        what = "text" if key in PROSE_KEYS else "expression"
        report.error(value.position, f"the comma split this {what}", quoting_fix(key, value))
        return value
    report.error(
        value.position,
        f"'{value}' has a comma in a number",
        f"write {value.replace(',', '.', 1)} for a decimal, or {value.replace(',', '')}",
    )
    return Scalar(value.partition(",")[0], value.position)
