"""Versions of the content that differ in one value, as in `units.scarecrow.hp=30..60:5`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from decimal import Decimal
from typing import Final, NamedTuple

from gcs.base.position import Position
from gcs.compiler import rebuilt
from gcs.content.library import Sources
from gcs.content.source import Node, Scalar, YamlList, YamlMap, position_of
from gcs.lab.errors import LabError
from gcs.model.content import Content, UnknownId

MAX_VALUES: Final = 100

_NUMBER: Final = r"\s*(-?[0-9]{1,12}(?:\.[0-9]{1,9})?)\s*"
_RANGE: Final = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
_SPAN_FORM: Final = "write SECTION.ID.FIELD=FROM..TO, as in units.scarecrow.hp=20..120"
_FORM: Final = "write SECTION.ID.FIELD=FROM..TO:STEP or =A,B,C, as in units.scarecrow.hp=30..60:5"


class Sweep(NamedTuple):
    path: tuple[str, ...]
    values: tuple[str, ...]


class FieldRange(NamedTuple):
    """Evenly spaced values of one field."""

    path: tuple[str, ...]
    first: Decimal
    step: Decimal
    size: int

    def value_at(self, place: int) -> str:
        return f"{self.first + self.step * place:f}"


def parse_span(text: str, is_fine: bool = False) -> FieldRange:
    """With `is_fine`, a step that is left out is the ends' last decimal place, and not 1."""
    where, _, what = text.partition("=")
    path, found = tuple(where.strip().split(".")), _RANGE.fullmatch(what)
    if len(path) < 3 or not all(path) or not found:
        raise LabError(f"cannot read '{text}': {_SPAN_FORM if is_fine else _FORM}")
    first, last = Decimal(found[1]), Decimal(found[2])
    places = max(len(end.partition(".")[2]) for end in found.groups()[:2]) * is_fine
    step = Decimal(found[3]) if found[3] else Decimal(1).scaleb(-places)
    if step <= 0 or last < first:
        raise LabError(f"'{what}' has no values: go from low to high, by a step above 0")
    return FieldRange(path, first, step, int((last - first) // step) + 1)


def parse_sweep(text: str) -> Sweep:
    where, _, what = text.partition("=")
    path = tuple(where.strip().split("."))
    values = tuple(value.strip() for value in what.split(","))
    count = len(values)
    if ".." in what:
        span = parse_span(text)
        count, values = span.size, tuple(map(span.value_at, range(min(span.size, MAX_VALUES))))
    elif len(path) < 3 or not all(path) or not all(values):
        raise LabError(f"cannot read '{text}': {_FORM}")
    if count > MAX_VALUES:
        raise LabError(f"'{what}' has {count} values, and a sweep takes at most {MAX_VALUES}")
    return Sweep(path, values)


def with_value(content: Content, path: Sequence[str], value: str) -> Content:
    """Raises `ContentError` if the field cannot take that value. `content` is left as it is."""
    sources, section = content.library.sources, path[0]
    changed = layer_with(content, path, value)[section]
    return rebuilt(content, sources | {section: sources[section] | changed})


def layer_with(content: Content, path: Sequence[str], value: str) -> Sources:
    """The one definition that the path leads into, with that value."""
    section, id, *fields = path
    sources = content.library.sources
    if section not in sources:
        raise UnknownId.among("section", section, sources)
    if id not in sources[section]:
        raise UnknownId.among(f"id in {section}", id, sources[section])
    node = sources[section][id]
    edited = _edited(node, fields, value, f"{section}.{id}", position_of(node))
    return {section: {id: edited}}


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
