"""A dialog that lays cards out in a grid: the piles, the deck, or a reward to pick from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.geometry import Region

from gcs.tui import entries, snapshot
from gcs.tui.canvas import Canvas, Spot
from gcs.tui.paint import cards, chrome
from gcs.tui.paint.chrome import CLOSE, Hint
from gcs.tui.scenes.base import ACROSS, CONFIRM, Host, Scene, digit
from gcs.tui.text import plain, repen, wrap
from gcs.tui.views import CardView

if TYPE_CHECKING:
    from gcs.api.run import Run


class Shelf(NamedTuple):
    name: str
    cards: tuple[CardView, ...]
    note: str = ""
    becomes: tuple[CardView, ...] = ()
    """What taking each card would turn it into."""


def carried(run: Run) -> list[Shelf]:
    deck = sorted(snapshot.cards(run.deck), key=lambda card: card.name)
    relics = Shelf("Relics", tuple(map(snapshot.relic, run.relics)), "Always at work.")
    shelves = [Shelf("Deck", tuple(deck), "What you carry from battle to battle.")]
    return [*shelves, relics] if run.relics else shelves


class Gallery(Scene):
    scrolls = True

    def __init__(
        self,
        host: Host,
        shelves: Sequence[Shelf],
        glossary: Mapping[str, str],
        shelf: int = 0,
        take: Callable[[int], None] | None = None,
    ) -> None:
        super().__init__(host)
        self.shelves, self.glossary, self.shelf, self.take = shelves, glossary, shelf, take
        self.index = 0
        self._across = self._down = 1
        self._top = 0

    @property
    def cards(self) -> tuple[CardView, ...]:
        return self.shelves[self.shelf].cards

    def paint(self, canvas: Canvas) -> None:
        roomy = chrome.roomy(canvas)
        columns = 20 if roomy else 19
        across = min(6, (canvas.width - 4) // columns)
        most = max(len(shelf.cards) for shelf in self.shelves)
        rows = 11 if most <= across else 9 if roomy else 7
        down = max(1, min(-(-most // across), (canvas.height - 10) // rows))
        self._across, self._down = across, down
        span = max(76, min(across, most) * columns)
        inside = chrome.dialog(canvas, span + 4, down * rows + 9, "")
        self._tabs(canvas, inside)

        row = self.index // across
        self._top = max(min(self._top, row), row - down + 1)
        first = self._top * across
        grid = Region(inside.x, inside.y + 1, inside.width, down * rows)
        left = grid.x + (grid.width - min(across, len(self.cards)) * columns) // 2
        for index, card in enumerate(self.cards[first : first + across * down], first):
            y, x = divmod(index - first, across)
            place = Region(left + x * columns, grid.y + y * rows, columns, rows)
            key = str(index + 1) if self.take and index < 9 else ""
            canvas.blit(*place.offset, cards.face(card, columns, rows, key, index == self.index))
            canvas.mark(place, Spot("card", index))
        chrome.more(canvas, grid, first > 0, first + across * down < len(self.cards))
        if not self.cards:
            canvas.centre(grid, grid.y + grid.height // 2, plain("Nothing here.", "ash italic"))
            return
        about = entries.card_lines(self.cards[self.index], self.glossary)
        if becomes := self.shelves[self.shelf].becomes:
            name, text, *rest = entries.card_lines(becomes[self.index], self.glossary)
            about = [plain("Now: ", "ash") + repen(about[1], "ash"), name, text, *rest]
        lines = [row for line in about for row in wrap(line, inside.width)]
        for y, line in zip(range(grid.bottom + 1, inside.bottom), lines, strict=False):
            canvas.write(inside.x, y, line)

    def _tabs(self, canvas: Canvas, inside: Region) -> None:
        x = inside.x
        for index, shelf in enumerate(self.shelves):
            label = shelf.name if self.take else f"{shelf.name} {len(shelf.cards)}"
            here = index == self.shelf
            line = (
                plain(f"▸{label} ", "night on lantern bold") if here else plain(f" {label} ", "ash")
            )
            x = canvas.write(x, inside.y - 1, line, Spot("shelf", index)) + 1
        canvas.centre(inside, inside.y, plain(self.shelves[self.shelf].note, "ash italic"))

    def hints(self) -> Sequence[Hint]:
        move = Hint("←→↑↓", "card", "right")
        if self.take:
            return (Hint("1-9", "card"), Hint("enter", "take it", "enter"), CLOSE)
        return (move, Hint("tab", "next tab", "tab"), CLOSE) if self.shelves[1:] else (move, CLOSE)

    def key(self, key: str) -> None:
        rows = {"up": -1, "down": 1, "wheel_up": -1, "wheel_down": 1}
        rows |= {"pageup": -self._down, "pagedown": self._down}
        place = digit(key)
        if by := ACROSS.get(key) or rows.get(key, 0) * self._across:
            self.index = max(0, min(self.index + by, len(self.cards) - 1))
        elif key in ("tab", "shift+tab"):
            by = 1 if key == "tab" else -1
            self.click(Spot("shelf", (self.shelf + by) % len(self.shelves)))
        elif place is not None and place < len(self.cards):
            self.index = place
        elif key in CONFIRM and self.take:
            self.click(Spot("card", self.index))
        elif key in ("escape", "p", "d", self.opener):
            self.host.close()

    def hover(self, spot: Spot | None) -> None:
        if spot and spot.kind == "card":
            self.index = int(spot.value)

    def click(self, spot: Spot) -> None:
        self.hover(spot)
        if spot.kind == "shelf":
            self.shelf, self.index, self._top = int(spot.value), 0, 0
        elif spot.kind == "card" and self.take:
            self.host.close()
            self.take(self.index)
