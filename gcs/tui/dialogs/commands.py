"""Textual's command palette, made safe for input that arrives faster than it is drawn."""

from __future__ import annotations

from typing import ClassVar

from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.command import CommandPalette


class CommandSearch(CommandPalette):
    DEFAULT_CSS = "CommandSearch SearchIcon { display: none; }"  # an emoji, whose width varies
    # Paging raises `KeyError` on a list that is not yet laid out.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "command_list('first')", show=False),
        Binding("pagedown", "command_list('last')", show=False),
    ]

    def dismiss(self, result: None = None) -> AwaitComplete:
        """A second click outside it would otherwise close the game's own screen."""
        return super().dismiss() if self.is_active else AwaitComplete()
