"""Gives each thing that an agent can do a fixed number: its action."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs.model.commands import Attack, EndTurn, Play, Use, UseItem
from gcs.observation.vector_layout import OPTION_SLOTS, Layout

END: Final = 0
DONE: Final = 1
MORE: Final = 2
SPARE_SLOTS: Final = 16
NEXT_PAGE: Final = "more"
"""The move of the action `MORE`."""


class ActionSlots:
    """A move that has no slot of its own, as in a hand of 30 cards, takes a spare one."""

    def __init__(self, layout: Layout) -> None:
        units = layout.unit_names
        aims = ["", *(f" {name}" for name in (*units, "own.ritual", "other.ritual"))]
        own = units[: layout.side_slots] if layout.has_fighters else []
        self.names = ["end", "done", "more"]
        self._aims, self._side = len(aims), layout.side_slots
        self._fighters = len(own)
        self._play = self._add("play", _numbered("hand", layout.hand.rows), aims)
        self._item = self._add("use", _numbered("item", layout.items.rows), aims)
        self._attack = self._add("attack", own, [f" {name}" for name in units[self._side :]])
        self._use = self._add("use", own, aims)
        self.options = self._add("pick", _numbered("option", OPTION_SLOTS), [""])
        self._spare = self._add("take", _numbered("spare", SPARE_SLOTS), [""])

    def _add(self, verb: str, subjects: Sequence[str], endings: Sequence[str]) -> int:
        start = len(self.names)
        self.names += [f"{verb} {subject}{ending}" for subject in subjects for ending in endings]
        return start

    def moves(
        self,
        commands: Sequence[object],
        options: Sequence[object],
        places: dict[int, int],
        page: int,
    ) -> dict[int, object]:
        """By action. `options` has the move of each option, or `None` if it cannot be picked."""
        moves: dict[int, object] = {}
        spare: list[object] = []
        for command in commands:
            action = self._action_for(command, places)
            if action < 0:
                spare.append(command)
            else:
                moves[action] = command
        for place, option in enumerate(options):
            if option is not None and place < OPTION_SLOTS:
                moves[self.options + place] = option
            elif option is not None:
                spare.append(option)
        if spare:
            pages = (len(spare) - 1) // SPARE_SLOTS + 1
            first = page % pages * SPARE_SLOTS
            moves.update(enumerate(spare[first : first + SPARE_SLOTS], self._spare))
            if pages > 1:
                moves[MORE] = NEXT_PAGE
        return moves

    def _action_for(self, command: object, places: dict[int, int]) -> int:
        """-1 if it has no slot."""
        if isinstance(command, Play):
            return self._aimed(self._play, places.get(command.card, -1), command.target, places)
        if isinstance(command, EndTurn):
            return END
        if isinstance(command, UseItem):
            return self._aimed(self._item, places.get(command.item, -1), command.target, places)
        if isinstance(command, Attack | Use):
            row = places.get(command.unit, -1)
            if not 0 <= row < self._fighters:
                return -1
            if isinstance(command, Use):
                return self._aimed(self._use, row, command.target, places)
            column = places.get(command.target, -1) - self._side
            return self._attack + row * self._side + column if 0 <= column < self._side else -1
        return DONE

    def _aimed(self, start: int, row: int, target: int | None, places: dict[int, int]) -> int:
        column = 0 if target is None else places.get(target, -2) + 1
        return -1 if row < 0 or column < 0 else start + row * self._aims + column


def playable_uids(commands: Sequence[object]) -> set[int]:
    uids = set()
    for command in commands:
        if isinstance(command, Play):
            uids.add(command.card)
        elif isinstance(command, UseItem):
            uids.add(command.item)
    return uids


def mask_of(moves: dict[int, object], size: int) -> bytearray:
    mask = bytearray(size)
    for action in moves:
        mask[action] = 1
    return mask


def _numbered(name: str, count: int) -> list[str]:
    return [f"{name}.{place}" for place in range(1, count + 1)]
