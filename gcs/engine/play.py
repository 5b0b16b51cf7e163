"""Playing a card: the one checklist, and the way from the hand to a pile."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from gcs.base.phases import PLAYER_PHASE
from gcs.engine.board import BOARD, has_room, in_slot, put_in_slot
from gcs.engine.hooks import denial, hooked
from gcs.engine.triggers import held_effect, intercept, listeners
from gcs.engine.zones import move_all
from gcs.events import CardPlayed, EnergyChanged, Term
from gcs.model.commands import Command, Play
from gcs.model.entities import (
    DISCARD,
    EXHAUST,
    HAND,
    IN_PLAY,
    NO_CARD,
    NO_UNIT,
    PLAYED,
    RESOLVING,
    Card,
    Seat,
    Unit,
)
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State

CHECKLIST: Final = (
    "waiting",
    "phase",
    "not_in_hand",
    "energy",
    "target",
    "board_full",
    "cancelled",
)
_CHECKLIST_HOOKS: Final = frozenset({"card_cost", "can_be_targeted", "can_play", BOARD})

# Commands are immutable, and listing the legal ones would otherwise be mostly making them.
_play: Final = lru_cache(maxsize=4096)(Play)


class TargetMode(NamedTuple):
    among: Callable[[State, int], Sequence[Unit | Card]]
    """What the given side could aim at, the dying included."""
    noun: str
    takes_cards: bool = False


def _minions(state: State, *sides: int) -> list[Unit | Card]:
    return [unit for side in sides for unit in state.sides[side] if unit.arrival]


def _minions_and_rituals(state: State, side: int) -> list[Unit | Card]:
    return [
        *_minions(state, 0, 1),
        *dict.fromkeys(in_slot(state, 0, "ritual") + in_slot(state, 1, "ritual")),
    ]


TARGET_MODES: Final = {
    "none": TargetMode(lambda state, side: (), "nothing"),
    "enemy": TargetMode(lambda state, side: state.sides[1 - side], "an enemy"),
    "friend": TargetMode(lambda state, side: state.sides[side], "you or an ally"),
    "any": TargetMode(lambda state, side: state.sides[0] + state.sides[1], "anyone"),
    "minion": TargetMode(lambda state, side: _minions(state, 0, 1), "a minion"),
    "enemy_minion": TargetMode(lambda state, side: _minions(state, 1 - side), "an enemy minion"),
    "friendly_minion": TargetMode(_minions, "one of your minions"),
    "hero": TargetMode(
        lambda state, side: [seat.hero for seat in dict.fromkeys(state.seats)], "a hero"
    ),
    "minion_or_ritual": TargetMode(_minions_and_rituals, "a minion or a ritual", True),
}


def cost_of(state: State, card: Card, terms: list[Term] | None = None) -> int:
    if card.spec.is_x:
        return state.seats[card.side].energy
    if "card_cost" in state.listened:
        return hooked(state, "card_cost", state.seats[card.side].hero, card.cost, terms, card)
    return card.cost if card.cost > 0 else 0


def targets_in(state: State, mode: str, user: Unit, card: Card = NO_CARD) -> list[Unit | Card]:
    """What `user` can aim a card or its ability at."""
    shielded = "can_be_targeted" in state.listened
    targets = []
    for one in TARGET_MODES[mode].among(state, user.side):
        if isinstance(one, Card) or (
            one.alive and not (shielded and denial(state, "can_be_targeted", one, card, user))
        ):
            targets.append(one)
    return targets


def targets_of(state: State, card: Card) -> list[Unit | Card]:
    return targets_in(state, card.spec.target, state.seats[card.side].hero, card)


def aim(frame: Frame, target: Unit | Card) -> None:
    """A unit becomes the frame's `target`, and a card in play its `target_card`."""
    if isinstance(target, Card):
        frame.event = frame.event._replace(card=target.uid)
    else:
        frame.target = target


def as_unit(target: Unit | Card) -> Unit:
    return target if isinstance(target, Unit) else NO_UNIT


def refusal(state: State, card: Card, target: Unit | Card) -> str:
    """The first point of the checklist that fails, or nothing if the card can be played."""
    if state.choice is not None:
        return "waiting"
    if state.phase is not PLAYER_PHASE or card.side != state.active:
        return "phase"
    if card.zone != HAND:
        return "not_in_hand"
    if cost_of(state, card) > state.seats[card.side].energy:
        return "energy"
    if card.spec.target != "none" and target not in targets_of(state, card):
        return "target"
    if card.spec.type != "spell" and not has_room(state, card):
        return "board_full"
    if "unplayable" in card.tags or (
        "can_play" in state.listened
        and denial(state, "can_play", state.seats[card.side].hero, card, as_unit(target))
    ):
        return "cancelled"
    return ""


def legal_plays(state: State) -> list[Command]:
    """Every play that passes the checklist, for a battle that waits in PlayerPhase."""
    seat, listened = state.seats[state.active], state.listened
    plays: list[Command] = []
    if listened.isdisjoint(_CHECKLIST_HOOKS):
        # With no hook or board, the checklist comes down to a card's cost, tags and mode.
        energy, mode, targets = seat.energy, "none", []
        for card in seat.hand:
            if card.cost <= energy and "unplayable" not in card.tags:
                if card.spec.target == "none":
                    plays.append(_play(card.uid))
                    continue
                if card.spec.target != mode:
                    mode, targets = card.spec.target, targets_of(state, card)
                for unit in targets:
                    plays.append(_play(card.uid, unit.uid))
        return plays
    for card in seat.hand:
        for unit in (NO_UNIT,) if card.spec.target == "none" else targets_of(state, card):
            if not refusal(state, card, unit):
                plays.append(_play(card.uid, unit.uid or None))
    return plays


def explain_refusal(state: State, code: str, card: Card, aimed: Unit | Card) -> str:
    name, seat, target = card.spec.name, state.seats[card.side], as_unit(aimed)
    match code:
        case "waiting":
            return "A choice is open."
        case "phase":
            return f"It is not your turn: the battle is in {state.phase}."
        case "not_in_hand":
            return "That card is not in your hand."
        case "energy":
            short = cost_of(state, card) - seat.energy
            return f"{name} needs {short} more {state.encounter.energy_name}."
        case "board_full":
            return f"There is no room for another {card.spec.type}."
        case "target":
            hook = target.alive and denial(state, "can_be_targeted", target, card, seat.hero)
            if hook:
                return f"{target.spec.name} cannot be targeted, because of {hook.owner.name}."
            return f"{name} needs a living target: {TARGET_MODES[card.spec.target].noun}."
    hook = denial(state, "can_play", seat.hero, card, target)
    if hook is None or "unplayable" in card.tags:
        return f"{name} is unplayable."
    if hook.of == "this":
        return f"{name} cannot be played now: its own condition is not met."
    return f"{name} cannot be played, because of {hook.owner.name}."


def play_from_hand(state: State, card: Card, target: Unit | Card) -> None:
    """Pay for a card that has passed the checklist, and start it."""
    seat, log = state.seats[card.side], state.log
    terms = None
    if log is not None:
        terms = [Term("base", card.spec.cost, card.spec.name, card.spec.code.origin)]
        if card.cost != card.spec.cost:
            terms.append(Term("add", card.cost - card.spec.cost, "changes to this copy"))
    cost = cost_of(state, card, terms)
    seat.energy -= cost
    frame = begin_play(state, seat, card, target, cost, None, terms)
    if log is not None and cost:
        log.cause = frame.cause
        log.add(EnergyChanged(-cost, seat.energy))


def begin_play(
    state: State,
    seat: Seat,
    card: Card,
    target: Unit | Card,
    paid: int,
    outer: Frame | None,
    terms: list[Term] | None = None,
) -> Frame:
    """Put a card on the stack. `outer` is the frame of the step that plays it, if one does."""
    spec, hero, log = card.spec, seat.hero, state.log
    frame = Frame(spec.code, hero, NO_UNIT, card, "cards")
    if spec.target == "none":
        target = NO_UNIT
    else:
        aim(frame, target)
    frame.x = paid
    if outer is not None:
        frame.triggered, frame.stream = outer.triggered, outer.stream
    if log is not None:
        aimed = target.ref if target.uid else None
        told = () if spec.is_x else tuple(terms or ())
        log.cause = frame.cause = log.add(CardPlayed(card.ref, aimed, paid, told), spec.code.origin)
    move_all(state, seat, (card,), RESOLVING)
    if "card_played" in state.listened:
        # Those who will hear the play are fixed now, and wait under the card for it to finish.
        event = TriggerEvent("card_played", hero.uid, target.uid, paid, card.uid)
        witnesses = listeners(state, event, hero)
        for witness in witnesses:
            witness.cause = frame.cause
        state.stack += reversed(witnesses)
        frame.extra = (len(witnesses),)
    state.stack.append(frame)
    state.busy = True
    if "before card_played" in state.listened:
        event = TriggerEvent("before card_played", hero.uid, target.uid, paid, card.uid)
        intercept(state, frame, _HELD_PLAY, event, hero)
    return frame


def replay(state: State, card: Card, target: Unit | Card, outer: Frame) -> None:
    """Run a card's steps again. It is not played: it stays where it is, and nothing hears it."""
    frame = Frame(card.spec.code, state.seats[card.side].hero, NO_UNIT, card, outer.stream)
    frame.triggered, frame.event = outer.triggered, _REPLAY
    aim(frame, target)
    frame.x = outer.event.amount if outer.event.card == card.uid else 0
    frame.cause = None if state.log is None else state.log.cause
    state.stack.append(frame)
    state.busy = True


def finish_card(state: State, frame: Frame) -> None:
    """The last instruction but one of every card."""
    if frame.event.name == _REPLAY.name:
        return
    card = frame.this
    seat = state.seats[card.side]
    if state.log is not None:
        state.log.under(frame.cause)
    if not frame.cancelled:
        seat.hero.tally[PLAYED] += 1
        seat.played += (card.uid,)
    # Its own steps may have sent it somewhere already.
    if card.spec.type != "spell" and card.zone == RESOLVING and not frame.cancelled:
        put_in_slot(state, card, frame.target)
    if card.zone == RESOLVING:
        tags = card.tags
        stays = "power" in tags and not frame.cancelled
        pile = IN_PLAY if stays else EXHAUST if "exhaust" in tags else DISCARD
        move_all(state, seat, (card,), pile)
    if card.mods:
        card.become(card.spec, tuple(mod for mod in card.mods if mod.lasts != "played"))


def _finish_play(state: State, frame: Frame, held: Frame) -> None:
    if not held.cancelled:
        return
    frame.pc, frame.cancelled = frame.code.exit, True
    witnesses = frame.extra[0] if frame.extra else 0
    for witness in state.stack[held.x - witnesses : held.x]:
        witness.pc = witness.code.exit


_REPLAY: Final = TriggerEvent("echo")
_HELD_PLAY: Final = held_effect("card_played", _finish_play)
