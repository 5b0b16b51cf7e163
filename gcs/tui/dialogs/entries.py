"""What a screen hands to a dialog: the entries of a menu, topics, and piles of cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content

from gcs.tui.canvas import Hotspot
from gcs.tui.host import Host

if TYPE_CHECKING:
    from gcs.observation.values import ObservedCard


class MenuEntry(NamedTuple):
    key: str
    label: str
    act: Callable[[], None] | None
    """`None` while it cannot be chosen."""
    value: str = ""
    cycle: Callable[[int], None] | None = None
    """Steps the value back or forth."""


def cycling_entry(key: str, label: str, value: str, cycle: Callable[[int], None]) -> MenuEntry:
    return MenuEntry(key, label, lambda: cycle(1), value, cycle)


class Topic(NamedTuple):
    name: str
    style: str
    lines: Sequence[Content]
    hotspot: Hotspot | None = None
    """Where it is on the screen."""


class Pile(NamedTuple):
    name: str
    cards: Sequence[ObservedCard]
    note: str = ""
    becomes: Sequence[ObservedCard] = ()
    """What taking each card would turn it into."""
    tally: str = ""
    """For its tab, in place of the number of its cards."""


def toggled(ticked: Sequence[int], place: int, most: int) -> list[int]:
    """Ticks an option of a choice, or unticks it. One too many unticks the oldest."""
    return [one for one in ticked if one != place] if place in ticked else [*ticked, place][-most:]


def setting_entries(host: Host) -> list[MenuEntry]:
    def cycle(name: str, by: int) -> None:
        host.change_setting(name, host.settings.next(name, by))

    settings = host.settings
    return [
        cycling_entry("t", "Theme", settings.theme, partial(cycle, "theme")),
        cycling_entry("s", "Animation", settings.speed, partial(cycle, "speed")),
        cycling_entry("w", "Tips in battle", settings.tips, partial(cycle, "tips")),
    ]
