"""What a card or an ability can be aimed at."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from gcs.engine.board import in_slot
from gcs.engine.hooks import denial
from gcs.model.entities import NO_CARD, NO_UNIT, Card, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State


class TargetMode(NamedTuple):
    among: Callable[[State, int], list[Any]]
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
    "none": TargetMode(lambda state, side: [], "nothing"),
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


def targets_in(state: State, mode: str, user: Unit, card: Card = NO_CARD) -> list[Unit | Card]:
    """What `user` can aim a card or its ability at."""
    has_hook = state.hears.can_be_targeted
    targets: list[Unit | Card] = []
    one: Unit | Card
    for one in _among(state, mode, user.side):
        if isinstance(one, Card) or (
            one.alive and not (has_hook and denial(state, "can_be_targeted", one, card, user))
        ):
            targets.append(one)
    return targets


def _among(state: State, mode: str, side: int) -> list[Any]:
    if mode == "enemy":  # by far the commonest, and the table costs as much as the rest
        return state.sides[1 - side]
    return TARGET_MODES[mode].among(state, side)


def targets_of(state: State, card: Card) -> list[Unit | Card]:
    return targets_in(state, card.spec.target, state.seats[card.side].hero, card)


def aim(frame: Frame, target: Unit | Card) -> None:
    """A unit becomes the frame's `target`, and a card in play its `target_card`."""
    if isinstance(target, Card):
        frame.event = TriggerEvent(frame.event.name, card=target.uid)
    else:
        frame.target = target


def as_unit(target: Unit | Card) -> Unit:
    return target if isinstance(target, Unit) else NO_UNIT
