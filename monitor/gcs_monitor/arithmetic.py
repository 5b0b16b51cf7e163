"""A number opened into its terms."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content

from gcs.events import Term
from gcs.journal import Position
from gcs.text.narration import figure, phrase, running_totals
from gcs_monitor.ink import COOL, LIT, MUTED, line, place
from gcs_monitor.page import Cells, Details


def arithmetic(terms: Sequence[Term]) -> Details:
    """A row a term: what the number had come to, the operation, and where that was written."""
    totals = [figure(total) for total in running_totals(terms)]
    room = max(map(len, totals), default=0)
    for at, (term, total) in enumerate(zip(terms, totals, strict=True), 1):
        so_far = (f"{total:>{room}}", LIT if at == len(terms) else MUTED)
        yield Cells(line(" ", so_far, (" │ ", MUTED), phrase(term)), source(term.origin))


def source(origin: Position | None) -> Content:
    return line((place(origin), COOL))


def written_at(origin: Position | None) -> Details:
    """The whole path, for pasting into an editor."""
    if origin and origin.line:
        yield line(("Written at ", MUTED), (str(origin), COOL))
