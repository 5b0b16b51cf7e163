"""Card faces in a grid that scrolls."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gcs.observation.values import ObservedCard
from gcs.tui import palette
from gcs.tui.cells import strip_of
from gcs.tui.host import host_of
from gcs.tui.paint.cards import face


class CardGrid(ScrollView, can_focus=False):
    """It draws only the rows in sight, so that a library of any size opens at once."""

    DEFAULT_CSS = "CardGrid { overflow-x: hidden; }"

    class Pointed(Message):
        def __init__(self, index: int, is_click: bool) -> None:
            super().__init__()
            self.index, self.is_click = index, is_click

    def __init__(self, numbered: bool) -> None:
        super().__init__()
        self._numbered = numbered
        self._cards: Sequence[ObservedCard] = ()
        self._index = 0
        self.ticked: list[int] = []
        self._across, self._card_size = 1, Size(1, 1)

    def show(self, cards: Sequence[ObservedCard], index: int, across: int, card_size: Size) -> None:
        self._cards, self._index, self._across, self._card_size = cards, index, across, card_size
        self.virtual_size = Size(0, -(-len(cards) // across) * card_size.height)
        self.refresh()
        self.call_after_refresh(self._scroll_to_card)

    def _scroll_to_card(self) -> None:
        rows = self._card_size.height
        self.scroll_to_region(Region(0, self._index // self._across * rows, 1, rows), animate=False)

    @property
    def _margin(self) -> int:
        used = min(self._across, len(self._cards)) * self._card_size.width
        return max(0, self.scrollable_content_region.width - used) // 2

    def render_line(self, y: int) -> Strip:
        look = host_of(self).look
        blank = palette.rich_style("text", "panel", look)
        row, line = divmod(y + self.scroll_offset.y, self._card_size.height)
        parts = [Strip.blank(self._margin, blank)]
        for index in range(row * self._across, min((row + 1) * self._across, len(self._cards))):
            key = str(index + 1) if self._numbered and index < 9 else ""
            looks = index == self._index, index in self.ticked
            picture = face(self._cards[index], *self._card_size, key, *looks)
            parts.append(strip_of(picture.rows[line], look))
        return Strip.join(parts).adjust_cell_length(self.size.width, blank)

    def _point(self, event: events.MouseEvent, is_click: bool) -> None:
        column = (event.x - self._margin) // self._card_size.width
        index = (event.y + self.scroll_offset.y) // self._card_size.height * self._across + column
        if (
            self.scrollable_content_region.contains_point(event.screen_offset)
            and column in range(self._across)
            and index < len(self._cards)
        ):
            self.post_message(self.Pointed(index, is_click))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, is_click=False)

    def on_click(self, event: events.Click) -> None:
        self._point(event, is_click=True)
