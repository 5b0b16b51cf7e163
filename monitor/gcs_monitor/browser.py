"""The Monitor's layout and navigation: tabs, rows, details and the timeline."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget

from gcs.base.words import Words
from gcs.journal import Journal, JournalError
from gcs.terminal import reworded
from gcs_monitor import panes
from gcs_monitor.battlefield import summary
from gcs_monitor.dialogs import DetailsDialog
from gcs_monitor.panes import Pane
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import BAD, BLANK, HIGHLIGHT, MUTED, fit, joined, line
from gcs_monitor.tab_page import Location, TabPage, TreeCursor
from gcs_monitor.tabs import TABS

_POLL_SECONDS: Final = 0.2
_WIDE: Final = 110
_TALL: Final = 28
_LONGEST_TURN: Final = 200
"""A jump to the next turn looks no further than this many commands."""


class JournalBrowser(Widget, can_focus=True):
    DEFAULT_CSS = """
    JournalBrowser { height: 1fr; background: $background; color: $foreground; }
    JournalBrowser Pane { text-wrap: nowrap; text-overflow: clip; }
    JournalBrowser #tabs { height: 1; background: $panel; }
    JournalBrowser #views { height: 1; }
    JournalBrowser #banner { height: 9; }
    JournalBrowser #timeline { height: 2; background: $panel; }
    JournalBrowser #rows,
    JournalBrowser #details,
    JournalBrowser #field {
        height: 1fr; width: 1fr; border-top: solid $foreground 25%;
        border-title-color: $accent; border-subtitle-color: $primary;
    }
    JournalBrowser #details,
    JournalBrowser #field { padding: 0 1; background: $surface; }
    JournalBrowser #field { max-height: 45%; }
    JournalBrowser.-beside #body { layout: horizontal; }
    JournalBrowser.-beside #side { width: 36%; }
    JournalBrowser.-wide #side { width: 42%; }
    JournalBrowser.-wide #rows,
    JournalBrowser.-wide #details,
    JournalBrowser.-wide #field {
        border: round $foreground 25%; background: $background;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "step", key_display="←→"),
        Binding("right", "step(1)", show=False),
        Binding("left_square_bracket", "turn(-1)", show=False),
        Binding("right_square_bracket", "turn(1)", show=False),
        Binding("home", "seek(0)", show=False),
        Binding("end", "latest(0)", show=False),
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "scroll_page(-1)", show=False),
        Binding("pagedown", "scroll_page(1)", show=False),
        Binding("space", "fold", show=False),
        Binding("enter", "open", show=False),
        Binding("d", "details", show=False),
        Binding("backspace", "back", show=False),
        Binding("tab", "next_view(1)", show=False),
        Binding("shift+tab", "next_view(-1)", show=False),
        *(Binding(str(at + 1), f"tab({at})", show=False) for at in range(len(TABS))),
    ]

    def __init__(self, journal: Journal, dev: bool) -> None:
        super().__init__()
        self.journal, self.dev = journal, dev
        self.tab = next(iter(TABS))
        self.index = self._last = len(journal.records) - 1
        self.search_text = ""
        self._cursors = {name: TreeCursor() for name in TABS}
        self._views = dict.fromkeys(TABS, "")
        self._history: list[Location] = []
        self._status = BLANK
        self._battlefield: list[Content] = []
        self._panes = {
            pane.id: pane
            for pane in (
                Pane("tabs", lambda w, h: [panes.tab_bar([*TABS], self.tab, self._status, w)]),
                Pane("views", lambda w, h: [panes.view_bar(self.page.views, self.page.view, w)]),
                Pane("banner", lambda w, h: self.page.banner(w) if self.page.banner else ()),
                Pane("rows", self._paint_rows, self._click_row, self.action_move),
                Pane("details", self._paint_details, lambda x, y: self.action_details()),
                Pane("field", lambda w, h: [fit(one, w) for one in self._battlefield]),
                Pane("timeline", self._paint_timeline, self._scrub, self.action_step),
            )
        }

    @property
    def cursor(self) -> TreeCursor:
        return self._cursors[self.tab]

    @property
    def page(self) -> TabPage:
        return self.cursor.page

    @property
    def selected(self) -> SelectedRecord:
        secret = not self.dev and not self.journal.records[self._last].over
        return SelectedRecord(self.journal, self.index, secret)

    def compose(self) -> ComposeResult:
        *above, rows, details, field, timeline = self._panes.values()
        field.border_title = "After the command"
        yield from above
        yield Container(rows, Container(details, field, id="side"), id="body")
        yield timeline

    def on_mount(self) -> None:
        self.show()
        self.focus()
        self._poll = self.set_interval(_POLL_SECONDS, self.catch_up)

    def on_resize(self) -> None:
        self._fit_panes()

    def catch_up(self) -> None:
        """Load new records, and follow them unless the user has stepped back."""
        try:
            last = self.journal.refresh() - 1
        except JournalError as error:
            self._poll.stop()
            self.show_message(f"No longer following: {error}", is_error=True)
            return
        if last != self._last:
            following, self._last = self.index == self._last, last
            self.index = last if following else self.index
            self.show()

    def show_message(self, message: str, is_error: bool = False) -> None:
        severity: Final = "error" if is_error else "information"
        self.notify(line(message).plain, markup=False, severity=severity)

    @contextmanager
    def showing_read_errors(self) -> Iterator[None]:
        """Records are read from disk on demand, so any access may find a damaged one."""
        try:
            yield
        except JournalError as error:
            self.show_message(str(error), is_error=True)

    @property
    def words(self) -> Words:
        return self.journal.catalogue.words

    def show(self, key: object = None) -> None:
        try:
            selected = self.selected
            page = TABS[self.tab](selected, self._views[self.tab])
            self._status, self._battlefield = (
                self._status_line(selected),
                [reworded(one, self.words) for one in summary(selected)],
            )
        except JournalError as error:
            page, self._status, message = TabPage("Unreadable"), BLANK, line((str(error), BAD))
            page.add("error", 0, message, details=lambda: [message])
        self.cursor.set_page(page, key)
        self._panes["rows"].border_title = line(page.title)
        self._panes["details"].border_title = line(page.details_title)
        self._fit_panes()

    def go(self, place: Location) -> None:
        row = self.cursor.row
        self._history.append(Location(self.tab, self.index, row and row.key, self.page.view))
        self._jump(place)

    def _jump(self, place: Location) -> None:
        self.tab, self.index, self._views[place.tab] = place.tab, place.record, place.view
        self.show(place.key)

    def _fit_panes(self) -> None:
        wide = self.size.width >= _WIDE
        self.set_class(wide, "-wide")
        beside = wide or self.page.banner is not None
        self.set_class(beside, "-beside")
        self.query_one("#side").styles.height = "1fr" if beside else f"{self.page.details_share}%"
        self._panes["field"].display = wide and self.size.height >= _TALL and not self.page.banner
        self._panes["field"].styles.height = len(self._battlefield) + 2
        self._panes["views"].display = bool(self.page.views)
        self._panes["banner"].display = self.page.banner is not None
        for pane in self._panes.values():
            pane.refresh()

    def _status_line(self, selected: SelectedRecord) -> Content:
        snapshot = selected.snapshot
        facts = [
            ("cheated" if selected.record.cheated else "dev" if self.dev else "", BAD),
            (
                f"Floor {snapshot.floor}" if snapshot.floors > 1 else "",
                MUTED,
            ),
            (f"Turn {snapshot.turn}" if snapshot.stage == "battle" else snapshot.stage, MUTED),
            (str(snapshot.phase), HIGHLIGHT),
        ]
        return joined(fact for fact in facts if fact[0])

    def _paint_rows(self, width: int, height: int) -> list[Content]:
        return list(panes.rows(self.cursor, width, height, self.search_text, self.words))

    def _paint_details(self, width: int, height: int) -> list[Content]:
        row = self.cursor.row
        return (
            panes.clipped(panes.in_words(row.details(), self.words), width, height)
            if row and width > 8
            else []
        )

    def _paint_timeline(self, width: int, height: int) -> list[Content]:
        return panes.timeline(self.journal.records, self.index, width)

    async def on_click(self, event: events.Click) -> None:
        if wanted := event.style.meta.get("monitor"):
            await self.run_action(f"{wanted[0]}({wanted[1]})")

    def _click_row(self, x: int, y: int) -> None:
        cursor = self.cursor
        if cursor.top + y != cursor.at:
            self.action_move(cursor.top + y - cursor.at)
        elif cursor.visible and cursor.has_children(cursor.visible[cursor.at]):
            self.action_fold()
        else:
            self.action_open()

    def _scrub(self, x: int, y: int) -> None:
        track = panes.track(self.size.width)
        if y == 0 and x in track:
            self.action_seek(round(track.index(x) * self._last / (len(track) - 1)))

    def action_tab(self, at: int) -> None:
        self.tab = [*TABS][at]
        self.show()

    def action_view(self, at: int) -> None:
        self._views[self.tab] = self.page.views[at % len(self.page.views)]
        self.show()

    def action_next_view(self, direction: int) -> None:
        if self.page.views:
            self.action_view(self.page.views.index(self.page.view) + direction)

    def action_seek(self, index: int) -> None:
        self.index = max(0, min(index, self._last))
        self.show()

    def action_step(self, direction: int) -> None:
        self.action_seek(self.index + direction)

    def action_latest(self, _: int) -> None:
        self.action_seek(self._last)

    def action_turn(self, direction: int) -> None:
        """Go to the previous or next command that began a turn or a stage."""

        def turn(index: int) -> tuple[int, str, int]:
            snapshot = self.journal.records[index].snapshot
            return snapshot.floor, snapshot.stage, snapshot.turn

        at = self.index + direction
        with self.showing_read_errors():
            for _ in range(_LONGEST_TURN):
                if not 0 < at < self._last or turn(at) != turn(at - 1):
                    break
                at += direction
        self.action_seek(at)

    def action_move(self, rows: int) -> None:
        self.cursor.move(rows)
        self._panes["rows"].refresh()
        self._panes["details"].refresh()

    def action_scroll_page(self, direction: int) -> None:
        self.action_move(direction * max(self._panes["rows"].size.height - 2, 1))

    def action_fold(self) -> None:
        self.cursor.toggle()
        self.action_move(0)

    def action_open(self) -> None:
        if (row := self.cursor.row) and row.link:
            self.go(row.link)
        else:
            self.action_details()

    def action_details(self) -> None:
        if (row := self.cursor.row) and (parts := list(panes.in_words(row.details(), self.words))):
            self.app.push_screen(DetailsDialog(self.page.details_title, parts))

    def action_back(self) -> None:
        if self._history:
            self._jump(self._history.pop())
