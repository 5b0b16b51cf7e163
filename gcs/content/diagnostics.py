"""Faults and warnings about content, gathered so that one run reports them all."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from typing import Literal
from unicodedata import combining, east_asian_width

from gcs.base.position import Position

Severity = Literal["error", "warning", "note"]

_QUOTE_WIDTH = 100
_LONGEST_MESSAGE = 700
_LONGEST_NAME = 80


@dataclass(frozen=True, order=True)
class Diagnostic:
    position: Position
    severity: Severity
    cause: str
    fix: str = ""
    source_line: str = ""

    def __str__(self) -> str:
        lines = [f"{self.position}: {self.severity}: {self.cause}"]
        if self.source_line:
            lines += _quote(self.source_line, self.position.column - 1)
        if self.fix:
            lines.append(f"    fix: {self.fix}")
        return "\n".join(lines)

    def as_json(self) -> dict[str, str | int]:
        return {
            **self.position._asdict(),
            "severity": self.severity,
            "message": self.cause,
            "fix": self.fix,
            "source_line": _quote(self.source_line, self.position.column - 1)[0][4:],
        }


def _quote(line: str, index: int) -> list[str]:
    """The part of a line around `index`, and a caret under it."""
    start = max(0, min(index - _QUOTE_WIDTH // 2, len(line) - _QUOTE_WIDTH))
    end = start + _QUOTE_WIDTH
    before = "..." * (start > 0) + line[start:index]
    cells = sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in before)
    return [f"    {before}{line[index:end]}{'...' * (end < len(line))}", f"    {' ' * cells}^"]


class ContentError(Exception):
    """Content that cannot be loaded. `diagnostics` holds every fault that was found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


@dataclass
class Report:
    """Collects diagnostics. `sources` holds each file's lines, so that they can be quoted."""

    sources: dict[str, list[str]] = field(default_factory=dict)
    errors: int = 0
    """How many faults have been reported, repeats included."""
    _found: set[Diagnostic] = field(default_factory=set)
    _unread_words: set[str] = field(default_factory=set)
    _unread_unknown: bool = False
    _comparisons_left: int = 100_000

    def error(self, position: Position, cause: str, fix: str = "") -> None:
        self.errors += 1
        self._add(position, "error", cause, fix)

    def warn(self, position: Position, cause: str, fix: str = "") -> None:
        self._add(position, "warning", cause, fix)

    def note(self, position: Position, cause: str) -> None:
        self._add(position, "note", cause, "")

    def mark_unread(self, text: str | None) -> None:
        """Note text whose definitions an error kept from loading. `None` is an unreadable file."""
        self._unread_unknown |= text is None
        self._unread_words.update(re.findall(r"\w+", text or ""))

    def may_be_unread(self, id: str) -> bool:
        """Whether `id` may be defined in unread text, so that "unknown id" would mislead."""
        words = re.findall(r"\w+", id)
        return self._unread_unknown or (bool(words) and self._unread_words.issuperset(words))

    def suggest(self, name: str, known: Collection[str]) -> str:
        """`suggest` with a budget: thousands of unknown ids among thousands would take minutes."""
        if len(known) > 100:
            self._comparisons_left -= len(known)
            if self._comparisons_left < 0:
                return "define it, or check its spelling"
        return suggest(name, known) or "define it, or check its spelling"

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        # The same fault may be met twice, as when a card's upgrade inherits it.
        distinct = {(one.position, one.cause): one for one in sorted(self._found)}
        return tuple(distinct.values())

    def _add(self, position: Position, severity: Severity, cause: str, fix: str) -> None:
        lines = self.sources.get(position.file, [])
        line = lines[position.line - 1] if 0 < position.line <= len(lines) else ""
        self._found.add(Diagnostic(position, severity, _one_line(cause), _one_line(fix), line))


def _one_line(message: str) -> str:
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:100]}...{message[-100:]}"
    return message.replace("\n", " ").strip()


def nearest(name: str, known: Iterable[str], likeness: float = 0.55) -> str | None:
    spellings = {one[:_LONGEST_NAME].lower(): one for one in known}
    found = get_close_matches(name[:_LONGEST_NAME].lower(), spellings, n=1, cutoff=likeness)
    return spellings[found[0]] if found else None


def _is_likely(typed: str, meant: str) -> bool:
    """Whether one is a slip of the fingers from the other, or a longer or shorter form of it."""
    short, long = sorted((typed[:_LONGEST_NAME].lower(), meant[:_LONGEST_NAME].lower()), key=len)
    blocks = SequenceMatcher(None, short, long).get_matching_blocks()
    slips = len(long) - sum(block.size for block in blocks)
    return slips <= max(len(long) // 3, 1) or short in long or sorted(short) == sorted(long)


def suggest(name: str, known: Iterable[str]) -> str:
    """Word the fix for an unknown name: the nearest known one, or else a short list."""
    names = list(dict.fromkeys(known))
    if (meant := nearest(name, names)) is not None and _is_likely(name, meant):
        return f"did you mean '{meant}'?"
    return f"use one of: {', '.join(sorted(names))}" if 0 < len(names) <= 40 else ""
