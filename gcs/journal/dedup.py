"""A large part of the state that has not changed is not written again.

It stands as `{"as_in": N}`, where record N has it in full. The deck and the list of cards change
seldom, and would otherwise be a third of the file.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Final, TypeAlias

from gcs.journal.records import Record
from gcs.saving.codec import Codec
from gcs.saving.decoder import Malformed
from gcs.saving.encoder import JsonObject, plain_json
from gcs.saving.runs import SavedRun

_AS_IN: Final = "as_in"
_REFERENCE: Final = f'{{"{_AS_IN}":'
_SPLIT_PART: Final = "battle"
"""The one part that always changes, and so is shared piece by piece."""
_WORTH_SHARING: Final = 200
"""In characters, as Python shows the part. That is up to half as long again as its JSON."""

Parts: TypeAlias = dict[str, Any]
"""The JSON text of each part. For the one that is split, a dictionary of its own parts."""


class NewState(JsonObject):
    """The state of a record that this process has made. Parts are compared as text."""

    def __init__(self, saved: SavedRun, codec: Codec, records: Sequence[Record]) -> None:
        """`records` are those before it."""
        self._saved, self._codec = saved, codec
        if records:
            self.parts = _shared(self.full_parts, *_parts_of_last(records), len(records) - 1)

    @cached_property
    def full_parts(self) -> Parts:
        """The first record's are not written before they are wanted, to show a screen sooner."""
        return self._codec.encoder.parts(self._saved, _SPLIT_PART)

    @cached_property
    def parts(self) -> Parts:
        return self.full_parts

    def text(self) -> str:
        return _joined(self.parts)


def _joined(parts: Parts) -> str:
    entries = [
        f'"{key}":{_joined(part) if key == _SPLIT_PART else part}' for key, part in parts.items()
    ]
    return f"{{{','.join(entries)}}}"


def _parts_of_last(records: Sequence[Record]) -> tuple[Parts, Parts]:
    """As it holds them, and in full."""
    state = records[-1].state
    if isinstance(state, NewState):
        return state.parts, state.full_parts
    return _as_text(state), _as_text(in_full(records, len(records) - 1))


def _as_text(state: Mapping[str, Any]) -> Parts:
    return {
        key: _as_text(part) if key == _SPLIT_PART else plain_json(part)
        for key, part in state.items()
    }


def _shared(parts: Parts, before: Parts, before_in_full: Parts, last: int) -> Parts:
    result = dict(parts)
    for key, part in parts.items():
        if key == _SPLIT_PART:
            result[key] = _shared(part, before.get(key, {}), before_in_full.get(key, {}), last)
        elif part == before_in_full.get(key):
            if before[key].startswith(_REFERENCE):
                result[key] = before[key]
            elif _is_worth_sharing(part):
                result[key] = f"{_REFERENCE}{last}}}"
    return result


def _is_worth_sharing(text: str) -> bool:
    may_be = text[0] in "[{" and 3 * len(text) > 2 * _WORTH_SHARING
    return may_be and len(repr(json.loads(text))) > _WORTH_SHARING


def in_full(records: Sequence[Record], index: int) -> dict[str, Any]:
    """One record's state, with every part in place."""

    def fill(parts: Any, inside: bool) -> dict[str, Any]:
        if not isinstance(parts, Mapping):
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
