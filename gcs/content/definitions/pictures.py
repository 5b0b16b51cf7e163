"""Pictures and backdrops."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Annotated, Any, Final, TypeAlias

from gcs.base.looks import TINT, Picture
from gcs.base.meta import NO_META
from gcs.content.faults import Fault
from gcs.content.fields import ById, FreeData, Many, Name, Positive, Text, read_by, word
from gcs.content.model import NO_ENTRIES, Definition
from gcs.content.parse_context import ParseContext
from gcs.content.source import Scalar

TRANSPARENT: Final = ". "
QUOTE_IT: Final = 'put it in quotes, as in "#c08040": without them, # starts a comment'
_PART: Final = r"(#[0-9a-f]{6}|#[0-9a-f]{3}|[^\W\d][\w-]*)"
_COLOUR: Final = re.compile(rf"{_PART}(~{_PART}~(100|[0-9]{{1,2}}))?", re.IGNORECASE)


def _read_colour(node: Any, context: ParseContext) -> Scalar:
    if node is None:
        raise Fault(f"{context.what} needs a colour, and has none", QUOTE_IT)
    colour = word(node, context, "a colour")
    if not _COLOUR.fullmatch(colour):
        fix = 'write one such as "#c08040", a name from the palette, or a blend: accent~panel~40'
        raise Fault(f"'{colour}' is not a colour", fix)
    return colour


def _read_two_colours(node: Any, context: ParseContext) -> tuple[Scalar, Scalar]:
    if not isinstance(node, list):
        return (colour := _read_colour(node, context)), colour
    if len(node) != 2:
        raise Fault(
            f"{context.what} is one colour, or a list of two", 'write ["#102030", "#405060"]'
        )
    return _read_colour(node[0], context), _read_colour(node[1], context)


Colour: TypeAlias = Annotated[Scalar, read_by(_read_colour, str)]
TwoColours: TypeAlias = Annotated[
    tuple[Scalar, Scalar], read_by(_read_two_colours, str | tuple[str, str])
]


class PictureDef(Definition):
    """A picture in colour: of `pixels`, of `art`, or from a `png`. Rows alone are its `pixels`."""

    pixels: Name | None = None
    """Rows of characters, one for each pixel. Two pixels fill a cell. A dot or a space is clear."""
    art: Name | None = None
    """In place of `pixels`: a few lines of text, drawn as they are."""
    paint: Name | None = None
    """With `art`: rows of characters, each of which colours the character in its place."""
    colours: ById[Colour] = NO_ENTRIES
    """The colour of each character of `pixels` or `paint`."""
    colour: Colour | None = None
    """The colour of all the rest. Defaults to `tint`, which the screen picks."""
    palette: bool = False
    """Each letter that `colours` leaves out is the palette's colour of that name."""
    png: Text | None = None
    """In place of `pixels`: the path of a PNG file, from this file's folder."""
    width: Positive | None = None
    """With `png`: how many pixels wide to make it."""
    meta: FreeData = NO_META
    """Any data of your own. gcs only passes it on."""

    @classmethod
    def expand(cls, node: object) -> object:
        return {"pixels": node} if isinstance(node, str) else node

    @cached_property
    def drawn(self) -> Picture:
        art, rest = tuple((self.art or "").splitlines()), str(self.colour or TINT)
        keys = ((self.paint if art else self.pixels) or "").splitlines()
        height, width = len(art or keys), max(map(len, art or keys), default=0)
        known = dict.fromkeys(TRANSPARENT, rest if art else "")
        if self.palette:
            known |= {key: key for key in set("".join(keys)) if key.isalpha()}
        known |= {key: str(colour) for key, colour in self.colours.items()}
        rows = [*keys, *[""] * height][:height]
        return Picture(
            "",
            tuple(tuple(known.get(key, rest) for key in row.ljust(width)[:width]) for row in rows),
            art,
        )


def _read_picture(node: Any, context: ParseContext) -> Scalar | PictureDef:
    is_id = isinstance(node, Scalar) and "\n" not in node
    return node if is_id else PictureDef.read(node, context)


PictureRef: TypeAlias = Annotated[Scalar | PictureDef, read_by(_read_picture, str | PictureDef)]


class BackdropDef(Definition):
    """What lies behind a screen: a sky over the ground, or one `picture` that fills it."""

    sky: TwoColours | None = None
    """Its colour at the top, and at the horizon."""
    ground: TwoColours | None = None
    """Its colour at the horizon, and at the bottom."""
    hills: bool = False
    """Whether the horizon rises and falls."""
    stars: Colour | None = None
    """Puts stars of this colour in the sky."""
    marks: Text = ""
    """Characters to scatter over the ground."""
    marks_colour: Colour | None = None
    """Their colour."""
    above: Many[PictureRef] = ()
    """For the sky, such as a moon. The first that fits is drawn."""
    props: Many[PictureRef] = ()
    """Up to four that stand on the horizon, from left to right, wherever there is room."""
    picture: PictureRef | None = None
    """It is stretched to fill the backdrop, and dimmed behind text."""
    meta: FreeData = NO_META
    """Any data of your own. gcs only passes it on."""
