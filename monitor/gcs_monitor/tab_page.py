"""What a tab shows: rows that fold, each with details. Also the cursor that moves over them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from textual.content import Content

from gcs_monitor.styled_text import BLANK, HEADING, line


class Location(NamedTuple):
    """A target to jump to: a tab, a record, and optionally a row and a view."""

    tab: str
    record: int
    key: Hashable = None
    view: str = ""


class RowCells(NamedTuple):
    text: Content
    aside: Content = BLANK
    """Aligned to the right."""


Details = Iterable[Content | RowCells]


@dataclass(slots=True)
class TreeRow:
    key: Hashable
    """Stays the same from record to record, so that the cursor and the folds do too."""
    depth: int
    cells: RowCells | Callable[[], RowCells]
    details: Callable[[], Details] = tuple
    folded: bool = False
    link: Location | None = None

    def shown(self) -> RowCells:
        return self.cells if isinstance(self.cells, RowCells) else self.cells()


@dataclass
class TabPage:
    title: str
    rows: list[TreeRow] = field(default_factory=list)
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
        link: Location | None = None,
    ) -> None:
        self.rows.append(TreeRow(key, depth, RowCells(text, aside), details, folded, link))

    def heading(self, text: str, details: Callable[[], Details] = tuple, key: str = "") -> None:
        self.add(key or text, 0, line((text, HEADING)), details=details)


class TreeCursor:
    """The selected row, the scroll position and the folded rows of one tab."""

    def __init__(self) -> None:
        self.page = TabPage("")
        self.visible: list[int] = []
        self.at = 0
        """An index into `visible`."""
        self.top = 0
        self._folds: dict[Hashable, bool] = {}
        self._chosen: Hashable = None

    @property
    def row(self) -> TreeRow | None:
        return self.page.rows[self.visible[self.at]] if self.visible else None

    def set_page(self, page: TabPage, key: Hashable = None) -> None:
        """Select the row `key`, or else keep the selected row if the new page has it."""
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

    def is_folded(self, row: TreeRow) -> bool:
        return self._folds.get(row.key, row.folded)

    def toggle(self) -> None:
        if self.row and self.has_children(self.visible[self.at]):
            self._folds[self.row.key] = not self.is_folded(self.row)
            self._lay_out(self.visible[self.at])

    def window(self, height: int) -> range:
        """The part of `visible` to draw, with a margin of rows around the cursor."""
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
