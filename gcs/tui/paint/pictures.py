"""Draws a picture at the size that there is room for, two pixels to a cell."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from rich.cells import cell_len

from gcs.base.looks import TINT, Picture
from gcs.tui.canvas import Canvas

Pixels = tuple[tuple[str, ...], ...]


class Sprite(NamedTuple):
    width: int
    height: int
    cells: tuple[tuple[int, int, str, str, str], ...]
    """Each has its column, its row, its character, its colour, and any colour behind it."""


NO_SPRITE: Final = Sprite(0, 0, ())


@lru_cache(512)
def fitted(picture: Picture, columns: int, rows: int, scale: int = 1) -> Sprite:
    """Pixels are scaled, down to fit or up to `scale` times. Text is cut at the top and right."""
    if picture.art:
        return _of_art(picture, columns, rows)
    height, width = len(picture.colours), len(picture.colours[0])
    factor = max(min(scale, columns / width, 2 * rows / height), 0)
    factor = int(factor) or factor
    return _of_pixels(resized(picture, int(width * factor), int(height * factor)))


@lru_cache(64)
def of_text(art: tuple[str, ...]) -> Picture | None:
    return Picture("", tuple((TINT,) * len(row) for row in art), art) if art else None


def _of_art(picture: Picture, columns: int, rows: int) -> Sprite:
    lines = [*zip(picture.art, picture.colours, strict=True)][-rows:] if rows > 0 else []
    cells = []
    for y, (text, colours) in enumerate(lines):
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        for place in range(start, end):
            # A mark with no width, such as an accent, goes with the character before it.
            marks = next((n for n, c in enumerate(text[place + 1 :] + " ") if cell_len(c)), 0)
            x, character = cell_len(text[:place]), text[place : place + 1 + marks]
            if cell_len(text[place]) and x + cell_len(character) <= columns:
                cells.append((x, y, character, colours[place], ""))
    width = min(columns, max((cell_len(text) for text, _ in lines), default=0))
    return Sprite(width, len(lines), tuple(cells))


@lru_cache(16)
def resized(picture: Picture, width: int, height: int) -> Pixels:
    """Each new pixel takes the commonest colour under it, so that edges stay sharp."""
    old = picture.colours

    def parts(size: int, count: int) -> list[slice]:
        starts = [place * size // count for place in range(count + 1 if count else 0)]
        return [slice(a, max(b, a + 1)) for a, b in pairwise(starts)]

    def commonest(rows: slice, columns: slice) -> str:
        under = [colour for row in old[rows] for colour in row[columns]]
        drawn = Counter(filter(None, under))
        return drawn.most_common(1)[0][0] if 2 * drawn.total() >= len(under) else ""

    across = parts(len(old[0]), width)
    return tuple(tuple(commonest(y, x) for x in across) for y in parts(len(old), height))


def _of_pixels(pixels: Pixels) -> Sprite:
    width = len(pixels[0]) if pixels else 0
    # An odd picture stands on its last row.
    pixels = (("",) * width,) * (len(pixels) % 2) + pixels
    cells = []
    for y, pair in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        for x, (top, bottom) in enumerate(zip(*pair, strict=True)):
            if top or bottom:
                # As a background, a full cell has no seams in terminals that space their lines.
                character = "█" if top == bottom else "▀" if top else "▄"
                cells.append((x, y, character, top or bottom, top and bottom))
    return Sprite(width, len(pixels) // 2, tuple(cells))


def draw(canvas: Canvas, x: int, y: int, sprite: Sprite, tint: str, mix: int = 0) -> None:
    """`tint` may be a whole style. Every colour goes `mix` percent of the way to its colour."""
    colour, _, emphasis = tint.partition(" ")

    def shown(own: str) -> str:
        if own == TINT or mix == 100:
            return colour
        return f"{own}~{colour}~{mix}" if mix else own

    for across, down, character, ink, behind in sprite.cells:
        style = f"{shown(ink)} on {shown(behind)}" if behind else f"{shown(ink)} {emphasis}".strip()
        canvas.put(x + across, y + down, character, style)
