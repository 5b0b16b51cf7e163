"""The base class of every step. One subclass holds a step's fields, instructions and text."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from gcs.text.described_step import DescribedStep

if TYPE_CHECKING:
    from gcs.compiler.builder import CodeBuilder


class BaseStep(DescribedStep):
    """A subclass needs a `verb`, `compile` and `describe`.

    Its other facts have defaults, which are here, on `DescribedStep` and on `StepDef`.
    """

    intent: ClassVar[str] = ""
    """The kind of intent that it shows in an enemy's move. Empty if that depends on its targets."""

    def compile(self, code: CodeBuilder) -> None:
        """Check the step's fields, and emit its instructions."""
        raise NotImplementedError
