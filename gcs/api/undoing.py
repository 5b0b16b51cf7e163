"""Carries out a command with a listener, and tells whether it may be taken back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gcs.api.battle import Battle
from gcs.base.phases import PLAYER_TURN_END
from gcs.engine.forecast import has_forecast
from gcs.engine.forecast.previews import forecast_rolls_anew
from gcs.events import Event, PhaseChanged, Summoned
from gcs.model.cheats import Cheat
from gcs.model.commands import EndTurn, RunCommand, TakeReward
from gcs.model.rolls import shown_streams
from gcs.model.state import State
from gcs.observation.battles import blind_preview
from gcs.observation.visibility import could_react_unseen


class Heard(NamedTuple):
    events: tuple[Event, ...]
    undoable: bool
    """It stayed within one battle and one turn, and showed its seat nothing hidden."""


def events_of(battle: Battle, action: Callable[[], None]) -> tuple[Event, ...]:
    """A run's events come through its battle, even where the action leads to another."""
    events: list[Event] = []
    with battle.on(Event, events.append):
        action()
    return tuple(events)


def heard(battle: Battle, command: RunCommand | Cheat, carry_out: Callable[[], None]) -> Heard:
    """`battle` is the latest one, and `carry_out` sends the command to it or to its run."""
    was_live, was_waiting = _is_live(battle), battle.is_player_turn
    shown = {} if isinstance(command, EndTurn) else shown_streams(battle._state)
    expected = None if isinstance(command, Cheat) else _expected_in_duel(battle._state, command)
    events = events_of(battle, carry_out)
    revealed = battle._revealed or isinstance(command, EndTurn) or ends_turn(events)
    if not revealed and has_forecast(battle._state):
        # A turn's first forecast shows its rolls, and so may one that has a new unit's move.
        is_summon = Summoned in map(type, events)
        revealed = not was_waiting or (is_summon and forecast_rolls_anew(battle._state, shown))
    if expected is not None:
        revealed |= expected != (battle.seat_to_act, events)
    # A battle's end shows its rewards.
    return Heard(events, not revealed and was_live and _is_live(battle))


def ends_turn(events: Sequence[Event]) -> bool:
    return any(isinstance(one, PhaseChanged) and one.phase is PLAYER_TURN_END for one in events)


def _is_live(battle: Battle) -> bool:
    return not battle.is_over if battle._run is None else battle._run.stage == "battle"


def _expected_in_duel(state: State, command: RunCommand) -> tuple[int, object] | None:
    """Who acts next, and the events, if the command tells its seat nothing of the other's cards."""
    if not state.is_duel or isinstance(command, TakeReward):
        return None
    is_certain = not (isinstance(command, EndTurn) or could_react_unseen(state, state.acting))
    seen = blind_preview(state, command) if is_certain else None
    return state.acting, seen and seen.events
