"""A preview: run a command on a fork, up to the first thing that the player cannot know."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable, Sequence
from itertools import takewhile

from gcs.engine.actions import carry_out
from gcs.engine.forecast.ending import forecast, has_forecast
from gcs.engine.forecast.forks import fork_without_draw_order, outcome_of
from gcs.events import Event, Planned
from gcs.model.commands import Command
from gcs.model.entities import UNKNOWN_CARD, Card
from gcs.model.forecasts import Preview, UnitAfter
from gcs.model.log import CardUse, Log, Property, Secret
from gcs.model.rng import Rng
from gcs.model.rolls import is_move_stream, shown_streams
from gcs.model.state import State


class _SecretReached(BaseException):  # not an `Exception`, so that no plugin's step can catch it
    """A preview has reached something that the player cannot know yet."""


class PreviewLog(Log):
    """The log of a preview's fork, which stops at the first secret."""

    def reveal(self, secret: Secret) -> None:
        raise _SecretReached(secret)

    def before_reading(self, state: State, card: Card, name: Hashable, read: Property) -> None:
        self.before_using(state, (card,), "read")

    def before_using(self, state: State, cards: Sequence[Card], use: CardUse) -> None:
        if use != "move" and any(card.spec is UNKNOWN_CARD for card in cards):
            self.reveal("draw")

    def before_plans_after(self, turn: int) -> tuple[Event, ...]:
        """A card can end the turn, and what the enemies will plan then is a secret too."""
        return tuple(
            takewhile(lambda one: not (isinstance(one, Planned) and one.turn > turn), self.events)
        )


class _PreviewRng(Rng):
    """Stops at the move of a unit that has yet to arrive, whose rolls no forecast has shown."""

    __slots__ = ("_shown",)

    def __init__(self, rng: Rng, shown: Container[str]) -> None:
        super().__init__(rng.seed, rng.streams.copy())
        self._shown = shown

    def fork(self) -> Rng:
        return _PreviewRng(self, self._shown)

    def below(self, stream: str, limit: int) -> int:
        if is_move_stream(stream) and stream not in self._shown:
            raise _SecretReached("roll")
        return super().below(stream, limit)


def forecast_rolls_anew(state: State, shown: Container[str]) -> bool:
    """Whether the forecast shows a roll of a unit that arrived after those streams were shown."""
    fork = state.fork()
    fork.rng = _PreviewRng(fork.rng, shown)
    try:
        forecast(fork)
    except _SecretReached:
        return True
    return False


def preview(state: State, command: Command, hidden: Iterable[int]) -> Preview:
    """Run a legal command on a fork in which the `hidden` cards do nothing, and then forecast."""
    log = PreviewLog()
    fork = fork_without_draw_order(state, log)
    for uid in hidden:
        fork.cards[uid].become(UNKNOWN_CARD, ())
    fork.rng = _PreviewRng(fork.rng, shown_streams(state))
    stopped_by: Secret | None = None
    after = None
    try:
        carry_out(fork, command)
        if has_forecast(fork) and fork.turn == state.turn:
            after = forecast(fork)
    except _SecretReached as reached:
        stopped_by = reached.args[0]
    if fork.choice is not None:
        stopped_by = stopped_by or "choice"
    return Preview(
        events=log.before_plans_after(state.turn),
        units={uid: UnitAfter(one.hp, one.armor, one.alive) for uid, one in fork.units.items()},
        stopped_by=stopped_by,
        outcome=outcome_of(fork),
        forecast=after,
    )
