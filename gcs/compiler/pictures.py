"""Checks pictures, backdrops and colours, and every definition that names one."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from gcs.base.looks import TINT, Backdrop, Picture
from gcs.compiler.context import CompileContext
from gcs.content.definitions.pictures import QUOTE_IT, TRANSPARENT, BackdropDef, PictureDef
from gcs.content.limits import PICTURE_SIZE
from gcs.content.source import position_of

_MOST_PROPS = 4


class PictureCompiler:
    def __init__(self, context: CompileContext, palette: Collection[str]) -> None:
        self._context, self._report, self._palette = context, context.report, palette
        self._checked: set[int] = set()

    def compile_sections(self) -> None:
        content, library = self._context.content, self._context.library
        for id, picture in library.pictures.items():
            if picture is not None and (drawn := self.picture(picture)):
                content.pictures[str(id)] = replace(drawn, id=str(id))
        for id, backdrop in library.backdrops.items():
            if backdrop is not None:
                content.backdrops[str(id)] = self._backdrop(backdrop)

    def check_definitions(self) -> None:
        content = self._context.content
        drawn = (content.cards, content.items, content.relics, content.modifiers, content.units)
        for table in (*drawn, content.events):
            for spec in table.values():
                self.picture(spec.definition.picture)
        acts = [act for one in content.campaigns.values() for act in one.definition.acts]
        places = (content.encounters, content.events, content.campaigns)
        for place in (*(spec.definition for table in places for spec in table.values()), *acts):
            self.backdrop(place.backdrop)

    def backdrop(self, id: str | None) -> Backdrop | None:
        is_known = id is not None and self._context.symbols.check("backdrop", id)
        return self._context.content.backdrops.get(id or "") if is_known else None

    def picture(self, written: str | PictureDef | None) -> Picture | None:
        if isinstance(written, str):
            self._context.symbols.check("picture", written)
        elif written is not None:
            if _is_too_large(written):
                cause = f"this picture passes the limit of {PICTURE_SIZE} pixels each way"
                self._report.error(written.position, cause, "make it smaller")
                return None
            if id(written) not in self._checked and not written.has_errors:
                self._checked.add(id(written))
                self._check(written)
        return self._context.content.picture(written)

    def pictures(self, written: Iterable[str | PictureDef]) -> tuple[Picture, ...]:
        return tuple(filter(None, map(self.picture, written)))

    def _check(self, picture: PictureDef) -> None:
        error, at = self._report.error, picture.position
        if picture.png is not None:
            error(at, "a 'png' is read only from content that is in a file", "load it by its path")
        elif bool(picture.pixels) == bool(picture.art):
            error(at, "a picture needs one of 'pixels', 'art' and 'png'", "give it just one")
        elif picture.paint and not picture.art:
            error(at, "'paint' colours 'art', and this picture has none", "write it as 'pixels'")
        for key, colour in picture.colours.items():
            if not self.colour(colour):
                error(position_of(key), f"'{key}' needs a colour", QUOTE_IT)
            if len(key) != 1:
                error(position_of(key), f"'{key}' is not one character", "write one, such as r")
        self.colour(picture.colour)
        grid = picture.paint or picture.pixels or ""
        rest = sorted(set(grid) - {*picture.colours, *TRANSPARENT, "\n"})
        if picture.palette:
            for key in [key for key in rest if key.isalpha() and key not in self._palette][:1]:
                cause = f"the palette has no colour called '{key}'"
                error(position_of(grid, at), cause, "add it there, or to this picture's 'colours'")
        elif rest and picture.colours and picture.colour is None:
            fix = "add it to 'colours', or give a 'colour' for all the rest"
            error(position_of(grid, at), f"the character '{rest[0]}' has no colour", fix)

    def colour(self, colour: str | None) -> str:
        for name in (colour or "").split("~")[:2]:
            is_known = not name or name.startswith("#") or name in self._palette
            if not (is_known or name == colour == TINT or self._report.may_be_unread(name)):
                hint = self._report.suggest(name, self._palette)
                fix = (
                    hint
                    if hint.endswith("?")
                    else 'add it to the game\'s palette, or write "#c08040"'
                )
                self._report.error(position_of(colour), f"unknown colour '{name}'", fix)
        return str(colour or "")

    def _plain_colour(self, colour: str | None) -> str:
        """One that the backdrop blends with others."""
        if colour == TINT or "~" in (colour or ""):
            fix = 'write one such as "#c08040", or a name from the palette'
            self._report.error(position_of(colour), f"a backdrop cannot use '{colour}' here", fix)
        return self.colour(colour)

    def _backdrop(self, written: BackdropDef) -> Backdrop:
        usual, colour = Backdrop(), self._plain_colour
        if len(written.props) > _MOST_PROPS:
            cause = f"a backdrop has room for {_MOST_PROPS} props"
            self._report.error(position_of(written.props[_MOST_PROPS]), cause, "remove this one")
        (top, glow), (near, far) = written.sky or usual.sky, written.ground or usual.ground
        return Backdrop(
            sky=(colour(top), colour(glow)),
            ground=(colour(near), colour(far)),
            hills=written.hills,
            stars=colour(written.stars),
            marks="".join(written.marks.split()),
            marks_colour=colour(written.marks_colour) or usual.marks_colour,
            above=self.pictures(written.above),
            props=self.pictures(written.props),
            picture=self.picture(written.picture),
        )


def _is_too_large(picture: PictureDef) -> bool:
    rows = (picture.art or picture.pixels or "").splitlines()
    return max(len(rows), *map(len, rows), 0) > PICTURE_SIZE
