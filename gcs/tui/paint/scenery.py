"""Paints a backdrop, behind a screen or a battle's field."""

from __future__ import annotations

import math
import random
from collections.abc import Callable
from functools import lru_cache
from typing import Final

from textual.geometry import Region

from gcs.base.looks import TINT, Backdrop, Picture
from gcs.tui.canvas import Canvas
from gcs.tui.paint.pictures import draw, fitted, resized

_DIMMED_BY: Final = 72
"""The percentage by which a picture fades where text will stand on it."""


def backdrop(canvas: Canvas, horizon: int, busy: Region, glow: str = "") -> None:
    """The canvas's own, between the header and the footer. `glow` recolours the horizon."""
    size, look = (canvas.width, canvas.height - 2), canvas.backdrop
    look = look._replace(sky=(look.sky[0], glow)) if glow else look
    canvas.blit(0, 1, landscape(*size, horizon - 1, "road", busy.translate((0, -1)), look))


@lru_cache(16)
def landscape(
    width: int, height: int, horizon: int, seed: str, busy: Region, look: Backdrop
) -> Canvas:
    """The ground starts at row `horizon`. Nothing that would hinder reading is inside `busy`."""
    canvas, rng, taken = Canvas(width, height), random.Random(seed), [busy]
    (sky, glow), (ground, far) = look.sky, look.ground
    for y in range(horizon):
        canvas.fill(Region(0, y, width, 1), f"{sky}~{glow}~{round(100 * ((y + 1) / horizon) ** 2)}")
    for y in range(horizon, height):
        depth = 100 * (y - horizon) // (height - horizon)
        canvas.fill(Region(0, y, width, 1), f"{ground}~{far}~{depth}")
    if look.picture is not None:
        _fill(canvas, look.picture, busy)

    def free(x: int, y: int, columns: int = 1, rows: int = 1) -> bool:
        return not any(area.overlaps(Region(x, y, columns, rows)) for area in taken)

    for _ in range(width * horizon // 55 if look.stars else 0):
        x, y = rng.randrange(width), rng.randrange(max(1, horizon * 3 // 5))
        if free(x, y):
            canvas.put(x, y, rng.choice("··.˙·+"), f"{sky}~{look.stars}~{rng.choice((25, 40, 70))}")
    for picture, top in ((one, top) for top in (1, 0) for one in look.above):
        sprite = fitted(picture, width, height)
        x = width - sprite.width - max(2, width // 16)
        if free(x, top, sprite.width, sprite.height) and sprite.height * 2 < horizon:
            draw(canvas, x, top, sprite, "title")
            taken.append(Region(x, top, sprite.width, sprite.height + 1))
            break
    swell = rng.random() * 6
    for x in range(width if look.hills else 0):
        rise = 2.2 + 1.4 * math.sin(x / 11 + swell) + 0.8 * math.sin(x / 4.3)
        canvas.put(x, horizon - 1, "▁▁▂▃▄"[int(rise)], ground)
    _props(canvas, look, horizon, free)
    for y in range(horizon, height if look.marks else 0):
        fade = 15 + 70 * (y - horizon) // (height - horizon)
        for x in range(width):
            if rng.random() < 0.3 / (1 + (y - horizon) / 2) and free(x, y):
                canvas.put(x, y, rng.choice(look.marks), f"{look.marks_colour}~{ground}~{fade}")
    return canvas


def _props(canvas: Canvas, look: Backdrop, horizon: int, free: Callable[..., bool]) -> None:
    """The first half stand from the left edge inwards, and the rest from the right."""
    sprites = [fitted(one, canvas.width // 4, canvas.height) for one in look.props]
    half = (len(sprites) + 1) // 2
    for side, row in enumerate((sprites[:half], sprites[half:][::-1])):
        margin = 2
        for sprite in row:
            x, y = canvas.width - margin - sprite.width if side else margin, horizon - sprite.height
            if y >= 0 and free(x, y, sprite.width, sprite.height):
                draw(canvas, x, y, sprite, "faint")
            margin += sprite.width + 2


def _fill(canvas: Canvas, picture: Picture, busy: Region) -> None:
    """Each cell's background is its lower pixel, dimmed, so that text can stand anywhere."""
    if picture.art:
        sprite = fitted(picture, canvas.width, canvas.height)
        draw(canvas, (canvas.width - sprite.width) // 2, 0, sprite, "faint")
        return
    pixels = resized(picture, canvas.width, 2 * canvas.height)
    for y, pair in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        for x, both in enumerate(zip(*pair, strict=True)):
            top, bottom = (
                "faint" if one == TINT else one or canvas.background_at(x, y) for one in both
            )
            canvas.set_background(x, y, f"{bottom}~background~{_DIMMED_BY}")
            if not busy.contains(x, y):
                canvas.put(x, y, "▀", f"{top} on {bottom}")
