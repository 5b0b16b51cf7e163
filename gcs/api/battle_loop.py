"""The part of a `Battle` that every command passes through. It is compiled, and the rest is not."""

from __future__ import annotations

import logging
from typing import Final

from mypy_extensions import mypyc_attr

from gcs.api.arguments import check_form, with_plain_numbers
from gcs.api.subscriptions import Subscription
from gcs.engine import actions
from gcs.events import Event
from gcs.model.commands import ALLOWED, Command, Refused, Verdict
from gcs.model.forecasts import Forecast
from gcs.model.log import Log
from gcs.model.state import State
from gcs.run.state import RunState
from gcs.run.transitions import after_battle_command

_logger: Final = logging.getLogger("gcs")
HELD: Final = Verdict("waiting", "The battle is being held.")


@mypyc_attr(allow_interpreted_subclasses=True)
class BattleLoop:
    __slots__ = (
        "_forecast",
        "_holds",
        "_listed",
        "_revealed",
        "_run",
        "_state",
        "_subscriptions",
        "_viewer",
    )

    def _adopt(self, state: State) -> None:
        self._state = state
        self._run: RunState | None = None
        """The run that goes on when this battle ends, if it is part of one."""
        self._holds: list[None] = []
        """One item for each open `hold`. It is a list so that a seat's view can share it."""
        self._subscriptions: list[Subscription] = []
        self._forecast: Forecast | None = None
        self._viewer: int | None = None
        """If set, every query is answered for this seat, without the other seat's secrets."""
        self._listed: tuple[Command, ...] = ()
        """The last result of `legal_actions`, until the state changes. These need no new check."""
        self._revealed = False
        """Whether the last command that anyone listened to showed something hidden."""

    def legal_actions(self) -> list[Command]:
        return legal_actions_of(self)

    def check(self, command: Command) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        if (verdict := check_form(command)) is not ALLOWED:
            return verdict
        if self._holds:
            return HELD
        if self._viewer is not None and self._viewer != self._state.acting:
            return actions.NOT_YOUR_TURN
        return actions.check(self._state, with_plain_numbers(command))

    def apply(self, command: Command) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        apply_to(self, command)

    def _listen(self) -> None:
        _listen(self)

    def _finish_command(self) -> None:
        _finish(self)

    def _deliver(self) -> None:
        _deliver_log(self)


# These are functions because a compiled method is slow to call on an instance of a Python subclass.


def legal_actions_of(battle: BattleLoop) -> list[Command]:
    state = battle._state
    if battle._holds or (battle._viewer is not None and battle._viewer != state.acting):
        return []
    legal = actions.legal_actions(state)
    battle._listed = tuple(legal)
    return legal


def apply_to(battle: BattleLoop, command: Command) -> None:
    if battle._holds or not _is_among(command, battle._listed):
        if (verdict := battle.check(command)) is not ALLOWED:
            raise Refused.of(verdict)
        command = with_plain_numbers(command)
    battle._listed = ()
    if battle._subscriptions:
        _listen(battle)
    actions.carry_out(battle._state, command)
    _finish(battle)


def _listen(battle: BattleLoop) -> None:
    if battle._subscriptions:
        battle._state.log = Log()
        for frame in battle._state.stack:
            frame.cause = None


def _finish(battle: BattleLoop) -> None:
    battle._forecast = None
    battle._listed = ()
    if battle._run is not None:
        after_battle_command(battle._run)
    if battle._state.log is not None:
        _deliver_log(battle)


def _deliver_log(battle: BattleLoop) -> None:
    log, battle._state.log = battle._state.log, None
    if log is not None:
        battle._revealed = log.revealed
        battle._holds.append(None)
        try:
            _deliver(log.events, battle._subscriptions)
        finally:
            battle._holds.pop()


def _is_among(command: Command, listed: tuple[Command, ...]) -> bool:
    for one in listed:  # noqa: SIM110 - a generator costs more than the tests
        if one is command:
            return True
    return False


def _deliver(events: list[Event], subscriptions: list[Subscription]) -> None:
    """A subscriber that raises is logged, and the others still run."""
    listening = [(one, one._kind, one._handler) for one in subscriptions]
    for event in events:
        for subscription, kind, handler in listening:
            if isinstance(event, kind) and subscription in subscriptions:
                try:
                    handler(event)
                except Exception:
                    _logger.exception("a subscriber failed on %r", event)
