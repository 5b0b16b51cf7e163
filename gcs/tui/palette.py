"""The two themes, and the styles that name their colours.

A colour is a role (`accent`) or a blend of two (`sky~glow~40`: 40% of the way to `glow`).
A style is a colour, then optionally `on COLOUR` and attributes: `background on accent bold`.
In CSS, the role `accent` is `$game-accent`.
"""

from __future__ import annotations

from functools import cache
from math import dist
from typing import Final, NamedTuple

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color
from textual.content import Content, Span
from textual.theme import Theme

DARK: Final = "harvest-night"
LIGHT: Final = "harvest-day"


class Look(NamedTuple):
    dark: bool = True
    colours: str | None = "truecolor"
    """The terminal's colour system, as Rich names it. None is its own two colours."""


# Each role's colour by night, then by day.
_ROLES: Final = {
    "background": ("#120f14", "#f4ead3"),
    "panel": ("#1d1820", "#ebdebf"),
    "card": ("#272028", "#fcf6e6"),
    "highlight": ("#3a2c26", "#fffdf5"),
    "border": ("#54464a", "#b09c78"),
    "faint": ("#3d343c", "#d3c4a2"),
    "muted": ("#9c8f8a", "#6e604f"),
    "text": ("#ece0c8", "#2b211a"),
    "heading": ("#d9bc7c", "#73541a"),
    "accent": ("#ffb640", "#9c5200"),
    "danger": ("#f26a55", "#b0271a"),
    "good": ("#9cc46e", "#3a6b1c"),
    "info": ("#86b8d6", "#1f5f87"),
    "secondary": ("#c79ae0", "#743f99"),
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
_DIMMED: Final = (
    "border",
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
def rich_style(style: str, background: str, look: Look) -> Style:
    ink, *words = style.split()
    if words[:1] == ["on"]:
        background = words[1]
    emphasis = Style(
        bold="bold" in words or None,
        italic="italic" in words or None,
        underline="underline" in words or None,
    )
    if look.colours is None:
        return emphasis + Style(reverse=ink == "background", dim=ink.split("~")[0] in _DIMMED)
    front, back = _colour(ink, look.dark), _colour(background, look.dark)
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
        primary=colours["accent"],
        secondary=colours["info"],
        accent=colours["heading"],
        warning=colours["accent"],
        error=colours["danger"],
        success=colours["good"],
        foreground=colours["text"],
        background=colours["background"],
        surface=colours["panel"],
        panel=colours["card"],
        variables={f"game-{role}": colour for role, colour in colours.items()},
    )


def for_widget(text: Content) -> Content:
    """The same text, with each role named as the theme's variable."""
    spans = [
        Span(start, end, " ".join(f"$game-{w}" if w in _ROLES else w for w in str(style).split()))
        for start, end, style in text.spans
    ]
    return Content(text.plain, spans)
