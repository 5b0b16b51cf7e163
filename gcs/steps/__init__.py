"""The built-in steps, one family a module.

A class that sets a `verb`, in any module of this package, is a step. It is listed nowhere else.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Final

from gcs.compiler.step import BaseStep
from gcs.steps.own_verbs import StepVocabulary

_LISTED_FIRST: Final = (
    *("damage", "statuses", "resources", "relics", "items"),
    *("cards", "changes", "units", "board", "flow", "turns"),
)
"""The order of the modules in the reference and the schema. Any others follow, by name."""


def _find_steps() -> Iterator[type[BaseStep]]:
    """Module by module, in the order that they are defined."""
    names = sorted(module.name for module in iter_modules(__path__))
    for name in dict.fromkeys([*_LISTED_FIRST, *names]):
        module = import_module(f"{__name__}.{name}")
        for member in vars(module).values():
            is_own_class = isinstance(member, type) and member.__module__ == module.__name__
            if is_own_class and issubclass(member, BaseStep) and "verb" in vars(member):
                yield member


BUILT_IN: Final = StepVocabulary(_find_steps())
