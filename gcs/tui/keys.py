"""Key bindings, made so that keys typed ahead are obeyed in order.

Textual runs a priority binding as the key arrives, before it takes the next one. An ordinary
binding waits in a widget's queue, and would let a later key reach a screen that is about to close.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from textual.binding import Binding

DIGITS: Final = "1234567890"
"""In the order of the places that they pick."""


def bind(keys: str, action: str, label: str = "", display: str | None = None) -> Binding:
    """A letter also works with Caps Lock on. With a label, it shows in a dialog's footer."""
    names = keys.split(",")
    names += [name.upper() for name in names if len(name) == 1 and name.isalpha()]
    return Binding(",".join(names), action, label, bool(label), display, priority=True)


def bind_digits(label: str = "") -> list[Binding]:
    """Each calls `action_digit` with its place, counted from 0."""
    first = bind(DIGITS[0], "digit(0)", label, "1-9")
    return [first, *(bind(key, f"digit({place})") for place, key in enumerate(DIGITS) if place)]


EVERYWHERE: Final = (
    replace(bind("m", "app.monitor", "monitor"), show=False),
    bind("t", "app.next_setting('theme')"),
    bind("s", "app.next_setting('speed')"),
    replace(bind("question_mark", "app.reference('?')", "help"), show=False),
    bind("g", "app.reference('g')"),
    bind("c", "app.reference('c')"),
)
"""They work on every screen, and in dialogs."""


def step(index: int | None, by: int, count: int) -> int | None:
    """Moves round a ring of `count` places, entering it at the near end."""
    if not count:
        return None
    return (0 if by > 0 else count - 1) if index is None else (index + by) % count
