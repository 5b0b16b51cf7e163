"""Work in progress, as plain data: a battle can be forked or saved in the middle of a card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from mypy_extensions import mypyc_attr

from gcs.events import Term
from gcs.model.entities import NO_CARD, NO_UNIT, Card, Unit
from gcs.model.specs import Code
from gcs.model.step_values import NO_RESULT, Result


@mypyc_attr(acyclic=True)
class TriggerEvent:
    """An event as a trigger reads it. Units and cards are named by `uid`, and 0 is none."""

    __slots__ = ("amount", "card", "name", "source", "target", "word")

    def __init__(
        self,
        name: str = "",
        source: int = 0,
        target: int = 0,
        amount: int = 0,
        card: int = 0,
        word: str = "",
    ) -> None:
        self.name: Final = name
        self.source: Final = source
        self.target: Final = target
        self.amount: Final = amount
        self.card: Final = card
        self.word: Final = word
        """The status, element, pile, relic, stop or option that it concerns."""


NO_EVENT: Final = TriggerEvent()
_NO_RESULTS: Final[Mapping[str, Result]] = {}


@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """One running `Code`, with everything that its expressions can name."""

    __slots__ = (
        "cancelled",
        "cause",
        "code",
        "event",
        "extra",
        "it",
        "loops",
        "me",
        "pc",
        "result",
        "results",
        "stacks",
        "stream",
        "target",
        "terms",
        "this",
        "triggered",
        "x",
    )

    def __init__(
        self,
        code: Code,
        me: Unit,
        target: Unit = NO_UNIT,
        this: Card = NO_CARD,
        stream: str = "triggers",
    ) -> None:
        self.code = code
        self.pc = 0
        self.me = me
        self.target = target
        self.this = this
        self.stream = stream
        self.stacks = 0
        self.x = 0
        self.event = NO_EVENT
        self.triggered = False
        """True while a trigger is running it. Units die only when this is false."""
        self.it: Any = NO_UNIT
        self.loops: tuple[Any, ...] = ()
        """For each open loop: the repetitions left, or the uids still to visit."""
        self.result: str | None = None
        """The name under which the running step records what it does."""
        self.results = _NO_RESULTS
        self.cancelled = False
        self.extra: tuple[Any, ...] = ()
        """Numbers and strings that the engine's own instructions pass along."""
        # For listeners only: no rule reads these two.
        self.cause: int | None = None
        self.terms: list[Term] | None = None

    def record(
        self, amount: int = 0, hp_lost: int = 0, unit: int = 0, card: int = 0, excess: int = 0
    ) -> None:
        assert self.result is not None
        so_far = self.results.get(self.result, NO_RESULT)
        total = Result(
            so_far.amount + amount,
            so_far.hp_lost + hp_lost,
            (*so_far.units, unit) if unit and unit not in so_far.units else so_far.units,
            (*so_far.cards, card) if card else so_far.cards,
            so_far.excess + excess,
        )
        self.results = {**self.results, self.result: total}

    def successor(self, code: Code) -> Frame:
        """A frame for other code, with the same names in scope."""
        frame = Frame(code, self.me, self.target, self.this)
        frame.stacks, frame.x, frame.event = self.stacks, self.x, self.event
        frame.it, frame.results = self.it, self.results
        return frame

    def delayed_successor(self, code: Code) -> Frame:
        """A successor that runs later. It has a random stream of its own."""
        frame = self.successor(code)
        frame.stream = self.stream.removesuffix("/later") + "/later"
        return frame

    def fork(self, units: dict[int, Unit], cards: dict[int, Card]) -> Frame:
        copy = self.successor(self.code)
        copy.me = units[self.me.uid]
        copy.target = units.get(self.target.uid, NO_UNIT)
        copy.this = cards.get(self.this.uid, NO_CARD)
        copy.it = units.get(self.it.uid) or cards.get(self.it.uid) or NO_UNIT
        copy.pc, copy.stream, copy.triggered = self.pc, self.stream, self.triggered
        copy.loops, copy.result = self.loops, self.result
        copy.cancelled, copy.extra = self.cancelled, self.extra
        return copy


class Delayed(NamedTuple):
    turn: int
    at: str
    frame: Frame
