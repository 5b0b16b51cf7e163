"""A large part of the state that has not changed is not written again.

It stands as `{"as_in": N}`, where record N has it in full. The deck and the list of cards change
seldom, and would otherwise be a third of the file.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final

from gcs.journal.records import Record
from gcs.saving.decoder import Malformed

_AS_IN: Final = "as_in"
_SPLIT_PART: Final = "battle"
"""The one part that always changes, and so is shared piece by piece."""
_WORTH_SHARING: Final = 200
"""In characters."""


def deduplicated(state: Mapping[str, Any], records: Sequence[Record]) -> dict[str, Any]:
    """`state`, as the record after these holds it."""

    def share(parts: Mapping[str, Any], before: Any, before_in_full: Any) -> dict[str, Any]:
        result = dict(parts)
        for key, part in parts.items():
            if key == _SPLIT_PART and key in before:
                result[key] = share(part, before[key], before_in_full[key])
            elif isinstance(part, dict | list) and part == before_in_full.get(key):
                if _holder(before[key]) is not None:
                    result[key] = before[key]
                elif len(repr(part)) > _WORTH_SHARING:
                    result[key] = {_AS_IN: last.index}
        return result

    if not records:
        return dict(state)
    last = records[-1]
    return share(state, last.state, in_full(records, last.index))


def in_full(records: Sequence[Record], index: int) -> dict[str, Any]:
    """One record's state, with every part in place."""

    def fill(parts: Any, inside: bool) -> dict[str, Any]:
        if not isinstance(parts, dict):
            raise Malformed("a state is not an object")
        result = dict(parts)
        for key, part in parts.items():
            if key == _SPLIT_PART and not inside:
                result[key] = fill(part, True)
            elif (holder := _holder(part)) is not None:
                if not 0 <= holder < index:
                    raise Malformed("it refers to a record that comes after it")
                state = records[holder].state
                result[key] = (state[_SPLIT_PART] if inside else state)[key]
        return result

    return fill(records[index].state, False)


def _holder(part: object) -> int | None:
    return part.get(_AS_IN) if isinstance(part, dict) and len(part) == 1 else None
