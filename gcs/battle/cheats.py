"""An author's shortcuts. They are commands, and what they set off resolves by the usual rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from gcs.battle import turns
from gcs.battle.battle import Battle
from gcs.battle.commands import END_TURN, Refused
from gcs.battle.pieces import DISCARD, DRAW, EXHAUST, HAND, Unit, clamp
from gcs.battle.state import State
from gcs.battle.statuses import change_stacks
from gcs.battle.vitals import set_hp
from gcs.battle.zones import create_card, draw, place
from gcs.content.diagnostics import suggest
from gcs.events import Decision, Planned
from gcs.phases import BATTLE_WON


@dataclass(frozen=True, slots=True)
class SetHp:
    unit: int
    hp: int


@dataclass(frozen=True, slots=True)
class AddCard:
    card: str
    zone: str = HAND


@dataclass(frozen=True, slots=True)
class AddStatus:
    unit: int
    status: str
    stacks: int = 1


@dataclass(frozen=True, slots=True)
class ForceMove:
    unit: int
    move: str


@dataclass(frozen=True, slots=True)
class Win:
    pass


@dataclass(frozen=True, slots=True)
class DrawCard:
    pass


@dataclass(frozen=True, slots=True)
class DiscardCard:
    card: int


Cheat: TypeAlias = SetHp | AddCard | AddStatus | ForceMove | Win | DrawCard | DiscardCard


def cheat(battle: Battle, command: Cheat) -> None:
    """Carry out a cheat, or raise `Refused` having changed nothing."""
    state = battle._state
    # A cheat can come whenever the turn could end: with nothing else half done.
    verdict = battle.check(END_TURN)
    if not verdict:
        raise Refused(verdict.code, verdict.reason)
    _check(state, command)
    battle._listen()
    state.agenda.append(turns.await_command)
    match command:
        case SetHp(uid, hp):
            unit = state.units[uid]
            unit.max_hp = max(unit.max_hp, clamp(hp))
            set_hp(state, unit, hp)
        case AddCard(id, zone):
            seat = state.seats[state.active]
            place(state, seat, create_card(state, seat, state.content.cards[id]), zone, "top")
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
    state.busy = state.shaken = True
    battle._advance()


def _force(state: State, unit: Unit, move: str) -> None:
    mind = unit.mind
    assert mind is not None
    mind.plan, mind.interrupt = mind.graph.nodes[move], None
    if state.log is not None:
        origin = mind.plan.definition.position
        walk = (Decision(move, "move", (), origin),)
        state.log.add(Planned(unit.ref, move, state.turn, walk), origin)


def _check(state: State, command: Cheat) -> None:
    if isinstance(command, AddCard):
        _known("card", command.card, list(state.content.cards))
        _known("pile", command.zone, [HAND, DRAW, DISCARD, EXHAUST])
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
            if unit.mind is None:
                raise Refused("target", f"{unit.spec.name} has no moves.")
            moves = [id for id, node in unit.mind.graph.nodes.items() if node.kind == "move"]
            _known("move", command.move, moves)


def _known(kind: str, id: str, known: list[str]) -> None:
    if id not in known:
        hint = suggest(id, known)
        raise Refused("choice", f"Unknown {kind} '{id}'" + (f": {hint}" if hint else "."))
