"""Saving, pickling and copying, which a battle and a run do alike."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, ClassVar, Self

from gcs.api.arguments import require
from gcs.content.vocabulary import Vocabulary
from gcs.loading import Plugin, vocabulary
from gcs.run.state import RunState
from gcs.saving.battles import INVALID_STATE_ERRORS, why_invalid
from gcs.saving.save_text import SaveError, restored, save_parts


class Saveable:
    __slots__ = ()

    _STATE: ClassVar[type]
    _state: Any

    @classmethod
    def _of(cls, state: Any) -> Self:
        game = cls.__new__(cls)
        game._adopt(state)
        return game

    def _adopt(self, state: Any) -> None:
        raise NotImplementedError

    @classmethod
    def _of_saved(cls, state: Any) -> Self:
        """Read everything once, so that an impossible state fails here and not in play."""
        raise NotImplementedError

    def save(self) -> str:
        """The whole game as JSON, with the definitions that it needs and all that is hidden."""
        return "".join(save_parts(self._state))

    @classmethod
    def restore(cls, text: str | bytes, plugins: Iterable[Plugin] = ()) -> Self:
        """The game that `save` wrote. Raises `SaveError`."""
        require("The save", "the text that save() returned", text, isinstance(text, str | bytes))
        game: Self = restore_as([cls], text, vocabulary(plugins))
        return game

    def _own_attributes(self) -> dict[str, Any]:
        """Those that a subclass, or its user, has added."""
        return dict(getattr(self, "__dict__", {}))

    def __reduce__(self) -> tuple[Any, ...]:
        # In parts, so that games which are pickled together share the large one.
        steps = self._state.content.library.vocabulary
        arguments = type(self), steps, *save_parts(self._state)
        return _unpickled, arguments, self._own_attributes() or None

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        copy = memo[id(self)] = self._of(self._state.fork())
        if attributes := self._own_attributes():
            vars(copy).update(deepcopy(attributes, memo))
        return copy


def restore_as(kinds: Iterable[type[Saveable]], text: str | bytes, steps: Vocabulary) -> Any:
    """As the first of these classes that the save is of."""
    try:
        state = restored(text, steps)
        for kind in kinds:
            if isinstance(state, kind._STATE):
                return kind._of_saved(state)
    except SaveError:
        raise
    except (*INVALID_STATE_ERRORS, RecursionError) as error:
        raise SaveError(f"the save is damaged: {why_invalid(error)}") from None
    name = "Run" if isinstance(state, RunState) else "Battle"
    raise SaveError(f"this is the save of a {name.lower()}: open it with gcs.{name}.restore")


def _unpickled(kind: type[Saveable], steps: Vocabulary, *parts: str) -> Any:
    return restore_as([kind], "".join(parts), steps)
