"""The grid in which a choice of cards is answered, in a battle or between two."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import BindingType

from gcs.text.glossary import Help
from gcs.tui.dialogs.card_grid import CardGrid
from gcs.tui.dialogs.entries import Pile, toggled
from gcs.tui.dialogs.gallery import Gallery
from gcs.tui.keys import bind


class CardChoice(Gallery):
    """Esc closes it without an answer, so that the player can look at what lies under it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "tick", "tick"),
        bind("enter", "take", "confirm", "enter"),
    ]

    def __init__(
        self, pile: Pile, help: Help, least: int, most: int, answer: Callable[[Sequence[int]], None]
    ) -> None:
        """`answer` is given the places of the cards that are chosen."""
        super().__init__([pile], help, take=lambda place: answer([place]), openers="")
        self._least, self._most, self._answer, self._prompt = least, most, answer, pile.note

    @property
    def _takes_one(self) -> bool:
        return self._least == self._most == 1

    def show(self) -> None:
        if not self._takes_one:
            span = self._most if self._least == self._most else f"{self._least} to {self._most}"
            note = f"{self._prompt}  {len(self._grid.ticked)} chosen of {span}"
            self.piles = [self.piles[0]._replace(note=note)]
        super().show()

    def action_digit(self, place: int) -> None:
        super().action_digit(place)
        if place == self._index and not self._takes_one:
            self.action_tick()

    def action_tick(self) -> None:
        if self._takes_one:
            self.action_take()
        else:
            self._grid.ticked[:] = toggled(self._grid.ticked, self._index, self._most)
        self.show()

    def action_take(self) -> None:
        if self._takes_one:
            super().action_take()
        elif self.is_active and len(self._grid.ticked) >= self._least:
            self.action_close()
            self._answer(self._grid.ticked)

    def on_card_grid_pointed(self, event: CardGrid.Pointed) -> None:
        event.prevent_default()
        self.point_at(event.index)
        if event.is_click:
            self.action_tick()
