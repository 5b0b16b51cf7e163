"""A game's two themes, and the styles that name their colours.

A colour is a name from the game's palette (`accent`), its numbers (`#c08040`), or a blend of two
(`panel~accent~40`: 40% of the way to `accent`). A style is a colour, then optionally `on COLOUR`
and attributes: `background on accent bold`. In CSS, `accent` is `$game-accent`.
"""

from __future__ import annotations

from functools import cache, lru_cache
from math import dist
from typing import Final, NamedTuple

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color
from textual.content import Content, Span
from textual.theme import Theme

from gcs.base.looks import PLAIN_GAME, PLAIN_PALETTE, Game

DARK: Final = "night"
LIGHT: Final = "day"
_DIMMED: Final = ("border", "faint", "frame", "title")


class Look(NamedTuple):
    dark: bool = True
    colours: str | None = "truecolor"
    """The terminal's colour system, as Rich names it. None is its own two colours."""
    game: Game = PLAIN_GAME


@lru_cache(8192)
def _colour(name: str, dark: bool, game: Game) -> Color:
    if "~" in name:
        start, end, percent = name.rsplit("~", 2)
        return _colour(start, dark, game).blend(_colour(end, dark, game), int(percent) / 100)
    if name.startswith("#"):
        return Color.parse(name)
    return Color.parse(game.palette.get(name, PLAIN_PALETTE["muted"])[not dark])


@lru_cache(16384)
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
        # A colour that no screen names is a backdrop's or a picture's.
        is_dim = (name := ink.split("~")[0]) in _DIMMED or name not in PLAIN_PALETTE
        return emphasis + Style(reverse=ink == "background", dim=is_dim)
    front, back = (_colour(one, look.dark, look.game) for one in (ink, background))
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


def theme(name: str, game: Game) -> Theme:
    """The same colours for ordinary widgets, such as the Monitor's."""
    dark = name == DARK
    colours = {role: _colour(role, dark, game).hex for role in PLAIN_PALETTE}
    return Theme(
        name=f"{game.id or 'plain'}-{name}",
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

    def named(style: object) -> str:
        return " ".join(f"$game-{w}" if w in PLAIN_PALETTE else w for w in str(style).split())

    spans = [Span(start, end, named(style)) for start, end, style in text.spans]
    return Content(text.plain, spans)
