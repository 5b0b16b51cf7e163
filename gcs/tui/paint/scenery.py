"""The stubble field under an evening sky, behind every screen."""

from __future__ import annotations

import math
import random
from functools import lru_cache

from textual.geometry import Region

from gcs.tui.canvas import Canvas
from gcs.tui.paint.pixels import picture, stamp


@lru_cache(16)
def landscape(
    width: int, height: int, horizon: int, seed: str, busy: Region, glow: str = "glow"
) -> Canvas:
    """The soil starts at row `horizon`. Only the sky's colour is drawn inside `busy`."""
    canvas = Canvas(width, height)
    dice = random.Random(seed)
    for y in range(horizon):
        canvas.fill(Region(0, y, width, 1), f"sky~{glow}~{round(100 * ((y + 1) / horizon) ** 2)}")
    for y in range(horizon, height):
        depth = 100 * (y - horizon) // (height - horizon)
        canvas.fill(Region(0, y, width, 1), f"soil~night~{depth}")

    taken = [busy]

    def free(x: int, y: int, columns: int = 1, rows: int = 1) -> bool:
        return not any(area.overlaps(Region(x, y, columns, rows)) for area in taken)

    for _ in range(width * horizon // 55):
        x, y = dice.randrange(width), dice.randrange(max(1, horizon * 3 // 5))
        if free(x, y):
            canvas.put(x, y, dice.choice("··.˙·+"), f"sky~moon~{dice.choice((25, 40, 70))}")
    for name, top in (("moon", 1), ("small moon", 1), ("small moon", 0)):
        moon = picture(name)
        x = width - len(moon[0]) - max(2, width // 16)
        if free(x, top, len(moon[0]), len(moon)) and len(moon) * 2 < horizon:
            stamp(canvas, x, top, moon, "moon")
            taken.append(Region(x, top, len(moon[0]), len(moon)))
            for across, down in ((-4, 1), (-8, 2), (-11, 0), (-16, 1)):
                if free(x + across, top + down, 3):
                    canvas.put(x + across, top + down, "╮╭", "sky~ash~55")
            break

    swell = dice.random() * 6
    for x in range(width):
        rise = 2.2 + 1.4 * math.sin(x / 11 + swell) + 0.8 * math.sin(x / 4.3)
        canvas.put(x, horizon - 1, "▁▁▂▃▄"[int(rise)], "soil")
    for name, x in (("tree", 2), ("stook", 19), ("scarecrow", width - 15), ("stook", width - 25)):
        prop = picture(name)
        if free(x, horizon - len(prop), len(prop[0]), len(prop)):
            stamp(canvas, x, horizon - len(prop), prop, "shade")
    for y in range(horizon, height):
        fade = 15 + 70 * (y - horizon) // (height - horizon)
        for x in range(width):
            if dice.random() < 0.3 / (1 + (y - horizon) / 2) and free(x, y):
                canvas.put(x, y, dice.choice("╷╷,'╵ı/\\"), f"stubble~soil~{fade}")
    return canvas
