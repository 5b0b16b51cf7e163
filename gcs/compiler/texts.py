"""Checks the names in braces in a text that an author has written."""

from __future__ import annotations

import re
from collections.abc import Collection

from gcs.content.diagnostics import Report, suggest
from gcs.content.model import Definition
from gcs.content.source import position_of


def check_text(text: str | None, names: Collection[str], owner: Definition, report: Report) -> None:
    for name in re.findall(r"\{(\w+)\}", text or ""):
        if name not in names and owner.broken.isdisjoint(("values", "params")):
            report.error(
                position_of(text),
                f"the text names '{name}', which is not a value here",
                suggest(name, names) or "remove the braces, or add it to a card's 'values'",
            )
