"""The stubble field under an evening sky, behind every screen."""

from __future__ import annotations

import math
import random
from functools import lru_cache
from typing import Final, NamedTuple

from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint.pixels import picture, stamp


class Season(NamedTuple):
    glow: str
    ground: str
    growth: str
    props: tuple[str, str, str]


_SEASONS: Final = (
    Season("glow", "soil", "stubble", ("tree", "stook", "scarecrow")),
    Season("mist", "soil", "reed", ("mill", "stook", "tree")),
    Season("rime", "snow", "sleet", ("tree", "sapling", "fir")),
)
"""Each act has the next."""


def backdrop(canvas: Canvas, act: int, horizon: int, busy: Region, glow: str = "") -> None:
    """A landscape between the header and the footer."""
    size = (canvas.width, canvas.height - 2)
    canvas.blit(0, 1, landscape(*size, horizon - 1, "road", busy.translate((0, -1)), act, glow))


@lru_cache(16)
def landscape(
    width: int, height: int, horizon: int, seed: str, busy: Region, act: int = 1, glow: str = ""
) -> Canvas:
    """The soil starts at row `horizon`. Only the sky's colour is drawn inside `busy`."""
    canvas = Canvas(width, height)
    rng = random.Random(seed)
    season = _SEASONS[(act - 1) % len(_SEASONS)]
    glow, ground, (left, small, right) = glow or season.glow, season.ground, season.props
    for y in range(horizon):
        canvas.fill(Region(0, y, width, 1), f"sky~{glow}~{round(100 * ((y + 1) / horizon) ** 2)}")
    for y in range(horizon, height):
        depth = 100 * (y - horizon) // (height - horizon)
        canvas.fill(Region(0, y, width, 1), f"{ground}~background~{depth}")

    taken = [busy]

    def free(x: int, y: int, columns: int = 1, rows: int = 1) -> bool:
        return not any(area.overlaps(Region(x, y, columns, rows)) for area in taken)

    for _ in range(width * horizon // 55):
        x, y = rng.randrange(width), rng.randrange(max(1, horizon * 3 // 5))
        if free(x, y):
            canvas.put(x, y, rng.choice("··.˙·+"), f"sky~moon~{rng.choice((25, 40, 70))}")
    for name, top in (("moon", 1), ("small moon", 1), ("small moon", 0)):
        moon = picture(name)
        x = width - len(moon[0]) - max(2, width // 16)
        if free(x, top, len(moon[0]), len(moon)) and len(moon) * 2 < horizon:
            stamp(canvas, x, top, moon, "moon")
            taken.append(Region(x, top, len(moon[0]), len(moon) + 1))
            for across, down in ((-4, 1), (-8, 2), (-11, 0), (-16, 1)):
                if free(x + across, top + down, 3):
                    canvas.put(x + across, top + down, "╮╭", "sky~muted~55")
            break

    swell = rng.random() * 6
    for x in range(width):
        rise = 2.2 + 1.4 * math.sin(x / 11 + swell) + 0.8 * math.sin(x / 4.3)
        canvas.put(x, horizon - 1, "▁▁▂▃▄"[int(rise)], ground)
    for name, x in ((left, 2), (small, 19), (right, width - 16), (small, width - 25)):
        prop = picture(name)
        if free(x, horizon - len(prop), len(prop[0]), len(prop)):
            stamp(canvas, x, horizon - len(prop), prop, "shade")
    for y in range(horizon, height):
        fade = 15 + 70 * (y - horizon) // (height - horizon)
        for x in range(width):
            if rng.random() < 0.3 / (1 + (y - horizon) / 2) and free(x, y):
                canvas.put(x, y, rng.choice("╷╷,'╵ı/\\"), f"{season.growth}~{ground}~{fade}")
    return canvas
