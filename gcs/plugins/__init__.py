"""Steps of your own, written in Python and loaded with `--plugin` or `gcs.load(plugins=...)`.

    class Leech(Step):
        verb = "mymod.leech"
        text = "deal {value:damage} to {to} and heal 1 for each"

        value: Amount
        to: Units = "foes"

        def run(self, action: Action) -> None:
            for unit in self.to:
                action.damage(unit, self.value)
            action.heal(action.me, len(self.to))

A forecast runs the step again on a copy of the battle, so `run` must depend only on its fields
and on `action`, and must roll with `action.roll`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, ClassVar, TypeAlias

from pydantic import BaseModel, ConfigDict, SkipValidation

from gcs.plugins.action import Action, Card, FieldKind, Unit

__all__ = ["Action", "Amount", "Card", "Cards", "Status", "Step", "Unit", "Units"]

Amount: TypeAlias = Annotated[int, SkipValidation, FieldKind.AMOUNT]
"""Content writes a number or an expression; `run` gets its whole number."""
Units: TypeAlias = Annotated[Sequence[Unit], SkipValidation, FieldKind.UNITS]
"""Content writes a unit or a list, such as `target` or `foes`; `run` gets those that are alive."""
Cards: TypeAlias = Annotated[Sequence[Card], SkipValidation, FieldKind.CARDS]
"""Content writes a card or a list, such as `this` or `draw_pile.take(3)`."""
Status: TypeAlias = Annotated[str, FieldKind.STATUS]
"""The id of a status, checked when content is loaded."""


class Step(BaseModel):
    """A step's options are its pydantic fields. The field `value` is what follows the verb."""

    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)

    verb: ClassVar[str] = ""
    """With a dot, such as `mymod.leech`. A class that sets none is only a base for others."""
    text: ClassVar[str] = ""
    """A clause of rules text. `{field}` names a field, and `{field:noun}` counts an amount."""

    def run(self, action: Action) -> None:
        raise NotImplementedError
