"""Where the units of a battle with lanes are drawn: each opposite the one that it faces."""

from __future__ import annotations

from typing import Final

from textual.content import Content
from textual.geometry import Region

from gcs.tui.canvas import DASHED, Canvas

_WIDEST: Final = 30
_TALLEST: Final = 7


def lane_places(area: Region, lanes: int) -> dict[tuple[int, int], Region]:
    """By side and lane. The enemies' row is the upper one."""
    columns = min(_WIDEST, area.width // lanes)
    near = min(_TALLEST, area.height // 2)
    far = min(_TALLEST, area.height - near)
    left, top = (area.width - columns * lanes) // 2, (area.height - near - far) // 2
    return {
        (side, lane): Region(left + (lane - 1) * columns, y, columns, rows)
        for side, y, rows in ((1, top, far), (0, top + far, near))
        for lane in range(1, lanes + 1)
    }


def paint_empty_lane(canvas: Canvas, place: Region, lane: int) -> None:
    canvas.box(place, "faint", "background", DASHED)
    label = Content.styled(f"lane {lane}" if place.width > 8 else str(lane), "muted")
    canvas.centre(place, place.y + (place.height - 1) // 2, label)
