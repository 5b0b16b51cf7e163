"""What a tab shows: rows that fold, each with details. Also the cursor that moves over them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from textual.content import Content

from gcs_monitor.ink import BLANK, HEADING, line


class Place(NamedTuple):
    """Somewhere that the Monitor can go."""

    tab: str
    record: int
    key: Hashable = None
    view: str = ""


class Cells(NamedTuple):
    text: Content
    aside: Content = BLANK
    """Set against the right edge."""


Details = Iterable[Content | Cells]


@dataclass(slots=True)
class Row:
    key: Hashable
    """Stays the same from record to record, so that the cursor and the folds do too."""
    depth: int
    cells: Cells | Callable[[], Cells]
    details: Callable[[], Details] = tuple
    folded: bool = False
    link: Place | None = None

    def shown(self) -> Cells:
        return self.cells if isinstance(self.cells, Cells) else self.cells()


@dataclass
class Page:
    title: str
    rows: list[Row] = field(default_factory=list)
    """In reading order: a row's children are the deeper rows that follow it."""
    start: Hashable = None
    """The row to put the cursor on."""
    banner: Callable[[int], Sequence[Content]] | None = None
    """Drawn above the rows, given the width."""
    views: Sequence[str] = ()
    """The parts or filters that the tab offers."""
    view: str = ""
    details_title: str = "Details"
    details_share: int = 34
    """The percentage of a narrow screen's height that the details take."""

    def add(
        self,
        key: Hashable,
        depth: int,
        text: Content,
        aside: Content = BLANK,
        details: Callable[[], Details] = tuple,
        *,
        folded: bool = False,
        link: Place | None = None,
    ) -> None:
        self.rows.append(Row(key, depth, Cells(text, aside), details, folded, link))

    def heading(self, text: str, details: Callable[[], Details] = tuple, key: str = "") -> None:
        self.add(key or text, 0, line((text, HEADING)), details=details)


class Cursor:
    """A reader's place in one tab."""

    def __init__(self) -> None:
        self.page = Page("")
        self.visible: list[int] = []
        self.at = 0
        """An index into `visible`."""
        self.top = 0
        self._folds: dict[Hashable, bool] = {}
        self._chosen: Hashable = None

    @property
    def row(self) -> Row | None:
        return self.page.rows[self.visible[self.at]] if self.visible else None

    def turn_to(self, page: Page, key: Hashable = None) -> None:
        """Goes to `key`, or else stays on the row that the reader chose, if the page has it."""
        self.page = page
        places = {row.key: index for index, row in enumerate(page.rows)}
        self._folds = {key: fold for key, fold in self._folds.items() if key in places}
        if key is not None:
            self._chosen = key
        index = places.get(self._chosen, places.get(page.start, 0))
        self._unfold_above(index)
        self._lay_out(index)

    def move(self, rows: int) -> None:
        self.at = max(0, min(self.at + rows, len(self.visible) - 1))
        self._chosen = self.row.key if self.row else None

    def has_children(self, index: int) -> bool:
        rows = self.page.rows
        return index + 1 < len(rows) and rows[index + 1].depth > rows[index].depth

    def is_folded(self, row: Row) -> bool:
        return self._folds.get(row.key, row.folded)

    def toggle(self) -> None:
        if self.row and self.has_children(self.visible[self.at]):
            self._folds[self.row.key] = not self.is_folded(self.row)
            self._lay_out(self.visible[self.at])

    def window(self, height: int) -> range:
        """The part of `visible` to draw, with a little kept in view below the cursor."""
        margin = min(2, height // 3)
        self.top = max(min(self.top, self.at - margin), self.at + margin + 1 - height)
        self.top = max(0, min(self.top, len(self.visible) - height))
        return range(self.top, min(self.top + height, len(self.visible)))

    def _unfold_above(self, index: int) -> None:
        rows = self.page.rows
        depth = rows[index].depth if rows else 0
        for row in reversed(rows[:index]):
            if row.depth < depth:
                depth = row.depth
                if self.is_folded(row):
                    self._folds[row.key] = False

    def _lay_out(self, cursor: int) -> None:
        self.visible, hidden_below = [], None
        for index, row in enumerate(self.page.rows):
            if hidden_below is None or row.depth <= hidden_below:
                self.visible.append(index)
                hidden_below = row.depth if self.is_folded(row) else None
        self.at = self.visible.index(cursor) if self.visible else 0
