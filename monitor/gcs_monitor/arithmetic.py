"""Shows how a number was calculated, term by term, and where each term was written."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content

from gcs.events import Term
from gcs.journal import Position
from gcs.text.arithmetic import figure, phrase, running_totals
from gcs_monitor.styled_text import HIGHLIGHT, MUTED, SECONDARY, line, place
from gcs_monitor.tab_page import Details, RowCells


def arithmetic(terms: Sequence[Term]) -> Details:
    """One row for each term: the running total, the operation, and its file and line."""
    totals = [figure(total) for total in running_totals(terms)]
    room = max(map(len, totals), default=0)
    for at, (term, total) in enumerate(zip(terms, totals, strict=True), 1):
        so_far = (f"{total:>{room}}", HIGHLIGHT if at == len(terms) else MUTED)
        yield RowCells(line(" ", so_far, (" │ ", MUTED), phrase(term)), source(term.origin))


def source(origin: Position | None) -> Content:
    return line((place(origin), SECONDARY))


def written_at(origin: Position | None) -> Details:
    """The whole path, for pasting into an editor."""
    if origin and origin.line:
        yield line(("Written at ", MUTED), (str(origin), SECONDARY))
