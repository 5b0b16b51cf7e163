"""Versions of the content that differ in one value, as in `units.scarecrow.hp=30..60:5`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from decimal import Decimal
from typing import Final, NamedTuple

from gcs.base.position import Position
from gcs.compiler import build
from gcs.content.source import Node, Scalar, YamlList, YamlMap, position_of
from gcs.lab.batch import LabError
from gcs.model.content import Content, UnknownId

MAX_VALUES: Final = 100

_NUMBER: Final = r"\s*(-?[0-9]{1,12}(?:\.[0-9]{1,9})?)\s*"
_RANGE: Final = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
_FORM: Final = "write SECTION.ID.FIELD=FROM..TO:STEP or =A,B,C, as in units.scarecrow.hp=30..60:5"


class Sweep(NamedTuple):
    path: tuple[str, ...]
    values: tuple[str, ...]


def parse_sweep(text: str) -> Sweep:
    where, _, what = text.partition("=")
    path = tuple(where.strip().split("."))
    values = tuple(value.strip() for value in what.split(","))
    span = _RANGE.fullmatch(what)
    if len(path) < 3 or not all(path) or not all(values) or (".." in what and not span):
        raise LabError(f"cannot read '{text}': {_FORM}")
    count = len(values)
    if span:
        first, last, step = (Decimal(number or 1) for number in span.groups())
        if step <= 0 or last < first:
            raise LabError(f"'{what}' has no values: go from low to high, by a step above 0")
        count = int((last - first) // step) + 1
        values = tuple(f"{first + step * n:f}" for n in range(min(count, MAX_VALUES)))
    if count > MAX_VALUES:
        raise LabError(f"'{what}' has {count} values, and a sweep takes at most {MAX_VALUES}")
    return Sweep(path, values)


def with_value(content: Content, path: Sequence[str], value: str) -> Content:
    """Raises `ContentError` if the field cannot take that value. `content` is left as it is."""
    section, id, *fields = path
    sources = content.library.sources
    if section not in sources:
        raise UnknownId.among("section", section, sources)
    if id not in sources[section]:
        raise UnknownId.among(f"id in {section}", id, sources[section])
    node = sources[section][id]
    edited = _edited(node, fields, value, f"{section}.{id}", position_of(node))
    return build(sources | {section: sources[section] | {id: edited}}, content.library.vocabulary)


def _edited(node: Node, fields: Sequence[str], value: str, at: str, place: Position) -> Node:
    """Copies the nodes on the path, because YAML aliases and other versions share them."""
    place = position_of(node, place)
    if not fields:
        return Scalar(value, place)
    field, rest, inner = fields[0], fields[1:], f"{at}.{fields[0]}"
    if isinstance(node, YamlList):
        if field not in map(str, range(len(node))):
            raise LabError(f"{at} is a list of {len(node)}: name an item by its place, from 0")
        items = copy(node)
        items[int(field)] = _edited(node[int(field)], rest, value, inner, place)
        return items
    if isinstance(node, Scalar):
        raise LabError(f"{at} is '{node}', which has no '{field}': sweep it where it is defined")
    entries = YamlMap(node or {})
    entries.position = place
    entries[Scalar(field, place)] = _edited(entries.get(field), rest, value, inner, place)
    return entries
