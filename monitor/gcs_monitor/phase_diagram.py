"""Draws the phase table as a diagram."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby, pairwise
from typing import Final

from textual.content import Content
from textual.geometry import Region

from gcs.base.phases import BATTLE_LOST, BATTLE_WON, NONE, OUTCOMES, TRANSITIONS, BattlePhase
from gcs_monitor.styled_text import BAD, FAINT, GOOD, MUTED, line

_IN_BATTLE: Final[list[BattlePhase]] = [
    phase for phase in TRANSITIONS if phase not in (NONE, *OUTCOMES)
]
_ABOVE, _BETWEEN, _BELOW = 0, 4, 8
"""The rows for connecting lines: above, between and below the two rows of boxes."""
_JOINTS: Final = {
    frozenset(sides): glyph
    for sides, glyph in zip(
        ("lr", "ud", "rd", "ld", "ur", "ul", "udr", "udl", "lrd", "lru", "udlr"),
        "─│╭╮╰╯├┤┬┴┼",
        strict=True,
    )
}
_SIDES: Final = {(1, 0): ("r", "l"), (-1, 0): ("l", "r"), (0, 1): ("d", "u"), (0, -1): ("u", "d")}
_HEADS: Final = {"r": "▶", "l": "◀", "d": "▼", "u": "▲"}

Point = tuple[int, int]


def diagram(
    width: int, current: BattlePhase, taken: Collection[tuple[BattlePhase, BattlePhase]]
) -> list[Content]:
    """`taken` are the transitions to highlight. The current phase has a heavy frame."""
    boxes = _boxes(width)
    sides: dict[Point, set[str]] = {}
    cells: dict[Point, tuple[str, str]] = {}
    lit: set[Point] = set()
    heads: dict[Point, str] = {}
    for phase, box in boxes.items():
        corners = [(box.x, box.y), (box.right - 1, box.y), (box.right - 1, box.y + 2)]
        _trace(sides, [*corners, (box.x, box.y + 2), corners[0]])
        for following in TRANSITIONS[phase]:
            points, heading = _trace(sides, _route(boxes, phase, following))
            heads[points[-1]] = _HEADS[heading]
            if (phase, following) in taken:
                lit.update(points)
    for point, joined in sides.items():
        glyph = heads.get(point) or _JOINTS[frozenset(joined)]
        cells[point] = glyph, "$primary" if point in lit else MUTED if point in heads else FAINT
    visited = {following for _, following in taken}
    for phase, box in boxes.items():
        colour = {BATTLE_WON: GOOD, BATTLE_LOST: BAD}.get(phase, "$primary")
        style = "$foreground" if phase in visited else MUTED
        if phase is current:
            style, inside = f"bold $background on {colour}", box.width - 2
            frame = (f"┏{'━' * inside}┓", f"┃{' ' * inside}┃", f"┗{'━' * inside}┛")
            for y, row in enumerate(frame, box.y):
                for x, glyph in enumerate(row, box.x):
                    cells[x, y] = heads.get((x, y), glyph), colour
        for x, letter in enumerate(phase.center(box.width - 2), box.x + 1):
            cells[x, box.y + 1] = letter, style
    right = boxes[_IN_BATTLE[-1]].right
    return [
        _row([cells.get((x, y), (" ", "")) for x in range(right)]).pad_left(
            max(0, (width - right) // 2)
        )
        for y in range(_BELOW + 1)
    ]


def _row(cells: list[tuple[str, str]]) -> Content:
    runs = groupby(cells, key=lambda cell: cell[1])
    return line(*(("".join(glyph for glyph, _ in run), style) for style, run in runs))


def _boxes(width: int) -> dict[BattlePhase, Region]:
    spare = width - sum(len(phase) + 2 for phase in _IN_BATTLE)
    pad = max(0, min(spare // 20, 3))
    gap = max(1, min((spare - 2 * pad * len(_IN_BATTLE)) // len(_IN_BATTLE), 7))
    boxes, x = {}, 0
    for phase in _IN_BATTLE:
        boxes[phase] = Region(x, _ABOVE + 1, len(phase) + 2 + 2 * pad, 3)
        x = boxes[phase].right + gap
    for phase, under in (
        (NONE, _IN_BATTLE[0]),
        (BATTLE_WON, _IN_BATTLE[2]),
        (BATTLE_LOST, _IN_BATTLE[3]),
    ):
        boxes[phase] = Region(boxes[under].x, _BETWEEN + 1, len(phase) + 2 + 2 * pad, 3)
    return boxes


def _route(boxes: dict[BattlePhase, Region], start: BattlePhase, end: BattlePhase) -> list[Point]:
    a, b = boxes[start], boxes[end]
    from_x, to_x = a.x + a.width // 2, b.x + b.width // 2
    if end in OUTCOMES:
        return [
            (from_x + 2, a.y + 2),
            (from_x + 2, _BETWEEN),
            (to_x - 1, _BETWEEN),
            (to_x - 1, b.y),
        ]
    if start is NONE:
        return [(from_x, a.y), (from_x, b.y + 2)]
    if start is BATTLE_WON:
        return [(a.x, a.y + 1), (b.right, b.y + 1)]
    if end is NONE:
        return [(from_x, a.y + 2), (from_x, _BELOW), (to_x, _BELOW), (to_x, b.y + 2)]
    if b.x < a.x:
        return [(from_x, a.y), (from_x, _ABOVE), (to_x, _ABOVE), (to_x, b.y)]
    return [(a.right - 1, a.y + 1), (b.x - 1, b.y + 1)]


def _trace(sides: dict[Point, set[str]], corners: list[Point]) -> tuple[list[Point], str]:
    """Notes which sides of each cell a line joins. Returns its cells and its last heading."""
    points, out = [corners[0]], ""
    for (x, y), end in pairwise(corners):
        dx, dy = (end[0] > x) - (end[0] < x), (end[1] > y) - (end[1] < y)
        while (x, y) != end:
            out, back = _SIDES[dx, dy]
            sides.setdefault((x, y), set()).add(out)
            x, y = x + dx, y + dy
            sides.setdefault((x, y), set()).add(back)
            points.append((x, y))
    return points, out
