"""The copies of each card that a player owns, stored separately from decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from gcs.base.folders import home
from gcs.base.json_files import JsonFile, StoredFileError
from gcs.content.safe_text import composed

FORMAT: Final = 1


class Collection:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "collection.json"
        self._file = JsonFile(self.path, "collection", FORMAT)

    def counts(self) -> dict[str, int]:
        """By card id. A collection that was never written is empty."""
        return self._counts_in(self._file.read())

    def change(self, changes: Mapping[str, int]) -> dict[str, int]:
        """Add copies, or with negative numbers remove them: all of the changes, or none."""
        with self._file.changing() as stored:
            counts = self._counts_in(stored)
            for id, change in changes.items():
                held = counts.get(id, 0)
                if held + change < 0:
                    raise StoredFileError(f"cannot remove {-change} of '{id}': you own {held}")
                counts[id] = held + change
            stored["cards"] = {id: count for id, count in sorted(counts.items()) if count}
        return counts

    def _counts_in(self, stored: Mapping[str, Any]) -> dict[str, int]:
        cards = stored.get("cards", None if self.path.exists() else {})
        if not isinstance(cards, dict) or any(type(n) is not int or n < 0 for n in cards.values()):
            raise self._file.damaged("'cards' must map ids to counts")
        counts: Counter[str] = Counter()
        for id, count in cards.items():
            counts[composed(id)] += count
        return dict(counts)
