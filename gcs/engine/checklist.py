"""The play checklist: one table for refusals, the list of legal plays and the Monitor."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

from gcs.base.phases import PLAYER_PHASE
from gcs.base.position import Position
from gcs.engine.board import has_room
from gcs.engine.hooks import denial, why_denied
from gcs.engine.payment import cost_of, lack_of, prices_of
from gcs.engine.targeting import TARGET_MODES, as_unit, targets_in, targets_of
from gcs.model.commands import Command, Play
from gcs.model.entities import HAND, NO_CARD, NO_UNIT, Card, Unit
from gcs.model.frames import Frame
from gcs.model.listening import BOARD, PRICES
from gcs.model.specs import CACHED_ENERGIES, Hook
from gcs.model.state import State

CHOICE_IS_OPEN: Final = "A choice is open."
FREES_ROOM: Final = "frees room"
"""Among the names of a card whose `pay` removes a unit."""


class Reason(NamedTuple):
    text: str
    origin: Position | None = None
    """The hook or the card that makes the check fail, if one does."""


Test: TypeAlias = Callable[[State, Card, Unit | Card], bool]


class PlayCheck(NamedTuple):
    code: str
    fails: Test
    explain: Callable[[State, Card, Unit | Card], Reason]
    true_of_hand: bool = False
    """It always passes for a card of the acting seat's hand, aimed at one of its targets."""
    changed_by: str = ""
    """The name in `State.listened` that can change its result.

    Without that name, a check that is not `true_of_hand` may read only the card and the energy.
    """


def wrong_phase(state: State) -> str:
    return f"It is not your turn: the battle is in {state.phase}."


def _costs_too_much(state: State, card: Card, target: Unit | Card) -> bool:
    return cost_of(state, card) > state.seats[card.side].energy


def _explain_cost(state: State, card: Card, target: Unit | Card) -> Reason:
    short = cost_of(state, card) - state.seats[card.side].energy
    return Reason(f"{card.spec.name} needs {short} more {state.encounter.energy_name}.")


def _unpaid(state: State, card: Card, target: Unit | Card) -> str:
    """What keeps the seat from paying the card's other costs, if anything does."""
    spec, seat = card.spec, state.seats[card.side]
    if lack := lack_of(seat, prices_of(state, card)):
        return f"{spec.name} needs {lack}."
    frame = Frame(spec.code, seat.hero, as_unit(target), card)
    for lacking in spec.requirements:
        if unmet := lacking(state, frame):
            return f"{spec.name} needs {unmet}."
    return ""


def _lacks_room(state: State, card: Card, target: Unit | Card) -> bool:
    if card.spec.type == "spell" or has_room(state, card):
        return False
    # A minion can take the place of one that is given up for it.
    return card.spec.minion is None or FREES_ROOM not in card.spec.traits.names


def _explain_target(state: State, card: Card, target: Unit | Card) -> Reason:
    unit, hero = as_unit(target), state.seats[card.side].hero
    if hook := unit.alive and denial(state, "can_be_targeted", unit, card, hero):
        why = why_denied(state, hook, "can_be_targeted", unit, card, hero)
        text = f"{unit.spec.name} cannot be targeted, because of {hook.owner.name}{why}"
        return Reason(text, hook.origin)
    return Reason(f"{card.spec.name} needs a living target: {TARGET_MODES[card.spec.target].noun}.")


def _denying_hook(state: State, card: Card, target: Unit | Card) -> Hook | None:
    return denial(state, "can_play", state.seats[card.side].hero, card, as_unit(target))


def is_unplayable(state: State, card: Card) -> bool:
    return "unplayable" in card.tags and not (
        "unplayable" in state.listened
        and denial(state, "unplayable", state.seats[card.side].hero, card)
    )


def is_denied(state: State, card: Card, target: Unit | Card) -> bool:
    return ("unplayable" in card.tags and is_unplayable(state, card)) or (
        "can_play" in state.listened and _denying_hook(state, card, target) is not None
    )


def _explain_denial(state: State, card: Card, target: Unit | Card) -> Reason:
    name, hook = card.spec.name, _denying_hook(state, card, target)
    if hook is None or is_unplayable(state, card):
        return Reason(f"{name} is unplayable.", card.spec.definition.position)
    why = why_denied(state, hook, "can_play", state.seats[card.side].hero, card, as_unit(target))
    if hook.of == "this":
        return Reason(f"{name} cannot be played now{why}", hook.origin)
    return Reason(f"{name} cannot be played, because of {hook.owner.name}{why}", hook.origin)


CHECKLIST: Final = (
    PlayCheck(
        "waiting",
        lambda state, card, _: state.choice is not None,
        lambda state, card, _: Reason(CHOICE_IS_OPEN),
        true_of_hand=True,
    ),
    PlayCheck(
        "phase",
        lambda state, card, _: (
            state.phase is not PLAYER_PHASE or (card.side != state.active and card is not NO_CARD)
        ),
        lambda state, card, _: Reason(wrong_phase(state)),
        true_of_hand=True,
    ),
    PlayCheck(
        "not_in_hand",
        lambda state, card, _: card.zone != HAND,
        lambda state, card, _: Reason("That card is not in your hand."),
        true_of_hand=True,
    ),
    PlayCheck("energy", _costs_too_much, _explain_cost, changed_by="card_cost"),
    PlayCheck(
        "resource",
        lambda state, card, target: state.hears.prices and bool(_unpaid(state, card, target)),
        lambda state, card, target: Reason(_unpaid(state, card, target)),
        changed_by=PRICES,
    ),
    PlayCheck(
        "target",
        lambda state, card, target: (
            card.spec.target != "none" and target not in targets_of(state, card)
        ),
        _explain_target,
        true_of_hand=True,
        changed_by="can_be_targeted",
    ),
    PlayCheck(
        "board_full",
        _lacks_room,
        lambda state, card, _: Reason(f"There is no room for another {card.spec.type}."),
        changed_by=BOARD,
    ),
    PlayCheck("cancelled", is_denied, _explain_denial, changed_by="can_play"),
)

_TESTS: Final = tuple((check.fails, check) for check in CHECKLIST)
_TESTS_WITHOUT_PRICES: Final = tuple(test for test in _TESTS if test[1].changed_by != PRICES)
_TESTS_FOR_LISTING: Final = tuple(check.fails for check in CHECKLIST if not check.true_of_hand)
_NO_TARGET: Final[list[Unit | Card]] = []
_CHANGED_BY: Final = frozenset({"unplayable", *[check.changed_by for check in CHECKLIST]} - {""})


def failed_check(state: State, card: Card, target: Unit | Card) -> PlayCheck | None:
    """The first check that fails, or `None` if the card can be played."""
    for fails, check in _TESTS if state.hears.prices else _TESTS_WITHOUT_PRICES:
        if fails(state, card, target):
            return check
    return None


def legal_plays(state: State) -> list[Command]:
    """Every play that passes the checklist, for a battle that waits in PlayerPhase."""
    seat = state.seats[state.active]
    if state.hears.changes_checklist is None:
        state.hears.changes_checklist = not state.listened.isdisjoint(_CHANGED_BY)
    if state.hears.changes_checklist:
        return [
            _play(card.uid, target.uid)
            for card in seat.hand
            for target in ((NO_UNIT,) if card.spec.target == "none" else targets_of(state, card))
            if _can_list(state, card, target)
        ]
    # Here an unmodified card's result depends only on its spec and the energy, so it is cached.
    plays: list[Command] = []
    energy, mode = seat.energy, "none"
    targets = _NO_TARGET
    for card in seat.hand:
        spec = card.spec
        if card.mods or energy >= CACHED_ENERGIES:
            passes: bool | None = _can_list(state, card, NO_UNIT)
        elif (passes := spec.playable_with[energy]) is None:
            passes = spec.playable_with[energy] = _can_list(state, card, NO_UNIT)
        if not passes:
            continue
        if spec.target == "none":
            plays.append(_play(card.uid, 0))
            continue
        if spec.target != mode:
            mode = spec.target
            targets = targets_in(state, mode, seat.hero)
        for target in targets:
            plays.append(_play(card.uid, target.uid))
    return plays


_CACHED_UIDS: Final = 128
_plays: Final[list[Play | None]] = [None] * (_CACHED_UIDS * _CACHED_UIDS)


def _play(card: int, target: int) -> Play:
    """A `target` of 0 is none. Commands are reused, or making them would dominate the listing."""
    if card >= _CACHED_UIDS or target >= _CACHED_UIDS:
        return Play(card, target or None)
    index = card * _CACHED_UIDS + target
    if (play := _plays[index]) is None:
        play = _plays[index] = Play(card, target or None)
    return play


def _can_list(state: State, card: Card, target: Unit | Card) -> bool:
    for fails in _TESTS_FOR_LISTING:  # noqa: SIM110 - a generator costs more than the tests
        if fails(state, card, target):
            return False
    return True
