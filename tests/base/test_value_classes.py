"""A value class behaves as a frozen dataclass does."""

from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from gcs.base.value_classes import value_class


def declared(decorate):
    @decorate
    class Sample:
        name: str
        table: dict = field(default_factory=dict, hash=False)
        note: str = field(default="", compare=False)
        secret: int = field(default=0, repr=False)

    return Sample


@pytest.mark.parametrize(
    "changes", [{}, {"name": "b"}, {"table": {}}, {"note": "x"}, {"secret": 1}]
)
def test_it_compares_hashes_and_prints_alike(changes):
    seen = []
    for kind in (declared(value_class), declared(dataclass(frozen=True))):
        first = kind("a", {1: 2})
        second = replace(first, **changes)
        seen.append((first == second, first != second, hash(second), repr(second)))
    assert seen[0] == seen[1]


def test_it_is_frozen_and_equals_no_other_class():
    value = declared(value_class)("a")
    assert value != declared(value_class)("a")
    with pytest.raises(FrozenInstanceError):
        value.name = "b"
