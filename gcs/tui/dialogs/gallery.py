"""A dialog of cards: the piles, the deck, the library, or some to pick one from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from gcs.text.glossary import Help
from gcs.tui.details import card_lines
from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.card_grid import CardGrid
from gcs.tui.dialogs.entries import Pile
from gcs.tui.dialogs.page import Page
from gcs.tui.host import host_of
from gcs.tui.keys import bind, bind_digits
from gcs.tui.paint.layout import restyle
from gcs.tui.palette import for_widget


class Gallery(Dialog):
    DEFAULT_CSS = """
    Gallery Tabs { height: 1; }
    Gallery Tabs #tabs-list-bar, Gallery Tabs #tabs-scroll { height: 1; }
    Gallery Underline { display: none; }
    Gallery Tabs Tab { color: $game-muted; }
    Gallery Tabs Tab.-active { color: $game-accent; text-style: bold reverse; }
    Gallery .note { height: 1; }
    Gallery #details { height: 5; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *bind_digits(),
        bind("left", "move(-1, 0)"),
        bind("right", "move(1, 0)", "card", "←→↑↓"),
        bind("up", "move(0, -1)"),
        bind("down", "move(0, 1)"),
        bind("pageup", "page(-1)"),
        bind("pagedown", "page(1)"),
        bind("shift+tab", "pile(-1)"),
        bind("tab", "pile(1)", "next tab"),
        bind("enter,space", "take", "take it", "enter"),
        bind("i", "inspect", "inspect"),
    ]

    def __init__(
        self,
        piles: Sequence[Pile],
        help: Help,
        first: int = 0,
        take: Callable[[int], None] | None = None,
        openers: str = "pd",
    ) -> None:
        super().__init__("", openers)
        self.piles, self._help, self._take = piles, help, take
        self._pile, self._index = first, 0
        labels = (
            one.name if take else f"{one.name} {one.tally or len(one.cards)}" for one in piles
        )
        tabs = (Tab(Content(label), id=f"pile-{place}") for place, label in enumerate(labels))
        self._tabs = Tabs(*tabs, active=f"pile-{first}")
        self._tabs.can_focus = False
        self._note, self._details = Static(classes="note"), Static(id="details")
        self._grid = CardGrid(numbered=take is not None)
        self._measure()  # Keys may be typed before it is mounted.

    def body(self) -> Iterable[Widget]:
        return self._tabs, self._note, self._grid, self._details

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self._measure()
        self.query_one("#frame").styles.width = self._frame_width
        self._grid.styles.height = self._down * self._card_size.height
        self.show()

    def _measure(self) -> None:
        width, height = self.app.size
        is_large, most = width >= 110 and height >= 35, max(len(pile.cards) for pile in self.piles)
        columns = 20 if is_large else 18
        self._across = max(1, min(6, (width - 5) // columns))
        rows = 11 if most <= self._across else 9 if is_large else 7
        self._down = max(1, min(-(-most // self._across), (height - 10) // rows))
        self._card_size = Size(columns, rows)
        self._frame_width = max(75, min(self._across, most) * columns) + 5

    def _lines(self) -> list[Content]:
        pile, index = self.piles[self._pile], self._index
        if not pile.cards:
            return [Content.styled("Nothing here.", "muted italic")]
        lines = card_lines(pile.cards[index], self._help)
        if not pile.becomes or pile.becomes[index] is pile.cards[index]:
            return lines
        now = restyle(Content("Now: ") + lines[1], "muted")
        return [now, *card_lines(pile.becomes[index], self._help)]

    def action_inspect(self) -> None:
        """For a card with more help than fits under the grid."""
        host_of(self).open(Page(self.piles[self._pile].name, self._lines(), "i"))

    def show(self) -> None:
        pile, index, lines = self.piles[self._pile], self._index, self._lines()
        self._note.update(Content(pile.note), layout=False)
        self._details.update(for_widget(Content("\n").join(lines)), layout=False)
        self._grid.show(pile.cards, index, self._across, self._card_size)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {"take": self._take is not None, "pile": len(self.piles) > 1}
        return offered.get(action, True) and super().check_action(action, parameters)

    def action_digit(self, place: int) -> None:
        self.point_at(place)

    def point_at(self, place: int) -> None:
        if place < len(self.piles[self._pile].cards):
            self._index = place
            self.show()

    def action_move(self, across: int, down: int) -> None:
        last = len(self.piles[self._pile].cards) - 1
        self.point_at(max(0, min(self._index + across + down * self._across, last)))

    def action_page(self, by: int) -> None:
        self.action_move(0, by * self._down)

    def action_pile(self, by: int) -> None:
        self._pile, self._index = (self._pile + by) % len(self.piles), 0
        self._tabs.active = f"pile-{self._pile}"
        self.show()

    def action_take(self) -> None:
        if self._take and self.is_active:
            self.action_close()
            self._take(self._index)

    def on_tabs_tab_activated(self) -> None:
        if by := int(self._tabs.active.removeprefix("pile-")) - self._pile:
            self.action_pile(by)

    def on_card_grid_pointed(self, event: CardGrid.Pointed) -> None:
        if event.index != self._index:
            self.point_at(event.index)
        if event.is_click:
            self.action_take()
