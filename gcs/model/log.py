"""Gathers one command's events. A battle has a log only while someone is listening."""

from __future__ import annotations

from typing import Literal, TypeAlias

from gcs.base.position import Position
from gcs.events import Event, StepRan, Term
from gcs.model.entities import Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.specs import StepInfo
from gcs.model.state import State

Secret: TypeAlias = Literal["draw", "roll", "choice"]


class Log:
    is_forecast = False
    """True on the fork behind a forecast."""

    def __init__(self) -> None:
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

    def add(self, event: Event, origin: Position | None = None) -> int:
        """Put `event` under the current cause, and return its id."""
        id = len(self.events)
        if origin is None and self.step is not None:
            origin = self.step.origin
        # The event is frozen, but not yet shared, so it is safe to fill in.
        event.__dict__.update(id=id, cause=self.cause, origin=origin)
        self.events.append(event)
        return id

    def under(self, cause: int | None) -> None:
        self.cause, self.step = cause, None

    def begin_step(self, state: State, frame: Frame, step: StepInfo) -> None:
        self.cause, self.step = frame.cause, step
        self.cause = self.add(StepRan(step.verb, step.text(state), frame.me.ref))
        if step.intent:
            self.mark(step.intent)

    def mark(self, kind: str) -> None:
        self.marks.append((self.cause, kind))

    def base(self, number: int, label: str = "") -> list[Term]:
        """Start the arithmetic of a number that the running step or a rule has given."""
        if self.step is None or label:
            return [Term("base", number, label)]
        return [Term("base", number, self.step.amount, self.step.origin)]

    def reveal(self, secret: Secret) -> None:
        self.revealed = True

    def before_draw(self, state: State, side: int) -> None:
        """Cards are about to be drawn from that side's pile."""
        self.reveal("draw")

    def before_event(self, state: State, event: TriggerEvent, subject: Unit | int) -> None:
        """The triggers on an event are about to be looked up."""

    def before_reading_tags(self, state: State) -> None:
        """A rule is about to sort the hand by its tags."""

    def before_idle_enemy(self, state: State, unit: Unit) -> None:
        """A living enemy's turn to move has come, and it has no plan."""


def roll(state: State, stream: str, limit: int) -> int:
    """A number below `limit` that the player could not have known."""
    if limit <= 1:
        return 0
    if state.log is not None:
        state.log.reveal("roll")
    return state.rng.below(stream, limit)
