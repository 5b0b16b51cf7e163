"""Gathers one command's events. A battle has a log only while someone is listening."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any, Literal, ParamSpec, TypeAlias

from gcs.base.frozen import draft_class
from gcs.base.position import Position
from gcs.events import Event, StepRan, Term
from gcs.model.entities import DRAW, Card, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import StepInfo
from gcs.model.state import State

P = ParamSpec("P")
Secret: TypeAlias = Literal["draw", "roll", "choice"]
Property: TypeAlias = Callable[[State, Card], Hashable]
"""Something that the rules can read of a card."""
CardUse: TypeAlias = Literal["move", "change", "read"]
"""What a step does with cards: the same to any card, a change of its face, or as its face says."""


class Log:
    def __init__(self, is_forecast: bool = False) -> None:
        self.is_forecast = is_forecast
        """True on the fork behind a forecast."""
        self.events: list[Event] = []
        self.cause: int | None = None
        """The parent of the events that are added next."""
        self.phase: int | None = None
        self.step: StepInfo | None = None
        self.last_harm: dict[int, int] = {}
        """For each unit, the latest event that harmed it."""
        self.marks: list[tuple[int | None, str]] = []
        """The kinds of intent that steps have shown, each with its cause."""
        self.revealed = False
        """The command revealed something hidden, so it cannot be undone."""

    def add(self, kind: Callable[P, Event], /, *values: P.args, **named: P.kwargs) -> int:
        """Put a new event under the current cause, and return its id."""
        return self._add(kind, draft_class(kind)(*values, **named), None)

    def add_at(
        self,
        origin: Position | None,
        kind: Callable[P, Event],
        /,
        *values: P.args,
        **named: P.kwargs,
    ) -> int:
        """For an event that was not written where the running step was."""
        return self._add(kind, draft_class(kind)(*values, **named), origin)

    def append(self, event: Event) -> int:
        """For an event that is already made."""
        self.events.append(replace(event, id=len(self.events), cause=self.cause))
        return len(self.events) - 1

    def _add(self, kind: object, draft: Any, origin: Position | None) -> int:
        id = len(self.events)
        if origin is None and self.step is not None:
            origin = self.step.origin
        draft.id, draft.cause, draft.origin, draft.__class__ = id, self.cause, origin, kind
        self.events.append(draft)
        return id

    def under(self, cause: int | None) -> None:
        self.cause, self.step = cause, None

    def begin_step(self, state: State, frame: Frame, step: StepInfo) -> None:
        self.cause, self.step = frame.cause, step
        owner = None
        if frame.code.kind == "delay":
            owner = frame.me.ref if frame.stream.startswith("move/") else frame.code.owner
        # A forecast shows no step. It needs one only to tell what a delay or a card has done.
        if not self.is_forecast or owner is not None or frame.this.uid or frame.cause is None:
            text = "" if self.is_forecast else step.text(state)
            self.cause = self.add(StepRan, step.verb, text, frame.me.ref, owner)
        if step.intent:
            self.mark(step.intent)

    def mark(self, kind: str) -> None:
        self.marks.append((self.cause, kind))

    def base(self, number: int, label: str = "") -> list[Term]:
        """Start the arithmetic of a number that the running step or a rule has given."""
        if self.step is None or label:
            return [Term("base", number, label)]
        return [self.step.base(number)]

    def reveal(self, secret: Secret) -> None:
        self.revealed = True

    # The rules call these wherever they touch what may be hidden. A forecast overrides them.

    def hides_cards(self) -> bool:
        """Whether a card in the hand may stand for any of several."""
        return False

    def before_draw(self, state: State, side: int, count: int) -> None:
        """Up to `count` cards are about to be drawn from that side's pile."""
        self.reveal("draw")

    def before_reading_pile(self, state: State, pile: str) -> None:
        """An expression is about to read `draw_pile`, `deck`, or the cards `played`."""

    def before_using_order(self, state: State, items: Sequence[Any], count: int | None) -> None:
        """It is about to matter which items of a list are the first `count`, and in what order."""
        if any(isinstance(one, Card) and one.zone == DRAW for one in items):
            self.reveal("draw")

    def after_shuffle(self, state: State, side: int) -> None:
        """That side's draw pile has been shuffled."""

    def after_placing(self, state: State, card: Card, at: str) -> None:
        """A card has joined the draw pile, at the top, at the bottom or at random."""

    def before_reading(self, state: State, card: Card, name: Hashable, read: Property) -> None:
        """A rule is about to read a card. Equal names stand for the same `read`."""

    def before_using(self, state: State, cards: Sequence[Card], use: CardUse) -> None:
        """A step has selected these cards."""

    def after_changing(self, state: State, card: Card, result: Card) -> None:
        """A step has changed `card`, or has made `result` from it."""

    def triggers_to_run(self, state: State, event: TriggerEvent, found: list[Frame]) -> list[Frame]:
        return found

    def before_idle_enemy(self, state: State, unit: Unit) -> None:
        """A living enemy's turn to move has come, and it has no plan."""


def routine_log(state: State) -> Log | None:
    """The log for a phase, a card's move or a change of a resource, if those are wanted.

    A forecast shows them only as the effects of something. Most have no cause, and it skips those.
    """
    log = state.log
    return None if log is None or (log.is_forecast and log.cause is None) else log
