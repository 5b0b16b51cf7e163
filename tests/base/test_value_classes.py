"""A value class behaves as a frozen dataclass does."""

from dataclasses import FrozenInstanceError, dataclass, field, replace
from inspect import signature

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


def test_it_takes_the_same_arguments():
    def declared_with_base(decorate):
        @dataclass(frozen=True, kw_only=True)
        class Base:
            id: int = 0

        @decorate
        class Sample(Base):
            name: str
            size: int = 3

        return Sample

    own, usual = map(declared_with_base, (value_class, dataclass(frozen=True)))
    assert signature(own) == signature(usual)
    assert vars(own("a", id=2)) == vars(usual("a", id=2))
    with pytest.raises(TypeError, match="name"):
        own()


def test_each_value_gets_a_default_of_its_own():
    kind = declared(value_class)
    assert kind("a").table == {}
    assert kind("a").table is not kind("a").table


def test_it_can_be_matched_or_extended_before_any_is_made():
    kind = declared(value_class)
    assert kind.__match_args__ == declared(dataclass(frozen=True)).__match_args__

    @dataclass(frozen=True)
    class Extended(declared(value_class)):
        more: int = 0

    assert Extended("a", more=2) == Extended("a", {}, "", 0, 2)
