"""Ends the turn on a fork, and on more of them if a draw or a choice could change the result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs.base.phases import PLAYER_PHASE
from gcs.engine.choices import answer
from gcs.engine.forecast.comparing import Ending, hedged, summarised
from gcs.engine.forecast.forks import fork_without_draw_order
from gcs.engine.forecast.log import Branch, Distinctions, ForecastLog
from gcs.engine.forecast.reading import read_forecast, read_intents
from gcs.engine.play import finish_card
from gcs.engine.turns import advance, draw_for_turn, end_turn
from gcs.model.forecasts import Forecast, Intent
from gcs.model.ledger import actors_of
from gcs.model.state import Agenda, State

MOST_EVENTS: Final = 20_000
"""The further forks may log so many in all. Then the forecast hedges from its first secret on."""
_FORK_COST: Final = 25
_END_THE_TURN: Final = Agenda(end_turn, None)


def has_forecast(state: State) -> bool:
    return state.phase is PLAYER_PHASE and state.choice is None and not state.is_duel


def intent_of(state: State, uid: int) -> Intent:
    """One unit's intent in `forecast`. What follows the last move is run only if it can matter."""
    log = ForecastLog(Distinctions(), None)
    fork = _about_to_end(state, log)
    advance(fork, until=draw_for_turn)
    if not _has_met_no_secret(fork, log):
        return forecast(state).intents.get(uid) or Intent()
    return read_intents(state, fork, log, actors_of(log.events)).get(uid) or Intent()


def forecast(state: State) -> Forecast:
    """End the turn on a fork, and run until the player could next act."""
    known = Distinctions()
    log = ForecastLog(known, None)
    fork = _about_to_end(state, log)
    advance(fork, until=draw_for_turn)
    is_sure_until_draw = _has_met_no_secret(fork, log)
    first = _finished(state, fork, log)
    if not (log.may_differ or known.size):
        return first.forecast

    # The forks share all that comes before the first secret, which is usually the next draw.
    shared = ForecastLog(Distinctions(), None)
    start = _about_to_end(state, shared)
    if is_sure_until_draw:
        advance(start, until=draw_for_turn)
    endings: list[Ending] = []
    script: list[int] | None = []
    left = MOST_EVENTS - len(log.events)
    while script is not None and left > 0:
        size, fork = known.size, start.fork()
        fork.log = log = shared.resumed(known, script)
        endings.append(_finished(state, fork, log))
        script = _next_script(log.branches)
        ways = sum(len(branch.names) for branch in log.branches)
        left -= len(log.events) - len(shared.events) + _FORK_COST + (len(fork.cards) + ways) // 50
        if known.size != size:
            endings, script = [], []
    if script is None:
        return summarised(first, endings)
    return hedged(state, first, endings, is_sure_until_draw)


def _has_met_no_secret(fork: State, log: ForecastLog) -> bool:
    return log.first_secret is None and fork.choice is None


def _about_to_end(state: State, log: ForecastLog) -> State:
    fork = fork_without_draw_order(state, log)
    # A card may ask for an intent while it runs. The card's remaining steps are dropped.
    while fork.stack:
        frame = fork.stack.pop()
        if frame.code.kind == "card":
            finish_card(fork, frame)
    fork.pending.clear()
    fork.ending, fork.picked = False, ()
    fork.agenda = _END_THE_TURN
    log.after_shuffle(fork, 0)
    return fork


def _finished(state: State, fork: State, log: ForecastLog) -> Ending:
    advance(fork)
    while fork.choice is not None:
        answer(fork, log.answer_to(fork.choice))
        advance(fork)
    return Ending(read_forecast(state, fork, log), log)


def _next_script(branches: Sequence[Branch]) -> list[int] | None:
    """Depth first: take the next way at the last branch that has one."""
    for depth in reversed(range(len(branches))):
        if branches[depth].taken + 1 < len(branches[depth].names):
            return [branch.taken for branch in branches[:depth]] + [branches[depth].taken + 1]
    return None
