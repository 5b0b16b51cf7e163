"""The Monitor's pop-ups: a menu, a line of input, and a page to read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from gcs_monitor import panes
from gcs_monitor.styled_text import BAD, HIGHLIGHT, MUTED, line
from gcs_monitor.tab_page import Details

T = TypeVar("T")


class MonitorDialog(ModalScreen[T | None]):
    DEFAULT_CSS = """
    MonitorDialog { align: center middle; background: $background 60%; }
    MonitorDialog > .frame,
    MonitorDialog > .frame:focus {
        width: 76; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        background: $surface; background-tint: $surface 0%; border: round $accent;
        border-title-style: bold; scrollbar-size-vertical: 1;
    }
    MonitorDialog OptionList:focus > .option-list--option-highlighted,
    MonitorDialog Input > .input--cursor {
        color: $foreground; background: $primary 30%; text-style: bold underline;
    }
    MonitorDialog Input,
    MonitorDialog Input:focus { margin: 1 0; background: $panel; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def framed(self, widget: Widget, title: str) -> Widget:
        widget.add_class("frame")
        widget.border_title, widget.border_subtitle = line(title), "esc closes"
        return widget

    def action_close(self, result: T | None = None) -> None:
        if self.is_active:
            self.dismiss(result)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()


class PickerDialog(MonitorDialog[str]):
    """A list to pick from. The digit keys pick one of the first nine entries."""

    def __init__(self, title: str, entries: Sequence[str]) -> None:
        super().__init__()
        self._heading, self._entries = title, entries

    def compose(self) -> ComposeResult:
        labels = (
            line((f"{at} " if at < 10 else "  ", HIGHLIGHT), entry)
            for at, entry in enumerate(self._entries, 1)
        )
        yield self.framed(OptionList(*labels), self._heading)

    def on_key(self, event: events.Key) -> None:
        if event.key in tuple("123456789")[: len(self._entries)]:
            event.stop()
            self.action_close(self._entries[int(event.key) - 1])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_close(self._entries[event.option_index])


class InputDialog(MonitorDialog[str]):
    """`accept` acts on the answer. If it returns an error message, the dialog stays open."""

    def __init__(
        self, title: str, hint: Sequence[str], accept: Callable[[str], str | None], value: str = ""
    ) -> None:
        super().__init__()
        self._heading, self._hint, self._accept, self._value = title, hint, accept, value

    def compose(self) -> ComposeResult:
        hint = Static(Content("\n").join(line((text, MUTED)) for text in self._hint))
        parts = hint, Input(self._value, compact=True), Static(id="problem")
        yield self.framed(Vertical(*parts), self._heading)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        answer = event.value.strip()
        if answer and self.is_active and (problem := self._accept(answer)):
            self.query_one("#problem", Static).update(line((problem, BAD)))
        else:
            self.action_close(answer)


class DetailsDialog(MonitorDialog[None]):
    DEFAULT_CSS = "DetailsDialog > .frame, DetailsDialog > .frame:focus { width: 100; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,d,q,question_mark", "close")]

    def __init__(self, title: str, parts: Details) -> None:
        super().__init__()
        self._heading, self._parts = title, list(parts)

    def compose(self) -> ComposeResult:
        lines = panes.details(self._parts, max(min(self.app.size.width, 100) - 5, 10))
        yield self.framed(VerticalScroll(Static(Content("\n").join(lines))), self._heading)
