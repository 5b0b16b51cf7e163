"""A list of things to do, as a widget and as a dialog."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from string import ascii_lowercase
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.entries import MenuEntry
from gcs.tui.keys import DIGITS, bind

_PAGE: Final = 10


class ListWidget(OptionList):
    DEFAULT_CSS = """
    ListWidget, ListWidget:focus {
        height: auto; max-height: 100%; padding: 0; border: none;
        background: $game-panel; background-tint: $game-panel 0%; color: $game-text;
        text-wrap: nowrap; text-overflow: ellipsis; scrollbar-size-vertical: 1;
    }
    ListWidget > .option-list--option { padding: 0 1; }
    ListWidget > .option-list--option-disabled { color: $game-muted; }
    ListWidget > .option-list--option-highlighted,
    ListWidget:focus > .option-list--option-highlighted {
        background: $game-highlight; color: $game-accent; text-style: bold;
    }
    ListWidget:nocolor > .option-list--option-highlighted,
    ListWidget:nocolor:focus > .option-list--option-highlighted { text-style: bold reverse; }
    """


class MenuList(ListWidget):
    """It reads its entries again after each action, which may have changed them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up,shift+tab", "cursor_up"),
        bind("down,tab", "cursor_down", "choose", "↑↓"),
        bind("pageup", "page(-1)"),
        bind("pagedown", "page(1)"),
        bind("left", "cycle(-1)"),
        bind("right", "cycle(1)"),
        bind("enter,space", "select", "do it", "enter"),
        bind("question_mark", "hotkey('?')"),
        bind("number_sign", "hotkey('#')"),
        *(bind(key, f"hotkey({key!r})") for key in ascii_lowercase + DIGITS),
    ]

    def __init__(self, read: Callable[[], Sequence[MenuEntry]], first: str = "") -> None:
        """`first` is the key of the entry that starts highlighted."""
        super().__init__()
        self._read, self._first = read, first
        self._entries: Sequence[MenuEntry] = ()

    def on_mount(self) -> None:
        self.reload()
        keys = [entry.key for entry in self._entries]
        if self._first and self._first in keys:
            self.highlighted = keys.index(self._first)
        self.screen.set_focus(self)

    def on_resize(self) -> None:
        self.reload()

    def reload(self) -> None:
        place, self._entries = self.highlighted, self._read()
        self.set_options(
            Option(self._prompt(entry), disabled=entry.act is None) for entry in self._entries
        )
        self.highlighted = place
        if place is None:
            self.action_first()

    def _prompt(self, entry: MenuEntry) -> Content:
        key = entry.key and f"{entry.key if entry.act else ' '} "
        label = Content.assemble((key, "$game-heading"), entry.label)
        value = f"‹ {entry.value} ›" if entry.cycle else entry.value
        room = self.scrollable_content_region.width - 2 - label.cell_length
        gap = " " * max(2, room - Content(value).cell_length)
        return label + Content.styled(gap + value, "$game-muted") if value else label

    @property
    def entry(self) -> MenuEntry | None:
        """The highlighted one."""
        return None if self.highlighted is None else self._entries[self.highlighted]

    def action_hotkey(self, key: str) -> None:
        for place, entry in enumerate(self._entries):
            if entry.key == key and entry.act:
                self.highlighted = place
                self.action_select()
                return

    def action_select(self) -> None:
        # Textual's own posts a message, which a key typed ahead would overtake.
        if self.screen.is_active and self.entry and self.entry.act:
            self.entry.act()
            self.reload()

    def action_page(self, by: int) -> None:
        for _ in range(_PAGE):
            if (self.highlighted or 0) + by in range(len(self._entries)):
                (self.action_cursor_down if by > 0 else self.action_cursor_up)()

    def action_cycle(self, by: int) -> None:
        if self.entry and self.entry.cycle:
            self.entry.cycle(by)
            self.reload()


class Picker(Dialog):
    """A dialog that is one menu."""

    DEFAULT_CSS = """
    Picker > #frame { width: 88; min-height: 7; padding: 0; }
    Picker .note { margin: 1 1 0 1; }
    """

    def __init__(
        self, heading: str, openers: str, read: Callable[[], Sequence[MenuEntry]], first: str = ""
    ) -> None:
        super().__init__(heading, openers)
        self.menu = MenuList(read, first)
        self._note = Static(classes="note")
        self._note.display = False

    def body(self) -> Iterable[Widget]:
        return self.menu, self._note

    def set_note(self, text: str) -> None:
        self._note.update(Content(text))
        self._note.display = bool(text)
