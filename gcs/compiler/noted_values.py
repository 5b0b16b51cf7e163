"""Notes the values that a condition reads, in words, while it is tested for a listener."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final

from gcs.model.entities import DRAW, Card, Unit
from gcs.model.frames import Frame
from gcs.model.specs import Getter
from gcs.model.state import State
from gcs.text.arithmetic import figure

_READ: Final[ContextVar[list[str]]] = ContextVar("read")


def noting(get: Getter, name: str, type: str) -> Getter:
    """For an operand, inside a condition that is `explaining`."""

    def read(state: State, frame: Frame) -> Any:
        value = get(state, frame)
        noted, line = _READ.get(), f"{name} = {_shown(value, type)}"
        if line not in noted:
            noted.append(line)
        return value

    return read


def explaining(condition: Callable[[], Getter]) -> Callable[[State, Frame], tuple[bool, str]]:
    """`condition` gives the form whose operands are `noting`."""

    def explain(state: State, frame: Frame) -> tuple[bool, str]:
        read: list[str] = []
        token = _READ.set(read)
        try:
            return bool(condition()(state, frame)), ", ".join(read)
        finally:
            _READ.reset(token)

    return explain


def _shown(value: Any, type: str) -> str:
    if type == "text":
        return f"'{value}'"
    if type == "flag":
        return "true" if value else "false"
    if type == "number":
        return str(int(value)) if isinstance(value, int) else figure(float(value))
    if type in ("units", "cards"):
        return f"{len(value)} {type[:-1] if len(value) == 1 else type}"
    if type in ("texts", "numbers"):
        return f"[{', '.join([_shown(item, type[:-1]) for item in value])}]"
    if isinstance(value, Card) and value.zone == DRAW:
        return "a card in the draw pile"
    if isinstance(value, Card | Unit):
        return value.spec.name
    return f"'{value}'" if isinstance(value, str) else f"the {type}"
