"""A row of buttons, each of which does what its key does."""

from __future__ import annotations

from collections.abc import Mapping

from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button


class KeyButton(Button, can_focus=False):
    """It never has the focus, so that Enter cannot press it."""


def button_row(labels: Mapping[str, str]) -> Horizontal:
    """`labels` is by key."""
    buttons = [
        KeyButton(Content(label), action=f"app.simulate_key({key!r})", compact=True)
        for key, label in labels.items()
    ]
    for button in buttons:
        button.active_effect_duration = 0  # it would ignore a second click for that long
    return Horizontal(*buttons, classes="buttons")
