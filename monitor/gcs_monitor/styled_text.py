"""Styled text. Colours are the theme's, and whatever comes from a journal stays plain text."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import PurePath
from typing import Final

from textual.content import Content

from gcs.base.position import Position
from gcs.content.safe_text import printable

MUTED: Final = "$foreground 66%"
FAINT: Final = "$foreground 38%"
HIGHLIGHT: Final = "bold $primary"
HEADING: Final = "bold $accent"
BADGE: Final = "bold $background on $primary"
GOOD: Final = "$success"
BAD: Final = "$error"
SECONDARY: Final = "$secondary"
STRONG: Final = "bold"

Part = str | tuple[str, str] | Content
BLANK: Final = Content("")


def line(*parts: Part) -> Content:
    """Joins strings, `(string, style)` pairs and other lines."""
    return Content.assemble(*map(_safe, parts))


def _safe(part: Part) -> Part:
    if isinstance(part, Content):
        return part
    text, style = (part, "") if isinstance(part, str) else part
    text = printable(text).replace("\n", " ")
    return (text, style) if style else text


def joined(parts: Iterable[Part], between: str = " · ") -> Content:
    return line((between, FAINT)).join(line(part) for part in parts)


def fit(text: Content, width: int) -> Content:
    """Truncate or pad to exactly `width` cells."""
    return text.truncate(max(width, 0), ellipsis=True, pad=True)


def justified(left: Content, right: Content, width: int) -> Content:
    """One line with `right` aligned to the right. If both do not fit, it gets half the width."""
    if not right:
        return fit(left, width)
    right = right.truncate(max(width // 2, width - left.cell_length - 1), ellipsis=True)
    return line(fit(left, width - right.cell_length - 1), " ", right)


def wrapped(text: Content, width: int) -> list[Content]:
    """Wrap with a hanging indent."""
    if text.cell_length <= width:
        return [text]
    indent = min(len(text.plain) - len(text.plain.lstrip()), width // 2)
    rows = text[indent:].wrap(max(width - indent - 2, 1))
    return [row.pad_left(indent + 2 * bool(y)) for y, row in enumerate(rows)]


def place(origin: Position | None) -> str:
    """The file's name and the line, as in `cards.yaml:12`."""
    return f"{PurePath(origin.file).name}:{origin.line}" if origin and origin.line else ""


def check_mark(passed: bool | None) -> Content:
    return line(("·", FAINT) if passed is None else ("✓", GOOD) if passed else ("✗", f"bold {BAD}"))


def gauge(value: float, most: float, cells: int, style: str) -> Content:
    filled = min(cells, max(round(cells * value / most), value > 0)) if most > 0 else 0
    return line(("█" * filled, style), ("░" * (cells - filled), FAINT))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
