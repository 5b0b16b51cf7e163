"""The two themes, and the small language that painters use to name their colours.

A colour is a role (`lantern`) or a blend of two (`sky~glow~40`: 40% of the way to `glow`).
A pen is a colour, then optionally `on COLOUR` and attributes: `night on lantern bold`.
"""

from __future__ import annotations

from functools import cache
from math import dist
from typing import Final, NamedTuple

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color
from textual.theme import Theme

DARK: Final = "harvest-night"
LIGHT: Final = "harvest-day"


class Look(NamedTuple):
    dark: bool = True
    colours: str | None = "truecolor"
    """The terminal's colour system, as Rich names it. None is its own ink and paper."""


# Each role's colour by night, then by day.
_ROLES: Final = {
    "night": ("#120f14", "#f4ead3"),
    "panel": ("#1d1820", "#ebdebf"),
    "card": ("#272028", "#fcf6e6"),
    "lit": ("#3a2c26", "#fffdf5"),
    "edge": ("#54464a", "#b09c78"),
    "faint": ("#3d343c", "#d3c4a2"),
    "ash": ("#9c8f8a", "#6e604f"),
    "bone": ("#ece0c8", "#2b211a"),
    "straw": ("#d9bc7c", "#73541a"),
    "lantern": ("#ffb640", "#9c5200"),
    "blood": ("#f26a55", "#b0271a"),
    "moss": ("#9cc46e", "#3a6b1c"),
    "frost": ("#86b8d6", "#1f5f87"),
    "plum": ("#c79ae0", "#743f99"),
    "sky": ("#110f22", "#d5dcd8"),
    "glow": ("#4d2627", "#f7d9a0"),
    "mist": ("#27443f", "#cfe3c0"),
    "rime": ("#37476b", "#dfe8f5"),
    "snow": ("#242a3a", "#f7f7f4"),
    "reed": ("#4f6b45", "#8a9a55"),
    "sleet": ("#6f80a3", "#9fb0c8"),
    "dawn": ("#8f5528", "#fbd172"),
    "embers": ("#641d1a", "#e8a894"),
    "soil": ("#1f1613", "#e2cb9a"),
    "stubble": ("#80602f", "#a8853f"),
    "moon": ("#f0d398", "#e8a33d"),
    "shade": ("#0e0a0f", "#9a8c72"),
}
_BACKGROUND: Final = (
    "edge",
    "faint",
    "sky",
    "soil",
    "snow",
    "reed",
    "sleet",
    "stubble",
    "shade",
    "moon",
)


@cache
def _colour(name: str, dark: bool) -> Color:
    if "~" not in name:
        return Color.parse(_ROLES[name][not dark])
    start, end, percent = name.split("~")
    return _colour(start, dark).blend(_colour(end, dark), int(percent) / 100)


@cache
def style(pen: str, paper: str, look: Look) -> Style:
    ink, *words = pen.split()
    if words[:1] == ["on"]:
        paper = words[1]
    emphasis = Style(
        bold="bold" in words or None,
        italic="italic" in words or None,
        underline="underline" in words or None,
    )
    if look.colours is None:
        return emphasis + Style(reverse=ink == "night", dim=ink.split("~")[0] in _BACKGROUND)
    front, back = _colour(ink, look.dark), _colour(paper, look.dark)
    if look.colours == "256":
        return emphasis + Style.from_color(_of_256(front, 64), _of_256(back, 96))
    return emphasis + Style.from_color(front.rich_color, back.rich_color)


@cache
def _of_256(colour: Color, vivid: int) -> RichColor:
    """Rich's own rounding turns soft colours garish, so one that is not `vivid` becomes a grey."""
    first = 16 if max(colour.rgb) - min(colour.rgb) >= vivid else 231
    return RichColor.from_ansi(min(range(first, 256), key=lambda n: dist(_rgb(n), colour.rgb)))


@cache
def _rgb(number: int) -> tuple[int, int, int]:
    return RichColor.from_ansi(number).get_truecolor()


def theme(name: str) -> Theme:
    """The same colours for ordinary widgets, such as the Monitor's."""
    dark = name == DARK
    colours = {role: _colour(role, dark).hex for role in _ROLES}
    return Theme(
        name=name,
        dark=dark,
        primary=colours["lantern"],
        secondary=colours["frost"],
        accent=colours["straw"],
        warning=colours["lantern"],
        error=colours["blood"],
        success=colours["moss"],
        foreground=colours["bone"],
        background=colours["night"],
        surface=colours["panel"],
        panel=colours["card"],
    )
