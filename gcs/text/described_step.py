"""What rules text needs to know of a step."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gcs.content.expression import Expression
from gcs.content.vocabulary import StepDef

if TYPE_CHECKING:
    from gcs.text.writer import Writer


class ResultWords(NamedTuple):
    """How later steps refer to a result named with `as`: "the damage dealt", "each card drawn"."""

    noun: str
    """What the result counts. `card` and `unit` are counted singly, and the rest are quantities."""
    participle: str
    if_negative: str = ""
    """The participle for a negative amount, if that differs."""


class ValueWords(NamedTuple):
    """How `modify` words a card value that is this step's amount: "deal" 2 more "damage"."""

    verb: str
    noun: str


class NamedResult(NamedTuple):
    """The words for one step's `as` result."""

    noun: str
    participle: str
    is_single: bool
    """It is exactly one card or unit, so later text may call it "it"."""


class DescribedStep(StepDef):
    result_words: ClassVar[ResultWords] = ResultWords("amount", "affected")
    value_words: ClassVar[ValueWords | None] = None
    omitted_at_zero: ClassVar[bool] = False
    """Rules text leaves it out while its amount is a fixed 0, which an upgrade may raise."""
    is_guarded: ClassVar[bool] = True
    """False for a step that tests and words its `if` itself."""

    def describe(self, writer: Writer) -> str:
        """A clause of rules text, with no capital and no full stop."""
        raise NotImplementedError

    def headline(self, writer: Writer) -> str:
        """Its row in the cause tree. Inner steps have rows of their own, so it omits them."""
        return self.describe(writer)

    @property
    def leads_sentence(self) -> bool:
        """Whether its clause moves to the front when several steps share a sentence."""
        return False

    @property
    def result_count(self) -> Expression | None:
        """How many cards or units its result will hold, or an expression for them."""
        return self.main_amount

    def is_omitted(self, writer: Writer) -> bool:
        """Whether rules text leaves it out."""
        amount = self.main_amount
        return (
            self.omitted_at_zero
            and amount is not None
            and writer.constant_truth(amount.tree) is False
        )

    def named_result(self, writer: Writer) -> NamedResult:
        noun, participle, if_negative = self.result_words
        amount, count = self.main_amount, self.result_count
        if if_negative and amount is not None and writer.split_sign(amount)[1]:
            participle = if_negative
        is_single = count is not None and noun in ("card", "unit") and writer.is_one(count)
        return NamedResult(noun, participle, is_single)
