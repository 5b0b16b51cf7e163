"""The base of every step: its fields, how it runs and how it reads sit in one class."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from gcs.content.vocabulary import StepDef

if TYPE_CHECKING:
    from gcs.compiler.builder import Builder
    from gcs.text.writer import Writer


class Step(StepDef):
    intent: ClassVar[str] = ""
    """The kind of intent that running it shows. Empty where that depends on whom it reaches."""
    is_guarded: ClassVar[bool] = True
    """False for a step that tests its `if` itself."""

    def compile(self, code: Builder) -> None:
        """Check the step's fields, and emit its instructions."""
        raise NotImplementedError

    def describe(self, words: Writer) -> str:
        """A clause of rules text, with no capital and no full stop."""
        raise NotImplementedError

    def headline(self, words: Writer) -> str:
        """How the step is named in the cause tree, where its inner steps have rows of their own."""
        return self.describe(words)
