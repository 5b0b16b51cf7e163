"""Dialogs of text: one page to read, or a list of topics with a page for each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from gcs.terminal import reworded
from gcs.tui.canvas import Hotspot
from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.entries import Topic
from gcs.tui.dialogs.menu import ListWidget
from gcs.tui.host import host_of
from gcs.tui.keys import bind
from gcs.tui.palette import for_widget


class Page(Dialog):
    DEFAULT_CSS = "Page VerticalScroll { height: auto; min-height: 6; max-height: 100%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up", "scroll_text('up')"),
        bind("down", "scroll_text('down')", "scroll", "↑↓"),
        bind("pageup", "scroll_text('page_up')"),
        bind("pagedown", "scroll_text('page_down')"),
        bind("home", "scroll_text('home')"),
        bind("end", "scroll_text('end')"),
        bind("enter,space", "close"),
    ]

    def __init__(
        self, heading: str, lines: Sequence[Content], openers: str = "", at_end: bool = False
    ) -> None:
        super().__init__(heading, openers)
        self._text = Static(self._joined(lines))
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._at_end = at_end

    def _joined(self, lines: Sequence[Content]) -> Content:
        return for_widget(reworded(Content("\n").join(lines), host_of(self).game.words))

    def body(self) -> Iterable[Widget]:
        return [self._scroller]

    def on_mount(self) -> None:
        if self._at_end:
            self._scroller.scroll_end(animate=False)

    def action_scroll_text(self, how: str) -> None:
        getattr(self._scroller, f"scroll_{how}")(animate=False)


def log_page(log: Sequence[str]) -> Page:
    return Page("Log", [*map(Content, log)], "l", at_end=True)


class Inspector(Page):
    """The topics down the left, and all that is known of one of them on the right."""

    DEFAULT_CSS = """
    Inspector > #frame { width: 100; height: 30; padding: 0 1 0 0; }
    Inspector ListWidget, Inspector ListWidget:focus {
        width: 21; height: 100%; margin-right: 1; border-right: solid $game-border;
    }
    Inspector VerticalScroll { height: 100%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up,left,shift+tab", "topic(-1)"),
        bind("down,right,tab", "topic(1)", "choose", "↑↓"),
        bind("pagedown", "scroll_text('page_down')", "scroll", "pgup pgdn"),
    ]

    def __init__(
        self,
        topics: Sequence[Topic],
        first: Hotspot | None = None,
        heading: str = "Inspector",
        openers: str = "i",
    ) -> None:
        places = (place for place, topic in enumerate(topics) if first and topic.hotspot == first)
        self._topics, self._first = topics, next(places, 0)
        super().__init__(heading, topics[self._first].lines, openers)
        self._list = ListWidget(*(for_widget(Content.styled(t.name, t.style)) for t in topics))

    def body(self) -> Iterable[Widget]:
        return [Horizontal(self._list, self._scroller)]

    def on_mount(self) -> None:
        self._list.highlighted = self._first

    def action_topic(self, by: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._topics)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._text.update(self._joined(self._topics[event.option_index].lines))
        self._scroller.scroll_home(animate=False)
