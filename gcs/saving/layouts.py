"""Under what names, and in what order, the fields of a class are stored."""

from __future__ import annotations

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple
from typing import get_type_hints as type_hints


class StoredAs(NamedTuple):
    """How one class is stored."""

    name: str
    fields: str = ""
    """Its keys, in the stored order. `key:attribute` is for an attribute with another name."""
    repeats: bool = False
    """Equal ones are many, so each is converted once. A named tuple must be one that hashes."""


class StoredField(NamedTuple):
    key: str
    attribute: str
    hint: Any
    default: Any
    """`MISSING` if it has none."""


@cache
def stored_fields(kind: Any, stored: StoredAs) -> tuple[StoredField, ...]:
    """The fields of a dataclass or a named tuple, in the stored order."""
    hints = type_hints(kind, include_extras=True)
    if is_dataclass(kind):
        defaults = {
            one.name: one.default if one.default_factory is MISSING else one.default_factory()
            for one in fields(kind)
        }
    else:
        defaults = dict.fromkeys(kind._fields, MISSING) | kind._field_defaults
    keys = {word.rpartition(":")[2]: word.partition(":")[0] for word in stored.fields.split()}
    if differing := keys.keys() ^ defaults.keys():
        raise TypeError(f"the stored names of {kind} do not match its fields: {sorted(differing)}")
    return tuple(StoredField(key, name, hints[name], defaults[name]) for name, key in keys.items())
