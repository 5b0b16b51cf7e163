"""What the YAML reader builds: plain values that remember where they were typed.

Every scalar stays a string, because only the field that receives it knows whether `no` is a
flag or a name.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self, TypeAlias

from gcs.base.position import NOWHERE, Position


class Scalar(str):
    __slots__ = ("position", "quoted")
    position: Position
    quoted: bool

    def __new__(cls, text: str, position: Position = NOWHERE, quoted: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.position = position
        scalar.quoted = quoted
        return scalar

    def __reduce__(self) -> tuple[object, ...]:
        """Without `__new__`, so that unpickling the cached content runs no Python."""
        slots = {"position": self.position, "quoted": self.quoted}
        return str.__new__, (Scalar, str(self)), (None, slots)


class YamlMap(dict[str, "Node"]):
    """A mapping whose keys are `Scalar`s."""

    position: Position = NOWHERE

    @classmethod
    def at(cls, position: Position, entries: dict[str, Node]) -> Self:
        node = cls(entries)
        node.position = position
        return node


class YamlList(list["Node"]):
    position: Position = NOWHERE


Node: TypeAlias = Scalar | YamlMap | YamlList | None
"""`None` stands for a value that was left out, as in `cards:` with nothing under it."""


def position_of(node: object, fallback: Position = NOWHERE) -> Position:
    position: Position = getattr(node, "position", NOWHERE)
    return position if position.line else fallback


def is_null_word(node: object) -> bool:
    return isinstance(node, Scalar) and node == "null" and not node.quoted


def has_key(node: object, key: str) -> bool:
    """Whether any mapping in it, however deep, has that key."""
    if isinstance(node, dict):
        return key in node or any(has_key(value, key) for value in node.values())
    return isinstance(node, list) and any(has_key(item, key) for item in node)


def node_of(value: object) -> Node:
    """Plain values, as the reader would have given them."""
    if isinstance(value, dict):
        return YamlMap((Scalar(key), node_of(item)) for key, item in value.items())
    if isinstance(value, list):
        return YamlList(map(node_of, value))
    return value if isinstance(value, Scalar) else Scalar(str(value))


def files_in(nodes: Iterable[object]) -> list[str]:
    """Every file that these nodes, or any within them, were read from."""
    files: dict[str, None] = {}

    def visit(node: object) -> None:
        files[getattr(node, "position", NOWHERE).file] = None
        if not isinstance(node, str) and isinstance(node, dict | list):
            for child in [*node, *node.values()] if isinstance(node, dict) else node:
                visit(child)

    for node in nodes:
        visit(node)
    return list(files)
