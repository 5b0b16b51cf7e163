"""Cheats for authors. They are commands, and what they trigger resolves by the usual rules."""

from __future__ import annotations

from gcs.base.phases import BATTLE_WON
from gcs.content.diagnostics import suggest
from gcs.engine import turns
from gcs.engine.damage import set_hp
from gcs.engine.piles import send
from gcs.engine.statuses import change_stacks
from gcs.engine.zones import create_card, draw, place
from gcs.events import Decision, Planned
from gcs.model.cheats import AddCard, AddStatus, Cheat, DiscardCard, DrawCard, ForceMove, SetHp, Win
from gcs.model.commands import Refused
from gcs.model.entities import DISCARD, DRAW, EXHAUST, HAND, Unit, clamp
from gcs.model.state import State


def carry_out_cheat(state: State, command: Cheat) -> None:
    """Run a cheat that has passed `check_cheat`."""
    state.do_next(turns.await_command)
    match command:
        case SetHp(uid, hp):
            unit = state.units[uid]
            unit.max_hp = max(unit.max_hp, clamp(hp))
            set_hp(state, unit, hp)
        case AddCard(id, zone):
            seat = state.seats[state.active]
            card = create_card(state, seat, state.content.cards[id])
            send(state, state.frame_for(seat.hero), card, zone, "top")
        case AddStatus(uid, id, stacks):
            change_stacks(state, state.units[uid], state.content.statuses[id], stacks)
        case ForceMove(uid, move):
            _force(state, state.units[uid], move)
        case DrawCard():
            draw(state, state.seats[state.active], 1)
        case DiscardCard(uid):
            place(state, state.seats[state.active], state.cards[uid], DISCARD, "top")
        case Win():
            turns.enter(state, BATTLE_WON, "a cheat won the battle")
    state.busy = state.outcome_dirty = True
    turns.advance(state)


def _force(state: State, unit: Unit, move: str) -> None:
    plan_state = unit.plan_state
    assert plan_state is not None
    plan_state.plan, plan_state.interrupt = plan_state.graph.nodes[move], None
    if state.log is not None:
        origin = plan_state.plan.definition.position
        walk = (Decision(move, "move", (), origin),)
        state.log.add_at(origin, Planned, unit.ref, move, state.turn, walk)


def check_cheat(state: State, command: Cheat) -> None:
    """Raises `Refused` if it names something that is not there."""
    if isinstance(command, AddCard):
        _known("card", command.card, list(state.content.cards))
        _known("pile", command.zone, [HAND, DRAW, DISCARD, EXHAUST, *state.content.zones])
    elif isinstance(command, DiscardCard):
        if all(card.uid != command.card for card in state.seats[state.active].hand):
            raise Refused("not_in_hand", "That card is not in your hand.")
    elif not isinstance(command, Win | DrawCard):
        unit = state.units.get(command.unit)
        if unit is None or not unit.alive:
            raise Refused("target", "That cheat needs a living unit.")
        if isinstance(command, AddStatus):
            _known("status", command.status, list(state.content.statuses))
        elif isinstance(command, ForceMove):
            if unit.plan_state is None:
                raise Refused("target", f"{unit.spec.name} has no moves.")
            moves = [id for id, node in unit.plan_state.graph.nodes.items() if node.kind == "move"]
            _known("move", command.move, moves)


def _known(kind: str, id: str, known: list[str]) -> None:
    if id not in known:
        hint = suggest(id, known)
        raise Refused("choice", f"Unknown {kind} '{id}'" + (f": {hint}" if hint else "."))
