"""Commands: which are legal, why one is refused, and starting one that is allowed."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import PLAYER_PHASE
from gcs.engine import choices, combat, turns
from gcs.engine.archiving import ARCHIVE_ABOVE, archive
from gcs.engine.checklist import CHOICE_IS_OPEN, failed_check, legal_plays, wrong_phase
from gcs.engine.items import check_item, legal_item_uses, use_item
from gcs.engine.play import play_from_hand
from gcs.model.commands import (
    ALLOWED,
    END_TURN,
    Attack,
    Choose,
    Command,
    EndTurn,
    Play,
    TimeOut,
    Use,
    UseItem,
    Verdict,
)
from gcs.model.entities import NO_CARD, NO_UNIT
from gcs.model.state import Agenda, State

NOT_YOUR_TURN: Final = Verdict("phase", "It is not your turn.")
_END_TURN: Final = END_TURN
"""Compiled code must look up a name that it imports from a module which is not compiled."""
# The agenda is empty while the battle waits in PlayerPhase.
_THEN_WAIT: Final = Agenda(turns.await_command, None)
_END_THE_TURN: Final = Agenda(turns.end_turn, None)


def legal_actions(state: State) -> list[Command]:
    """Those of the seat that must act."""
    if state.choice is not None:
        return list(choices.legal_answers(state.choice))
    if state.phase is not PLAYER_PHASE:
        return []
    actions = legal_plays(state)
    if state.hears.board:
        actions += combat.legal_unit_actions(state)
    if state.hears.items:
        actions += legal_item_uses(state)
    actions.append(_END_TURN)
    return actions


def check(state: State, command: Command) -> Verdict:
    if isinstance(command, Play):
        card, target = state.cards.get(command.card, NO_CARD), state.entity(command.target)
        failed = failed_check(state, card, target)
        if failed is None:
            return ALLOWED
        return Verdict(failed.code, failed.explain(state, card, target).text)
    if state.choice is not None:
        if not isinstance(command, Choose):
            return ALLOWED if isinstance(command, TimeOut) else Verdict("waiting", CHOICE_IS_OPEN)
        fault = choices.fault_in_answer(state.choice, command.options)
        return Verdict("choice", fault) if fault else ALLOWED
    if state.phase is not PLAYER_PHASE:
        return Verdict("phase", wrong_phase(state))
    match command:
        case EndTurn() | TimeOut():
            return ALLOWED
        case Attack(uid, aimed):
            return combat.check_attack(state, state.units.get(uid, NO_UNIT), state.entity(aimed))
        case Use(uid, aimed):
            return combat.check_use(state, state.units.get(uid, NO_UNIT), state.entity(aimed))
        case UseItem(uid, aimed):
            return check_item(state, state.cards.get(uid, NO_CARD), state.entity(aimed))
        case Choose():
            return Verdict("phase", "There is nothing to choose now.")
    return Verdict("phase", "Only a run has rewards.")


def carry_out(state: State, command: Command) -> None:
    """Run a command that `check` allows, until the battle needs another or is over."""
    if len(state.units) > ARCHIVE_ABOVE or len(state.rng.streams) > ARCHIVE_ABOVE:
        archive(state)
    if command is _END_TURN:  # A failing `isinstance` is slow, and bots send this very object.
        state.agenda = _END_THE_TURN
    elif isinstance(command, Play):
        state.agenda = _THEN_WAIT
        play_from_hand(state, state.cards[command.card], state.entity(command.target))
    elif isinstance(command, EndTurn):
        state.agenda = _END_THE_TURN
    elif isinstance(command, Choose):
        choices.answer(state, tuple(map(int, command.options)))
    elif isinstance(command, TimeOut):
        turns.time_out(state)
    elif isinstance(command, UseItem):
        state.agenda = _THEN_WAIT
        use_item(state, state.cards[command.item], state.entity(command.target))
    else:
        start = combat.start_attack if isinstance(command, Attack) else combat.start_ability
        state.agenda = _THEN_WAIT
        start(state, state.units[command.unit], state.entity(command.target))
    turns.advance(state)
