"""Checks what a program passes to the public API, so that a mistake is named where it is made."""

from __future__ import annotations

import reprlib
from collections.abc import Collection
from math import isfinite
from numbers import Integral, Real
from types import NoneType
from typing import Any, TypeVar

from gcs.model.commands import (
    ALLOWED,
    Attack,
    Choose,
    EndTurn,
    Play,
    TakeReward,
    TimeOut,
    Use,
    UseItem,
    Verdict,
)
from gcs.model.state import State

C = TypeVar("C")


def is_whole(value: object) -> bool:
    """numpy's integers count, and `True` does not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def is_number(value: object) -> bool:
    return is_whole(value) or (isinstance(value, Real) and isfinite(value))


def uid_of(thing: object) -> Any:
    """The uid of a handle or an observed value. Anything else is returned as it is."""
    return getattr(thing, "uid", thing)


def wrong_argument(name: str, wanted: str, value: object) -> Verdict:
    return Verdict("argument", _must_be(name, wanted, value))


def check_uid(name: str, value: object) -> Verdict:
    return ALLOWED if is_whole(value) else wrong_argument(name, "a uid", value)


def check_form(command: object) -> Verdict:
    """Whether it is a command whose fields have the right types."""
    match command:
        case Play(card, target):
            return check_uid("The card", card) and _check_optional_target(target)
        case EndTurn() | TimeOut():
            return ALLOWED
        case Attack(unit, target):
            return check_uid("The unit", unit) and check_uid("The target", target)
        case Use(unit, target):
            return check_uid("The unit", unit) and _check_optional_target(target)
        case UseItem(item, target):
            return check_uid("The item", item) and _check_optional_target(target)
        case Choose(options):
            return (
                ALLOWED
                if _are_uids(options)
                else wrong_argument("The options", "a tuple of uids", options)
            )
        case TakeReward(kind, option):
            if not isinstance(kind, str):
                return wrong_argument("The kind", "an offer's kind, such as card, or skip", kind)
            return ALLOWED if is_whole(option) else wrong_argument("The option", "an index", option)
    return wrong_argument("A command", "a value such as Play(card.uid) or EndTurn()", command)


def with_plain_numbers(command: C) -> C:
    """A command of the right form, with `int` for numpy's integers, which compiled code refuses."""
    match command:
        case (
            Play(first, target)
            | Attack(first, target)
            | Use(first, target)
            | UseItem(first, target)
        ):
            if type(first) is not int or type(target) not in (int, NoneType):
                make: Any = type(command)
                plain: C = make(int(first), None if target is None else int(target))
                return plain
    return command


def require(name: str, wanted: str, value: object, fits: bool) -> None:
    if not fits:
        raise TypeError(_must_be(name, wanted, value))


def require_seat(state: State, seat: object) -> None:
    if type(seat) is int and seat == 0:
        return
    require("The seat", "0 or 1", seat, isinstance(seat, Integral))
    if seat not in range(1 + state.is_duel):
        raise ValueError(f"there is no seat {seat} in this battle")


def _check_optional_target(target: object) -> Verdict:
    return ALLOWED if target is None else check_uid("The target", target)


def _are_uids(options: object) -> bool:
    if not isinstance(options, Collection) or isinstance(options, str | bytes):
        return False
    return all(map(is_whole, options))


def _must_be(name: str, wanted: str, value: object) -> str:
    return f"{name} must be {wanted}, not {reprlib.repr(value)}."
