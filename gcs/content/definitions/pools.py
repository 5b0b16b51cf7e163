"""Pools: what a stop, a drop or a shop draws from."""

from __future__ import annotations

from gcs.content.fields import Many, Name
from gcs.content.model import Definition


class Pool(Definition):
    """What to draw from: a list, or everything that has some tags."""

    tags: Many[Name] = ()
    """Take everything that has all of these tags."""
    without: Many[Name] = ()
    """Leave out what has any of these tags."""

    @classmethod
    def expand(cls, node: object) -> object:
        return node if isinstance(node, dict) else {"one_of": node}


class IdPool(Pool):
    """Relics or items to draw from: a list, or all that have some tags."""

    one_of: Many[Name] = ()
    """Take these, whatever their tags."""
