"""Faults and warnings about content, gathered so that one run reports them all."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal

from gcs.content.source import Position

Severity = Literal["error", "warning", "note"]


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
            lines += [f"    {self.source_line}", " " * (3 + self.position.column) + "^"]
        if self.fix:
            lines.append(f"    fix: {self.fix}")
        return "\n".join(lines)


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

    def error(self, position: Position, cause: str, fix: str = "") -> None:
        self.errors += 1
        self._add(position, "error", cause, fix)

    def warn(self, position: Position, cause: str, fix: str = "") -> None:
        self._add(position, "warning", cause, fix)

    def note(self, position: Position, cause: str) -> None:
        self._add(position, "note", cause, "")

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found))

    def _add(self, position: Position, severity: Severity, cause: str, fix: str) -> None:
        lines = self.sources.get(position.file, [])
        line = lines[position.line - 1] if 0 < position.line <= len(lines) else ""
        self._found.add(Diagnostic(position, severity, cause, fix, line))


def suggest(name: str, known: Iterable[str]) -> str:
    """Word the fix for an unknown name: the nearest known one, or else a short list."""
    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1, cutoff=0.55):
        return f"did you mean '{nearest[0]}'?"
    return f"use one of: {', '.join(names)}" if 0 < len(names) <= 16 else ""
