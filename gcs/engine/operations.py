"""What a compiled expression is made of. Each function joins getters into another."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias

from gcs.content.operators import within_bounds
from gcs.model.entities import clamp
from gcs.model.frames import Frame
from gcs.model.log import Property
from gcs.model.specs import Getter
from gcs.model.state import State
from gcs.model.step_values import NO_RESULT

ListMethod: TypeAlias = Callable[[State, Frame, Sequence[Any], Getter], Any]


def member(get: Getter, read: Callable[[State, Any], Any]) -> Getter:
    return lambda state, frame: read(state, get(state, frame))


def keyed_member(get: Getter, read: Callable[[State, Any, str], Any], key: str) -> Getter:
    return lambda state, frame: read(state, get(state, frame), key)


def with_key(read: Callable[[State, Any, str], Any], key: str) -> Property:
    return lambda state, card: read(state, card, key)


def constant_of(value: object) -> Getter:
    return lambda state, frame: value


def compared(compare: Callable[[Any, Any], Any], left: Getter, right: Getter) -> Getter:
    return lambda state, frame: compare(left(state, frame), right(state, frame))


def compared_with(compare: Callable[[Any, Any], Any], left: Getter, fixed: object) -> Getter:
    return lambda state, frame: compare(left(state, frame), fixed)


def scaled(get: Getter, factor: int) -> Getter:
    return lambda state, frame: get(state, frame) * factor


def combined(combine: Callable[[Any, Any], Any], left: Getter, right: Getter) -> Getter:
    def result(state: State, frame: Frame) -> Any:
        number = combine(left(state, frame), right(state, frame))
        return clamp(number) if isinstance(number, int) else within_bounds(number)

    return result


def first_deciding(tests: list[Getter], decides: bool) -> Getter:
    """`or` is decided by the first test that holds, and `and` by the first that does not."""

    def holds(state: State, frame: Frame) -> bool:
        for test in tests:
            if bool(test(state, frame)) is decides:
                return decides
        return not decides

    return holds


def card_member(get: Getter, name: Hashable, read: Property) -> Getter:
    """Every field of a card is read through the log, since the card may be a hidden one."""

    def field(state: State, frame: Frame) -> Any:
        card = get(state, frame)
        if state.log is not None:
            state.log.before_reading(state, card, name, read)
        return read(state, card)

    return field


def negated(test: Getter) -> Getter:
    return lambda state, frame: not test(state, frame)


def either(test: Getter, first: Getter, second: Getter) -> Getter:
    return lambda state, frame: first(state, frame) if test(state, frame) else second(state, frame)


def floor_divided(get: Getter, by: int) -> Getter:
    return lambda state, frame: get(state, frame) // by


def list_of(getters: list[Getter]) -> Getter:
    return lambda state, frame: [get(state, frame) for get in getters]


def function_call(run: Callable[..., Any], getters: list[Getter]) -> Getter:
    return lambda state, frame: run(state, frame, *[get(state, frame) for get in getters])


def method_call(run: ListMethod, get: Getter, argument: Getter) -> Getter:
    return lambda state, frame: run(state, frame, get(state, frame), argument)


def item_call(run: ListMethod, get: Getter, argument: Getter, none: object) -> Getter:
    """For a method that gives one item. An empty list gives `none`."""

    def item(state: State, frame: Frame) -> Any:
        items = get(state, frame)
        return run(state, frame, items, argument) if items else none

    return item


def the_item(state: State, frame: Frame) -> Any:
    return frame.it


def own_value(name: str) -> Getter:
    return lambda state, frame: frame.this.values.get(name, 0)


def named_result(name: str) -> Getter:
    return lambda state, frame: frame.results.get(name, NO_RESULT)
